import type { Generator } from '../../sim/random.ts';
import type { Colour } from '../kit/colour.ts';
import type { MeshBuilder, Tag } from '../kit/mesh-builder.ts';
import type { Bulk } from '../kit/prop-shape.ts';

/** Something that stands by the road, built about the origin and facing +z. */
export interface Model extends Bulk {
  build(mesh: MeshBuilder, theme: Theme, generator: Generator): void;
}

/** The palette and the flora of one landscape. */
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
