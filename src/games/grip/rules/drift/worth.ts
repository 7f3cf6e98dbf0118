// What a moment of a slide is worth. Records and links hold scores, so every figure here is frozen.

import { type Car, HALF_LENGTH, speedOf } from '../../../../sim/car.ts';
import type { Course } from '../../../../sim/course.ts';
import { clamp, cos, sin, toDegrees } from '../../../../sim/maths.ts';
import { clearanceAt } from '../../../../sim/walls.ts';

/** The degrees of slip, and the units a second, from which a car is sliding. */
const LEAST_ANGLE = 15;
const LEAST_SPEED = 50;
/** Degrees of slip that would be worth nothing, and that are worth the most. */
const NO_ANGLE = 5;
const FULL_ANGLE = 50;
/** Units a second at which speed multiplies by 1. */
const PAR_SPEED = 40;
/** Units from the middle of the tail to the edge, at which nearness begins and is full. */
const FAR = 30;
const NEAR = 10;
/** Units between looks for another surface. */
const PROBE = 4;
/** Degrees of bend in the way that are still a straight, and that are a whole bend. */
const STRAIGHT = 10;
const FULL_BEND = 25;

function shareOf(value: number, none: number, full: number): number {
  return clamp((value - none) / (full - none), 0, 1);
}

export function isSliding(car: Car): boolean {
  return toDegrees(Math.abs(car.slip)) >= LEAST_ANGLE && speedOf(car) >= LEAST_SPEED;
}

/** The side to which a sliding car's nose points: 1 is right, and −1 left. */
export function sideOf({ slip }: Car): number {
  return slip < 0 ? 1 : -1;
}

/** From 0 to 1: how near a sliding car's tail is to a wall, or to another surface outside its turn. */
export function nearnessOf(car: Car, { walls, surfaces }: Course): number {
  const x = car.x - HALF_LENGTH * cos(car.heading);
  const y = car.y - HALF_LENGTH * sin(car.heading);
  const toWall = clearanceAt(walls, x, y, FAR);
  const own = surfaces.under(car)?.kind;
  const outwards = sideOf(car) / speedOf(car);
  for (let gap = NEAR; gap < toWall; gap += PROBE) {
    const there = surfaces.lastAt(x + car.vy * outwards * gap, y - car.vx * outwards * gap);
    if (there?.kind !== own) return shareOf(gap, FAR, NEAR);
  }
  return shareOf(toWall, FAR, NEAR);
}

/** Points for each unit of the way. `bend` is the radians by which it turns to the slide's side. */
export function worthOf(car: Car, nearness: number, bend: number): number {
  const angle = shareOf(toDegrees(Math.abs(car.slip)), NO_ANGLE, FULL_ANGLE);
  const speed = speedOf(car) / PAR_SPEED;
  return angle * speed * (1 + nearness) * shareOf(toDegrees(bend), STRAIGHT, FULL_BEND);
}
