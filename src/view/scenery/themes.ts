import type { Setting } from '../../sim/track.ts';
import type { Colour } from '../kit/colour.ts';
import type { Tag } from '../kit/mesh-builder.ts';
import { GRAINS } from './grain.ts';
import { hill, mesa, peak } from './landforms.ts';
import { boulder, broadleaf, bush, cactus, palm, pine, snowyPine } from './plants.ts';
import type { Model } from './sites.ts';

/** The palette and the flora of one setting. */
export interface Theme {
  zenith: Colour;
  sky: Colour;
  haze: Colour;
  /** The skyline's colour, height (as a slope from the eye) and outline. */
  ridge: { colour: Colour; cap: Colour; height: number; shape: 'rolling' | 'flat' | 'jagged' };
  road: Colour;
  land: Colour;
  /** The strip of land next to the walls. */
  verge: Colour;
  infield: Colour;
  landGrain: Tag;
  foliage: readonly Colour[];
  stone: Colour;
  /** Roofs and awnings. */
  accent: Colour;
  /** A model that is listed twice is twice as common. */
  trees: readonly Model[];
  undergrowth: readonly Model[];
  landform: Model;
}

export const THEMES: Record<Setting, Theme> = {
  meadow: {
    zenith: 0x3f93e6,
    sky: 0x8fcbf5,
    haze: 0xeaf1dc,
    ridge: { colour: 0x7fb5a4, cap: 0x8fc3a0, height: 0.085, shape: 'rolling' },
    road: 0x7d787d,
    land: 0x86bd4a,
    verge: 0xa3d05c,
    infield: 0x93cb50,
    landGrain: GRAINS.grass,
    foliage: [0x4fa53e, 0x6dba3f, 0x3c9448, 0x8cc63f, 0x5db040, 0x9ccf45, 0xf0b03a],
    stone: 0xb9b4a8,
    accent: 0xe5403a,
    trees: [broadleaf, broadleaf, broadleaf, pine, pine],
    undergrowth: [bush],
    landform: hill,
  },
  desert: {
    zenith: 0x3a8fc9,
    sky: 0x9fd0d8,
    haze: 0xffdcae,
    ridge: { colour: 0xd9967a, cap: 0xe0906a, height: 0.1, shape: 'flat' },
    road: 0x7e7375,
    land: 0xeeb872,
    verge: 0xf2c584,
    infield: 0xeeb872,
    landGrain: GRAINS.sand,
    foliage: [0x4f9e58, 0x6aab4e, 0x3f9160],
    stone: 0xd9794a,
    accent: 0x17a5a8,
    trees: [cactus, palm, boulder, palm, boulder],
    undergrowth: [boulder, bush, cactus],
    landform: mesa,
  },
  alpine: {
    zenith: 0x2f6fd4,
    sky: 0x86b9f2,
    haze: 0xf3e9ec,
    ridge: { colour: 0x8fa3cf, cap: 0xffffff, height: 0.17, shape: 'jagged' },
    road: 0x6b6e7d,
    land: 0xf3f4f8,
    verge: 0xdde3ee,
    infield: 0xf6f6f8,
    landGrain: GRAINS.snow,
    foliage: [0x23785c, 0x2e8a5e, 0x1f6a5c, 0x3f9660],
    stone: 0x8d93a6,
    accent: 0xf07a26,
    trees: [snowyPine, snowyPine, snowyPine, pine],
    undergrowth: [boulder, snowyPine, snowyPine],
    landform: peak,
  },
};
