import type { SurfaceKind } from '../track.ts';
import type { Tuning } from '../tuning.ts';

/** Units between the axles of every two-axle car. */
export const WHEELBASE = 15;

export type Ground = 'tarmac' | SurfaceKind;

/** What no setup changes about a car. Forces are given as accelerations, in u/s². */
export interface Chassis {
  /** What the best tyres hold on tarmac, with no downforce. */
  grip: number;
  /** What that is multiplied by on gravel, grass and ice. */
  looseGrip: number;
  /** What the drag of those is multiplied by. */
  looseDrag: number;
  /** What the tyres' peak slip and their drag on tarmac are multiplied by. Stiff tyres scrub off less speed. */
  softness: number;
  /** The share of its thrust that the engine has lost at the rev limit. */
  thrustFade: number;
  /** Thrust from rest, and the speed at the rev limit, at a gearing of 1. */
  thrust: number;
  topSpeed: number;
  brakes: number;
  /** The share of its weight on the front axle, at rest. */
  frontWeight: number;
  /** The share of its weight that moves to one axle when it accelerates by its own `grip`. */
  loadTransfer: number;
  /** Grip gained with full wing at 400 u/s, as a share. */
  downforce: number;
  /** Drag at 400 u/s with no wing, and what full wing adds. */
  bodyDrag: number;
  wingDrag: number;
  /** Ticks for which its engine stumbles for each tick that it scrapes a wall. */
  frailty: number;
  /** Units: the tightest circle. */
  turningRadius: number;
  /** Radians to which the wheels can turn. */
  lock: number;
  /** The sine of the slip angle at which the steering aid settles under full steering and throttle. */
  tarmacSlide: number;
  looseSlide: number;
  /** The same up to which the aid lets the handbrake swing the tail. */
  handbrakeSlide: number;
}

/** `driveSplit` is there only on a car with four-wheel drive. */
export type TwoAxleTuning = Tuning<
  | 'tyres'
  | 'wing'
  | 'gearing'
  | 'balance'
  | 'brakeBias'
  | 'steeringAid'
  | 'pedalAid'
  | 'power'
  | 'grip'
> & { driveSplit?: number };

/** How any tyre behaves on a ground. */
export interface GroundTraits {
  /** The sine of the slip angle at which grip peaks. */
  peak: number;
  /** The share of that grip that is left in a deep slide. */
  tail: number;
  /** The same for locked wheels, which dig into loose ground. */
  locked: number;
  /** Per second. */
  drag: number;
}

export const GROUNDS: Record<Ground, GroundTraits> = {
  tarmac: { peak: 0.15, tail: 0.88, locked: 0.75, drag: 0.03 },
  gravel: { peak: 0.24, tail: 1, locked: 1, drag: 0.2 },
  grass: { peak: 0.2, tail: 0.95, locked: 0.8, drag: 0.8 },
  ice: { peak: 0.16, tail: 0.92, locked: 0.7, drag: 0.03 },
};

/** In the order of the `tyres` value: each one's share of the chassis's grip on each ground. */
export const TYRES: readonly { name: string; grip: Record<Ground, number> }[] = [
  { name: 'Slick', grip: { tarmac: 1, gravel: 0.52, grass: 0.48, ice: 0.26 } },
  { name: 'Gravel', grip: { tarmac: 0.88, gravel: 0.68, grass: 0.58, ice: 0.3 } },
  { name: 'Studded', grip: { tarmac: 0.8, gravel: 0.58, grass: 0.55, ice: 0.52 } },
];
