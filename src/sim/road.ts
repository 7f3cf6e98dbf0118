import type { Point } from './geometry.ts';

export const ROAD_SURFACES = ['tarmac', 'gravel', 'ice'] as const;
/** A wall at the road's edge, or run-off before it. */
export const ROAD_SIDES = ['wall', 'grass', 'gravel'] as const;

export type RoadSurface = (typeof ROAD_SURFACES)[number];
export type RoadSide = (typeof ROAD_SIDES)[number];

/** What the road is like from one point to the next. Left and right are the driver's. */
interface Stretch {
  surface: RoadSurface;
  left: RoadSide;
  right: RoadSide;
  /** Units of run-off, on a side that has it. */
  runOff: number;
}

export interface RoadPoint extends Point, Stretch {
  width: number;
}

/** A smooth curve through its points. One that is not closed is a stage. */
export interface Road {
  points: RoadPoint[];
  closed: boolean;
}

/** Units: the thickness of the walls that line a road. */
export const BARRIER = 6;

/** A line across a road. The piece of road that follows it belongs to `stretch`. */
export interface Section extends Point {
  /** The unit vector along the road. The driver's right is (−alongY, alongX). */
  alongX: number;
  alongY: number;
  /** Units along the road from its first point; negative on a stage's run-up. */
  distance: number;
  /** The index of the road's point that begins its stretch. */
  point: number;
  stretch: RoadPoint;
  /** Units from the centre to the road's edge, on the left and on the right. */
  edges: [number, number];
  /** The same to the end of the run-off, where the barrier's face is unless it has been left out. */
  reaches: [number, number];
  /**
   * The same to the barrier. It is further only inside a corner that is tighter than that, where the
   * two legs' barriers meet at a point and the rest is left out.
   */
  walls: [number, number];
  /** The piece that follows meets another road, or another part of this one. */
  isJunction: boolean;
}

/** A road as straight pieces. The last section of a closed one repeats the first. */
export interface CentreLine {
  sections: Section[];
  closed: boolean;
  /** Units from the first point to the last, or round to the first. */
  length: number;
}

/** What a track's roads became, for those who draw or follow them. */
export interface RoadLayout {
  /** The first is the one that is raced. */
  lines: CentreLine[];
  /** The middle line of each unbroken barrier, with the road on its right. A ring ends as it began. */
  barriers: Point[][];
}
