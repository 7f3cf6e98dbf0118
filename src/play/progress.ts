// One number for how far a car has come: more gates passed always wins, then less way to the next.

import type { Course } from '../sim/course.ts';
import { distanceToRect } from '../sim/geometry.ts';
import { SPACING } from '../sim/lattice.ts';
import type { World } from '../sim/world.ts';
import { gatesPassed } from './timing.ts';

/** What one leg, from a gate to the next, is worth. It is more units than any route is long. */
export const LEG = 2 ** 24;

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

/** It stops at the finish. */
export function progressOf(world: World, car: number): number {
  const { x, y, checkpoint, finishTime } = world.state.cars[car];
  const passed = gatesPassed(world, car);
  if (finishTime > 0) return progressAt(passed - 1, 0);
  return progressAt(passed, wayToGate(world.course, checkpoint, x, y));
}

/**
 * Units to a gate, round the walls. The route knows them only at its nodes, so the four around the
 * point are blended: a gap would otherwise move in steps, and long ones at low speed.
 */
export function wayToGate({ route, track }: Course, gate: number, x: number, y: number): number {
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
