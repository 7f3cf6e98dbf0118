import type { Car } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import { clamp, length } from '../../sim/maths.ts';
import { AXLE, HALF_TRACK } from './car-body.ts';

/** Radians of slip at which tyres begin to mark, and at which they mark fully. */
const FIRST_SLIP = 0.2;
const FULL_SLIP = 0.55;
/** Units a second below which a slide is too gentle to mark fully. */
const FULL_SPEED = 110;

/** How hard a car's tyres are sliding, from 0 to 1. */
export function skidOf({ slip, vx, vy }: Car): number {
  const angle = clamp((Math.abs(slip) - FIRST_SLIP) / (FULL_SLIP - FIRST_SLIP), 0, 1);
  return angle * Math.min(1, length(vx, vy) / FULL_SPEED);
}

/** Where the left (−1) or right (1) rear tyre touches the ground. */
export function rearTyreOf({ x, y, heading }: Car, side: number, target: Point): Point {
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  target.x = x - AXLE * cos - side * HALF_TRACK * sin;
  target.y = y - AXLE * sin + side * HALF_TRACK * cos;
  return target;
}
