// What daily tracks are made from. Frozen: every number and every list's order decides some day's road.

import type { RoadSide, RoadSurface } from '../sim/road.ts';
import type { Landscape } from '../sim/track.ts';

export type Range = readonly [min: number, max: number];

/** Degrees, of which a negative turns the other way; units of radius; and units of straight after it. */
type BendRanges = readonly [turn: Range, radius: Range, straight?: Range];

// biome-ignore format: a table
export const CORNERS = {
  hairpin: [[[150, 190], [70, 95]]],
  square: [[[84, 96], [70, 100]]],
  corner: [[[60, 125], [110, 190]]],
  sweeper: [[[60, 140], [260, 440]]],
  kink: [[[22, 40], [300, 500]]],
  horseshoe: [[[175, 225], [140, 210]]],
  hook: [[[55, 90], [280, 380]], [[80, 115], [90, 125]]],
  doubleApex: [[[65, 95], [100, 150], [90, 170]], [[65, 95], [100, 150]]],
  chicane: [[[35, 50], [110, 150]], [[-95, -75], [95, 125]], [[35, 50], [110, 150]]],
  esses: [[[45, 80], [130, 210]], [[-115, -80], [130, 190]], [[80, 115], [130, 190]], [[-80, -45], [130, 210]]],
  snake: [[[30, 50], [280, 400]], [[-75, -50], [260, 360]], [[35, 65], [280, 400]]],
  switchback: [[[150, 178], [72, 95], [200, 380]], [[-178, -150], [72, 95]]],
  slalom: [[[110, 170], [125, 180]], [[-170, -110], [125, 180]]],
} satisfies Record<string, readonly BendRanges[]>;

export type Corner = keyof typeof CORNERS;

export interface DayKind {
  title: string;
  cars: readonly string[];
  isDriftRun?: boolean;
  shape: 'circuit' | 'eight' | 'stage';
  /** Units: the road's length and width, and the straights between its corners before they are fitted. */
  length: Range;
  width: Range;
  straights: Range;
  /** The corners that it always has, and those from which the rest are drawn. */
  always: readonly Corner[];
  others: readonly Corner[];
  sides: readonly RoadSide[];
  surface?: RoadSurface;
  /** Another surface, on a run of that share of its corners. */
  patch?: { surface: RoadSurface; share: number };
  /** The last word of its name. */
  venues: readonly string[];
}

