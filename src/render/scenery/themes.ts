import type { Setting } from '../../sim/track.ts';
import type { Colour } from '../kit/colour.ts';
import type { Tag } from '../kit/mesh-builder.ts';
import { GRAINS } from './grain.ts';
import { hill, island, mesa, peak, towers } from './landforms.ts';
import {
  barn,
  beachHut,
  chalet,
  haystack,
  lampPost,
  parasol,
  pumpkins,
  sailboat,
  waterTower,
  windmill,
} from './landmarks.ts';
import { boulder, broadleaf, bush, cactus, palm, pine, poplar, snowyPine } from './plants.ts';
import type { Model } from './sites.ts';

/** The palette and the flora of one setting. */
export interface Theme {
  zenith: Colour;
  sky: Colour;
  haze: Colour;
  /** White unless given. */
  cloud?: Colour;
  daylight?: Colour;
  /** The disc of a sun that is low enough to be seen. */
  sun?: Colour;
  /** The ground is on an island, with `afloat` round it. */
  sea?: { shallow: Colour; deep: Colour; afloat: Model };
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
  /** What stands by the road: how many on a ground of the usual size, and how many units back. */
  landmarks: readonly (readonly [model: Model, count: number, setback: number])[];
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
    landmarks: [[windmill, 2, 90]],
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
    landmarks: [[waterTower, 3, 66]],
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
    landmarks: [[chalet, 4, 46]],
  },
  coast: {
    zenith: 0x1f9be8,
    sky: 0x7fdcf7,
    haze: 0xdff8f6,
    sea: { shallow: 0x3fe0d4, deep: 0x0f86cf, afloat: sailboat },
    ridge: { colour: 0x7cc4d4, cap: 0x74c0b8, height: 0.022, shape: 'rolling' },
    road: 0x838591,
    land: 0xf9e5b0,
    verge: 0xf4d99a,
    infield: 0xfcedc2,
    landGrain: GRAINS.sand,
    foliage: [0x25a55a, 0x4cbb4a, 0x1c9668, 0x74c93f],
    stone: 0xb5aca4,
    accent: 0xff6f61,
    trees: [palm, palm, palm, parasol],
    undergrowth: [parasol, bush, boulder],
    landform: island,
    landmarks: [[beachHut, 5, 32]],
  },
  autumn: {
    zenith: 0x5f93c4,
    sky: 0xb9d0d9,
    haze: 0xfbe8c6,
    cloud: 0xfff6e6,
    daylight: 0xfff8ea,
    ridge: { colour: 0xc79a78, cap: 0xc97f4e, height: 0.11, shape: 'rolling' },
    road: 0x77706f,
    land: 0xb5a545,
    verge: 0xcf9f45,
    infield: 0xc7b04c,
    landGrain: GRAINS.leaves,
    foliage: [0xe8702a, 0xd2402b, 0xf5a62a, 0xf2c53a, 0xb5362f, 0xee8a2b, 0x7f9238],
    stone: 0xa79d92,
    accent: 0x2f7d6b,
    trees: [broadleaf, broadleaf, broadleaf, poplar],
    undergrowth: [bush, bush, haystack, pumpkins],
    landform: hill,
    landmarks: [[barn, 3, 54]],
  },
  dusk: {
    zenith: 0x2a2466,
    sky: 0x8a4fa3,
    haze: 0xf79a78,
    cloud: 0xffb59a,
    daylight: 0xf2d8e4,
    sun: 0xffe9a8,
    ridge: { colour: 0x74457f, cap: 0x553a78, height: 0.05, shape: 'rolling' },
    road: 0x666a80,
    land: 0x4a8a6c,
    verge: 0x5a9a70,
    infield: 0x559870,
    landGrain: GRAINS.grass,
    foliage: [0x2a6a66, 0x35785f, 0x35557f, 0x2c5f70, 0xe07fc0],
    stone: 0x6a6494,
    accent: 0xff4f9a,
    trees: [poplar, broadleaf, poplar, pine],
    undergrowth: [bush],
    landform: towers,
    landmarks: [[lampPost, 26, 36]],
  },
};
