// Where cars cannot pass, one of them recovers and waits at its last gate, out of everyone's way.
// The car that has come furthest from its own last gate never does, so it always gets through.

import { type Car, HALF_LENGTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distance, type Point } from '../sim/geometry.ts';
import { cos } from '../sim/maths.ts';
import { clearanceAt, hasClearLine } from '../sim/walls.ts';

/** Units between the centres of cars that are in each other's way. */
const CONTACT = 3 * HALF_LENGTH;
/** Units from the middle of a road to its walls, under which two cars cannot pass. */
const SINGLE_FILE = 15;
/** Nodes of the route ahead in which a held car looks for traffic: more than it would wait for. */
const WATCHED_NODES = 1500;

/** Whether a car that is stuck in traffic is the one to make room. */
export function mustGiveWay(course: Course, cars: readonly Car[], car: Car): boolean {
  return cars.some(
    (other) =>
      other !== car &&
      other.heldTicks === 0 &&
      isTouching(course, car, other) &&
      (other.checkpoint !== car.checkpoint || hasFinished(other) !== hasFinished(car)) &&
      stakeOf(course, other) > stakeOf(course, car),
  );
}

/** Whether a recovered car should stay held, because it would only meet traffic again. */
export function mustWait(course: Course, cars: readonly Car[], car: Car): boolean {
  if (hasFinished(car)) return !cars.every(hasFinished);
  const { route, walls } = course;
  const others = cars.filter((other) => other !== car && other.heldTicks === 0);
  if (others.some((other) => distance(car, other) < 2 * HALF_LENGTH)) return true;
  const way = route.wayTo(car.checkpoint, car, WATCHED_NODES);
  const narrows = way.findIndex(({ x, y }) => clearanceAt(walls, x, y, SINGLE_FILE) < SINGLE_FILE);
  if (narrows < 0) return false;
  const beyond = way.slice(narrows);
  return others.some(
    (other) =>
      other.checkpoint !== car.checkpoint &&
      beyond.some((point) => isTouching(course, point, other)) &&
      cos(route.headingTo(other.checkpoint, other) - route.headingTo(car.checkpoint, other)) < 0,
  );
}

function isTouching({ walls }: Course, a: Point, b: Point): boolean {
  return distance(a, b) < CONTACT && hasClearLine(walls, a, b, 0);
}

/** Units of road that a recovery would cost. A car that has finished has nothing to lose. */
export function stakeOf({ route, track }: Course, car: Car): number {
  if (hasFinished(car)) return -1;
  const gates = track.checkpoints.length;
  return route.distanceTo((car.checkpoint + gates - 1) % gates, car.x, car.y);
}

function hasFinished({ finishTime }: Car): boolean {
  return finishTime > 0;
}