/** Weeks take turns. Each has all four cars and a drift run, in an order of its own. */
// biome-ignore format: a table
export const WEEKS: readonly (readonly DayKind[])[] = [
  [
    {
      title: 'Fast circuit', cars: ['gt'], shape: 'circuit',
      length: [7000, 9000], width: [96, 120], straights: [160, 620], sides: ['grass'],
      always: ['hairpin', 'snake', 'sweeper'], others: ['sweeper', 'corner', 'kink', 'hook', 'chicane', 'horseshoe'],
      venues: ['Raceway', 'Ring', 'Autodrome', 'Grand Prix'],
    },
    {
      title: 'Street circuit', cars: ['classic', 'gt'], shape: 'circuit',
      length: [5200, 6600], width: [70, 80], straights: [120, 460], sides: ['wall'],
      always: ['hairpin', 'square', 'square'], others: ['square', 'square', 'square', 'chicane', 'kink'],
      venues: ['Streets', 'Quarter', 'Market', 'Parade'],
    },
    {
      title: 'Club circuit', cars: ['classic'], shape: 'circuit',
      length: [5400, 6800], width: [78, 94], straights: [70, 300], sides: ['grass'],
      always: ['hairpin', 'esses'], others: ['corner', 'hairpin', 'horseshoe', 'doubleApex', 'hook'],
      venues: ['Park', 'Green', 'Common', 'Bends'],
    },
    {
      title: 'Rallycross', cars: ['rally'], shape: 'circuit', patch: { surface: 'gravel', share: 0.45 },
      length: [5200, 6400], width: [88, 108], straights: [90, 380], sides: ['wall', 'grass'],
      always: ['hairpin', 'slalom'], others: ['corner', 'sweeper', 'chicane', 'hook', 'doubleApex'],
      venues: ['Quarry', 'Farm', 'Mill', 'Yard'],
    },
    {
      title: 'Fast gravel stage', cars: ['rally'], shape: 'stage', surface: 'gravel',
      length: [5400, 7400], width: [88, 108], straights: [120, 480], sides: ['grass'],
      always: ['snake', 'hook'], others: ['sweeper', 'kink', 'corner', 'snake', 'hairpin'],
      venues: ['Trail', 'Plains', 'Dash', 'Ridge'],
    },
    {
      title: 'Hill climb', cars: ['gt', 'classic'], shape: 'stage',
      length: [5000, 6600], width: [72, 86], straights: [90, 380], sides: ['wall', 'grass'],
      always: ['switchback', 'esses'], others: ['hairpin', 'corner', 'switchback', 'kink', 'hook'],
      venues: ['Pass', 'Climb', 'Heights', 'Ladder'],
    },
    {
      title: 'Drift circuit', cars: ['drift'], isDriftRun: true, shape: 'circuit',
      length: [5500, 6600], width: [112, 136], straights: [60, 200], sides: ['wall'],
      always: ['slalom', 'horseshoe'], others: ['corner', 'corner', 'esses', 'slalom', 'hook'],
      venues: ['Bowl', 'Curls', 'Arena', 'Waltz'],
    },
  ],
  [
    {
      title: 'Technical circuit', cars: ['gt', 'drift'], shape: 'circuit',
      length: [5600, 7200], width: [84, 100], straights: [100, 480], sides: ['grass', 'gravel'],
      always: ['hairpin', 'esses', 'hook'], others: ['corner', 'doubleApex', 'chicane', 'hairpin', 'sweeper'],
      venues: ['Circuit', 'Loop', 'Valley', 'Downs'],
    },
    {
      title: 'Figure of eight', cars: ['classic'], shape: 'eight',
      length: [6000, 7200], width: [84, 104], straights: [140, 520], sides: ['wall', 'grass'],
      always: ['horseshoe', 'hairpin'], others: ['corner', 'sweeper', 'hook', 'chicane', 'doubleApex'],
      venues: ['Knot', 'Crossing', 'Bow', 'Twist'],
    },
    {
      title: 'Open road', cars: ['gt'], shape: 'stage',
      length: [7000, 9200], width: [90, 112], straights: [200, 700], sides: ['grass', 'wall'],
      always: ['snake', 'hairpin', 'sweeper'], others: ['sweeper', 'kink', 'hook', 'chicane', 'corner'],
      venues: ['Highway', 'Run', 'Mile', 'Causeway'],
    },
    {
      title: 'Twisty gravel stage', cars: ['rally'], shape: 'stage', surface: 'gravel', patch: { surface: 'tarmac', share: 0.15 },
      length: [4400, 6000], width: [72, 86], straights: [70, 280], sides: ['grass'],
      always: ['hairpin', 'esses'], others: ['corner', 'square', 'doubleApex', 'kink', 'hairpin'],
      venues: ['Wood', 'Hollow', 'Gully', 'Lane'],
    },
    {
      title: 'Ice circuit', cars: ['rally'], shape: 'circuit', surface: 'ice',
      length: [4900, 5700], width: [104, 128], straights: [80, 320], sides: ['wall'],
      always: ['slalom', 'hairpin'], others: ['corner', 'corner', 'horseshoe', 'slalom', 'chicane', 'kink'],
      venues: ['Lake', 'Tarn', 'Rink', 'Icefield'],
    },
    {
      title: 'Dirt circuit', cars: ['classic', 'rally'], shape: 'circuit', surface: 'gravel',
      length: [5500, 6500], width: [100, 124], straights: [100, 400], sides: ['wall', 'grass'],
      always: ['hairpin', 'hairpin', 'esses'], others: ['sweeper', 'corner', 'horseshoe', 'kink', 'doubleApex'],
      venues: ['Flats', 'Basin', 'Ranch', 'Scramble'],
    },
    {
      title: 'Drift stage', cars: ['drift'], isDriftRun: true, shape: 'stage',
      length: [4400, 6000], width: [104, 124], straights: [60, 200], sides: ['wall'],
      always: ['slalom', 'esses'], others: ['horseshoe', 'corner', 'slalom', 'hook'],
      venues: ['Descent', 'Ribbon', 'Gorge', 'Serpent'],
    },
  ],
];

/** Taken in turn for three days each, so that a landscape does not come twice running. */
export const SETTINGS: readonly (readonly Landscape[])[] = [
  ['meadow', 'desert', 'dusk'],
  ['coast', 'autumn', 'alpine'],
];

/** The first word of a name. */
// biome-ignore format: a table
export const PLACES: Record<Landscape, readonly string[]> = {
  meadow: ['Buttercup', 'Skylark', 'Hawthorn', 'Primrose', 'Badger', 'Cowslip', 'Linnet', 'Elder', 'Poppy', 'Hare', 'Sorrel', 'Teasel', 'Kingfisher', 'Barley', 'Bluebell', 'Plover'],
  desert: ['Agave', 'Jackal', 'Sirocco', 'Adobe', 'Gecko', 'Copper', 'Yucca', 'Oasis', 'Vulture', 'Sandstone', 'Tamarisk', 'Fennec', 'Cinnabar', 'Caravan', 'Mesquite', 'Topaz'],
  alpine: ['Chamois', 'Gentian', 'Ptarmigan', 'Snowdrop', 'Eagle', 'Spruce', 'Lynx', 'Crystal', 'Ermine', 'Aurora', 'Raven', 'Hoarfrost', 'Silver', 'Wolf', 'Polar', 'Quartz'],
  coast: ['Puffin', 'Samphire', 'Cockle', 'Anchor', 'Dolphin', 'Tern', 'Smuggler', 'Pearl', 'Beacon', 'Oyster', 'Schooner', 'Starfish', 'Osprey', 'Spindrift', 'Pebble', 'Mermaid'],
  autumn: ['Hazel', 'Rowan', 'Pheasant', 'Bonfire', 'Damson', 'Pumpkin', 'Beech', 'Squirrel', 'Saffron', 'Quince', 'Walnut', 'Stag', 'Toadstool', 'Ginger', 'Medlar', 'Sycamore'],
  dusk: ['Comet', 'Owl', 'Indigo', 'Moth', 'Starling', 'Crescent', 'Velvet', 'Glowworm', 'Sundown', 'Cricket', 'Violet', 'Candle', 'Orion', 'Jasmine', 'Gloaming', 'Meteor'],
};
