import { BODY_RADIUS, type Car, HALF_LENGTH, HALF_WIDTH } from './car.ts';
import type { Point } from './geometry.ts';
import { Direction } from './maths.ts';
import { knock } from './two-axle/knock.ts';
import { shoveAmongWalls } from './wall-contact.ts';
import type { World } from './world.ts';

/** Parting one pair can press a car into a third, so the pairs are gone over this often at most. */
const MAX_PASSES = 4;
/** Units of overlap that count as touching. */
const SLOP = 1e-6;
/** Units a tick by which cars that began it overlapping, as after a recovery, are eased apart. */
const EASING = 1.5;
/** Units a second of closing speed; below this, cars only lean on each other. */
const MIN_BUMP = 5;
const REACH = 2 * BODY_RADIUS;

const facingA = new Direction();
const facingB = new Direction();
/** The unit normal from the first car to the second. */
const normal = new Direction();
const spot = new Direction();
const lever = new Direction();
const shove = new Direction();

/**
 * Parts the cars that met in this tick, as equal masses; only two-axle cars are turned. `restitution` is
 * the share of their closing speed that comes back, 0 to 1. Call it after all have moved, and before gates.
 */
export function collideCars(world: World, restitution: number): void {
  const { cars } = world.state;
  let touched = cars.length > 1;
  for (let pass = 0; pass < MAX_PASSES && touched; pass++) {
    touched = false;
    for (let a = 0; a < cars.length; a++) {
      if (cars[a].heldTicks > 0) continue;
      const fromA = world.paths[a].points[0];
      for (let b = a + 1; b < cars.length; b++) {
        const fromB = world.paths[b].points[0];
        if (cars[b].heldTicks > 0 || keptApart(fromA, cars[a], fromB, cars[b])) continue;
        const depth = findContact(fromA, cars[a], fromB, cars[b]);
        if (depth <= SLOP) continue;
        touched = true;
        part(world, a, b, depth);
        exchangeMomentum(world, a, b, restitution);
      }
    }
  }
}

function keptApart(fromA: Point, a: Point, fromB: Point, b: Point): boolean {
  const dx = b.x - a.x;
  if (dx > REACH ? fromB.x - fromA.x > REACH : dx < -REACH && fromB.x - fromA.x < -REACH) {
    return true;
  }
  const dy = b.y - a.y;
  return dy > REACH ? fromB.y - fromA.y > REACH : dy < -REACH && fromB.y - fromA.y < -REACH;
}

/**
 * Sweeps one box past the other along their four axes, so that no speed carries a car through
 * another. Sets `normal` to the face that they met on, and returns how far they must part along it.
 */
function findContact(fromA: Point, a: Car, fromB: Point, b: Car): number {
  facingA.face(a);
  facingB.face(b);
  const parallel = Math.abs(facingA.x * facingB.x + facingA.y * facingB.y);
  const crossed = Math.abs(facingA.x * facingB.y - facingA.y * facingB.x);
  const touchAhead = HALF_LENGTH * (1 + parallel) + HALF_WIDTH * crossed;
  const touchAside = HALF_WIDTH * (1 + parallel) + HALF_LENGTH * crossed;
  // The share of the tick at which the last axis closed; if none did, minus the least overlap.
  let latest = -Infinity;
  let leave = 1;
  let depth = 0;
  for (let axis = 0; axis < 4; axis++) {
    const facing = axis < 2 ? facingA : facingB;
    const x = axis & 1 ? -facing.y : facing.x;
    const y = axis & 1 ? facing.x : facing.y;
    const touch = axis & 1 ? touchAside : touchAhead;
    const offset = (fromB.x - fromA.x) * x + (fromB.y - fromA.y) * y;
    const side = offset < 0 ? -1 : 1;
    const before = offset * side;
    const after = ((b.x - a.x) * x + (b.y - a.y) * y) * side;
    if (before >= touch && after >= touch) return 0;
    if (Math.abs(after) > touch) {
      leave = Math.min(leave, (Math.sign(after) * touch - before) / (after - before));
    }
    const closed = before >= touch ? (before - touch) / (before - after) : before - touch;
    if (closed <= latest) continue;
    latest = closed;
    normal.x = x * side;
    normal.y = y * side;
    depth = touch - after - Math.max(0, touch - before - EASING);
  }
  return latest < leave ? depth : 0;
}

/** Each car gives way by half; what a wall denies to one, the other makes up. */
function part(world: World, a: number, b: number, depth: number): void {
  let left = depth - giveWay(world, a, -1, depth / 2);
  left -= giveWay(world, b, 1, left);
  if (left > SLOP) giveWay(world, a, -1, left);
}

/** Returns how far the car really went in that direction. */
function giveWay(world: World, index: number, side: number, distance: number): number {
  const car = world.state.cars[index];
  const { x, y } = car;
  shoveAmongWalls(world, index, normal.x * side * distance, normal.y * side * distance);
  return ((car.x - x) * normal.x + (car.y - y) * normal.y) * side;
}

function exchangeMomentum(world: World, first: number, second: number, restitution: number): void {
  const a = world.state.cars[first];
  const b = world.state.cars[second];
  const closing = (a.vx - b.vx) * normal.x + (a.vy - b.vy) * normal.y;
  if (closing <= 0) return;
  const impulse = (closing * (1 + restitution)) / 2;
  a.vx -= normal.x * impulse;
  a.vy -= normal.y * impulse;
  b.vx += normal.x * impulse;
  b.vy += normal.y * impulse;
  // They touch about halfway between them. For the second car, lever and impulse both change sign.
  lever.x = (b.x - a.x) / 2;
  lever.y = (b.y - a.y) / 2;
  shove.x = -normal.x * impulse;
  shove.y = -normal.y * impulse;
  if (world.vehicles[first].chassis) knock(a, lever, shove);
  if (world.vehicles[second].chassis) knock(b, lever, shove);
  if (closing < MIN_BUMP) return;
  spot.x = (a.x + b.x) / 2;
  spot.y = (a.y + b.y) / 2;
  world.events.add('bump', first, spot, closing);
  world.events.add('bump', second, spot, closing);
}
