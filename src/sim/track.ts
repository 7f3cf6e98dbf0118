import type { Point, Rect, Size } from './geometry.ts';
import type { Road, RoadLayout } from './road.ts';

/** What each surface multiplies `gripRate` and `drag` by. */
export const SURFACES = {
  gravel: { grip: 0.6, drag: 2 },
  grass: { grip: 0.8, drag: 4 },
  ice: { grip: 0.2, drag: 1 },
} as const;

export type SurfaceKind = keyof typeof SURFACES;

export interface Surface extends Rect {
  kind: SurfaceKind;
}

/** The landscapes that a track can be dressed in. They have no effect on driving. */
export const LANDSCAPES = ['meadow', 'desert', 'alpine', 'coast', 'autumn', 'dusk'] as const;

export type Landscape = (typeof LANDSCAPES)[number];

/** Where a car begins, as files give it: `heading` is in degrees. */
export interface Start extends Point {
  heading: number;
  vx?: number;
  vy?: number;
}

export interface Track {
  name: string;
  setting: Landscape;
  size: Size;
  /** How many laps a race has. */
  laps: number;
  start: Start;
  /** In driving order; the last one is the start/finish. */
  checkpoints: Rect[];
  walls: Rect[];
  /** The last one listed wins where they overlap. */
  surfaces: Surface[];
  /** If it has any, the fields above include all that they expand into. */
  roads?: Road[];
  layout?: RoadLayout;
  /** With roads, those fields as its file has them. */
  given?: Pick<Track, 'checkpoints' | 'walls' | 'surfaces'> & { start?: Point & Partial<Start> };
}

/** A stage is driven once, from end to end. */
export function isStage({ layout, given }: Pick<Track, 'layout' | 'given'>): boolean {
  return layout?.lines[0].closed === false && given?.checkpoints.length === 0;
}
