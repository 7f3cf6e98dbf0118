import type { Point } from './geometry.ts';
import type { RectIndex } from './rect-index.ts';
import type { Surface, Track } from './track.ts';
import type { Walls } from './walls.ts';

/** The way from anywhere to each gate. `most` limits the nodes of it that are looked at. */
export interface Directions {
  /** Units; Infinity if the gate is out of reach. */
  distanceTo(gate: number, x: number, y: number): number;
  /** Radians. */
  headingTo(gate: number, from: Point, most?: number): number;
  wayTo(gate: number, from: Point, most?: number): Point[];
  /** The nodes searched to find the way. */
  effortTo(gate: number, from: Point): number;
  isInSight(from: Point, to: Point): boolean;
}

/** A track as the simulation meets it: with the indexes that make it quick to drive on. */
export interface Course {
  readonly track: Track;
  readonly walls: Walls;
  readonly surfaces: RectIndex<Surface>;
  readonly route: Directions;
}
