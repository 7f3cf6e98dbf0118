// One number for how far a car has come: more gates passed always wins, then less way to the next.

import { type Car, speedOf } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distanceToRect } from '../sim/geometry.ts';
import { clamp, cos, sin } from '../sim/maths.ts';
import type { World } from '../sim/world.ts';
import { roadRouteOf } from '../track/course.ts';
import { SPACING } from '../track/lattice.ts';
import { gatesPassed } from './timing.ts';

/** What one leg, from a gate to the next, is worth. It is more units than any route is long. */
export const LEG = 2 ** 24;
/** Seconds of travel that turning round adds to the way. */
const TURN_SECONDS = 1;
/** Units ahead of a car at which the way is measured again, to see whether it grows. */
const PROBE = 2;

/** On the leg that follows `passed` gates, with `toGo` units of it left. */
export function progressAt(passed: number, toGo: number): number {
  return (passed + 1) * LEG - toGo;
}

export function legOf(progress: number): number {
  return Math.ceil(progress / LEG) - 1;
}

export function toGoOf(progress: number): number {
  return progressAt(legOf(progress), 0) - progress;
}

/** It stops at the finish. A ground with no gates has no way to come along. */
export function progressOf(world: World, index: number): number {
  if (world.course.track.checkpoints.length === 0) return 0;
  const car = world.state.cars[index];
  const passed = gatesPassed(world, index);
  if (car.finishTime > 0) return progressAt(passed - 1, 0);
  return progressAt(passed, toGoFor(car, world.course));
}

/**
 * Units to a car's next gate, with what turning round will add if it is driving away from it. Without
 * that, a car that has just entered a hairpin would rank above one that is half-way round.
 */
export function toGoFor(car: Car, course: Course): number {
  const { x, y, vx, vy, heading, checkpoint } = car;
  const way = wayToGate(course, checkpoint, x, y);
  const forward = vx * cos(heading) + vy * sin(heading);
  if (forward <= 0) return way;
  const step = PROBE / speedOf(car);
  const away = (wayToGate(course, checkpoint, x + vx * step, y + vy * step) - way) / PROBE;
  return way + TURN_SECONDS * forward * clamp(away, 0, 1);
}

/**
 * Units to a gate, round the walls. The route knows them only at its nodes, so the four around the
 * point are blended: a gap would otherwise move in steps, and long ones at low speed.
 */
function wayToGate(course: Course, gate: number, x: number, y: number): number {
  const { route, track } = course;
  const alongRoad =
    roadRouteOf(course)?.isObstructed(gate) === false ? route.distanceTo(gate, x, y) : Infinity;
  if (alongRoad < Infinity) return alongRoad;
  const left = Math.floor(x / SPACING) * SPACING;
  const top = Math.floor(y / SPACING) * SPACING;
  let sum = 0;
  let weights = 0;
  for (let nodeY = top; nodeY <= top + SPACING; nodeY += SPACING) {
    for (let nodeX = left; nodeX <= left + SPACING; nodeX += SPACING) {
      const distance = route.distanceTo(gate, nodeX, nodeY);
      if (distance === Infinity) continue;
      const weight = (SPACING - Math.abs(x - nodeX)) * (SPACING - Math.abs(y - nodeY));
      sum += weight * distance;
      weights += weight;
    }
  }
  // A car that has no route is behind those that have one.
  return weights > 0 ? sum / weights : LEG / 2 + distanceToRect(track.checkpoints[gate], x, y);
}
