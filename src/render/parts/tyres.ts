import { slideOf } from '../../race/skid.ts';
import type { Car } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import { clamp, length } from '../../sim/maths.ts';
import type { World } from '../../sim/world.ts';
import { AXLE, HALF_TRACK } from './car-body.ts';

/** A car's tyres are numbered rear left, rear right, front left, front right. */
export const TYRES = 4;
export const FIRST_FRONT = 2;

/** Radians of slip at which Classic's tyres begin to mark, and at which they mark fully. */
const FIRST_SLIP = 0.2;
const FULL_SLIP = 0.55;
/** Units a second below which its slide is too gentle to mark fully. */
const FULL_SPEED = 110;

/** How hard a tyre is sliding, from 0 to 1. A car without axles of its own slides at the rear. */
export function skidOf({ state, vehicles, axles }: World, index: number, tyre: number): number {
  const car = state.cars[index];
  const isFront = tyre >= FIRST_FRONT;
  if (vehicles[index].chassis)
    return slideOf(car, isFront ? axles[index].front : axles[index].rear);
  if (isFront) return 0;
  const angle = clamp((Math.abs(car.slip) - FIRST_SLIP) / (FULL_SLIP - FIRST_SLIP), 0, 1);
  return angle * Math.min(1, length(car.vx, car.vy) / FULL_SPEED);
}

/** Where a tyre touches the ground. */
export function placeTyre({ x, y, heading }: Car, tyre: number, target: Point): Point {
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  const ahead = tyre >= FIRST_FRONT ? AXLE : -AXLE;
  const aside = tyre % 2 ? HALF_TRACK : -HALF_TRACK;
  target.x = x + ahead * cos - aside * sin;
  target.y = y + ahead * sin + aside * cos;
  return target;
}
