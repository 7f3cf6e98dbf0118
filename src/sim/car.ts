import type { Point } from './geometry.ts';
import { length, toRadians, wrapAngle } from './maths.ts';
import type { Start } from './track.ts';

/** The body is a 24×12 box, turned to its heading. */
export const HALF_LENGTH = 12;
export const HALF_WIDTH = 6;
/** From the centre to a corner. */
export const BODY_RADIUS = length(HALF_LENGTH, HALF_WIDTH);

export interface Pose extends Point {
  /** Radians from +x towards +y, −π to π. */
  heading: number;
}

/** The state that every mode keeps for a vehicle. Times are seconds since tick 0. */
export interface Car extends Pose {
  vx: number;
  vy: number;
  /** Radians between heading and velocity; positive when sliding to the right. */
  slip: number;
  /** The share of full grip left at this slip. */
  grip: number;
  wallHits: number;
  /** Ticks for which further wall contact still belongs to the last hit. */
  scrapeTicks: number;
  /** The index of the next checkpoint. */
  checkpoint: number;
  /** Laps finished. */
  lap: number;
  lapStart: number;
  /** When it finished the race; 0 until then. */
  finishTime: number;
  /** The pose in which it passed its last gate, or started. */
  gateX: number;
  gateY: number;
  gateHeading: number;
  /** Ticks for which a recovery still holds it. */
  heldTicks: number;

  // Only a two-axle car uses the rest.
  /** Radians a second. */
  yawRate: number;
  /** Where the steering wheel has got to, −1 to 1. */
  steer: number;
  /** The share of its weight that has moved to the front axle. */
  loadShift: number;
  /** How much of a slide the driver has been asking for, −1 (turning left) to 1. */
  slide: number;
  /** Ticks for which the engine still stumbles after a hard hit on a wall. */
  stumbleTicks: number;
  /** Where the tow is delayed: the one that it feels, and the one that it will feel next. */
  tow: number;
  nextTow: number;
}

export function poseOf(start: Start): Pose {
  return { x: start.x, y: start.y, heading: wrapAngle(toRadians(start.heading % 360)) };
}

export function createCar(pose: Pose, vx = 0, vy = 0): Car {
  return {
    x: pose.x,
    y: pose.y,
    heading: pose.heading,
    vx,
    vy,
    slip: 0,
    grip: 1,
    wallHits: 0,
    scrapeTicks: 0,
    checkpoint: 0,
    lap: 0,
    lapStart: 0,
    finishTime: 0,
    gateX: pose.x,
    gateY: pose.y,
    gateHeading: pose.heading,
    heldTicks: 0,
    yawRate: 0,
    steer: 0,
    loadShift: 0,
    slide: 0,
    stumbleTicks: 0,
    tow: 0,
    nextTow: 0,
  };
}

export function speedOf(car: Car): number {
  return length(car.vx, car.vy);
}
