import type { Car } from '../../../sim/car.ts';
import type { Point } from '../../../sim/geometry.ts';
import type { State, World } from '../../../sim/world.ts';
import type { LabTuning } from './parameters.ts';

/** A position, and the velocity that the next step will add to it, in units per step. */
export interface Sample extends Point {
  vx: number;
  vy: number;
}

/** Its `x` and `y` are where it is drawn, which trails its true position by a short glide. */
export interface Body extends Car {
  /** The true position: where the last step put it. */
  at: Point;
  /** What is left of the glide to there. */
  lag: Point;
  /** The directions held in the last tick: −1, 0 or 1. */
  push: Point;
  /** The start that the drive gave it. */
  origin: Sample & { heading: number };
}

export interface Ring extends Point {
  /** The step that landed in it; 0 until one has. */
  step: number;
}

export interface LabState extends State<Body> {
  /** The slider values that this run began with. */
  experiment: number[];
  step: number;
  isHeld: boolean;
  /** Whether this tick takes a step. */
  isStepping: boolean;
  /** Ticks run since the last step. */
  waited: number;
  /** Ticks left in the glide. */
  glideTicks: number;
  rings: Ring[];
  /** The first body's latest steps; read it with `sampleAt`. */
  history: Sample[];
}

export type LabWorld = World<LabState, LabTuning>;

/** Steps that the history keeps. */
export const HISTORY = 128;

export function oldestStep({ step }: LabState): number {
  return Math.max(0, step - HISTORY + 1);
}

/** For a step from `oldestStep` to the current one. */
export function sampleAt({ history }: LabState, step: number): Sample {
  return history[step % HISTORY];
}
