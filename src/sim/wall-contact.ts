import { BODY_RADIUS, type Car, HALF_LENGTH, HALF_WIDTH } from './car.ts';
import type { Point } from './geometry.ts';
import { Direction, length } from './maths.ts';
import type { Path } from './path.ts';
import { createPush, findPushOut } from './push-out.ts';
import { FRAME } from './rect-frames.ts';
import { DT } from './time.ts';
import type { Tuning } from './tuning.ts';
import type { Walls } from './walls.ts';
import type { World } from './world.ts';

export type WallResponse = Tuning<'wallBounce' | 'wallFriction'>;

// Units. A free body's centre is at least 6 from any wall, so while a step and its push-out add up
// to less than 12, no wall can lie between one free position and the next, however thin it is.
const MAX_STEP = 3;
const MAX_PUSH = 5;

/** Bounds the work for a car that rattles in a tight spot; it waits out the rest of the tick. */
const MAX_RUNS = 8;

/** Contacts less than a tenth of a second apart are one hit. */
const SCRAPE_TICKS = 12;

const push = createPush();
const facing = new Direction();

/** Out of the face that a car last rebounded from. */
export const lastWallNormal = new Direction();

/** The boundary of solid walls: moves a car for one tick, sliding and bouncing where it meets them. */
export function slideAmongWalls(world: World, index: number, response: WallResponse): void {
  const car = world.state.cars[index];
  const { walls } = world.course;
  const path = world.paths[index];
  const dx = car.vx * DT;
  const dy = car.vy * DT;
  if (car.scrapeTicks > 0) car.scrapeTicks--;

  const count = walls.around(car, Math.ceil(BODY_RADIUS + Math.sqrt(dx * dx + dy * dy)));
  if (count === 0 || passesAll(car, walls, count)) {
    car.x += dx;
    car.y += dy;
    path.add(car, 1);
    return;
  }

  const impact = sweep(car, path, walls, response);
  if (impact === 0) return;
  if (car.scrapeTicks === 0) {
    car.wallHits++;
    world.events.add('wall', index, car, impact);
  }
  car.scrapeTicks = SCRAPE_TICKS;
}

/** Displaces a car at the end of its tick, as far as the walls let it. Its velocity is untouched. */
export function shoveAmongWalls(world: World, index: number, dx: number, dy: number): void {
  const car = world.state.cars[index];
  const steps = Math.ceil(length(dx, dy) / MAX_STEP);
  for (let step = 0; step < steps; step++) {
    const { x, y } = car;
    car.x += dx / steps;
    car.y += dy / steps;
    const fit = findPushOut(world.course.walls, car, MAX_PUSH, push);
    if (fit === 'stuck') {
      car.x = x;
      car.y = y;
      return;
    }
    if (fit === 'pushed') {
      car.x += push.x;
      car.y += push.y;
    }
    world.paths[index].add(car, 1);
  }
}

/** True only if this tick's move keeps the body off every wall just found, as it does beside a barrier. */
function passesAll(car: Car, { found, frames: { data } }: Walls, count: number): boolean {
  const { x: fx, y: fy } = facing.face(car);
  for (let i = 0; i < count; i++) {
    const at = FRAME * found[i];
    const east = data[at] - car.x;
    const south = data[at + 1] - car.y;
    const cosine = data[at + 2];
    const sine = data[at + 3];
    const spanX = Math.abs(fx * cosine + fy * sine);
    const spanY = Math.abs(fy * cosine - fx * sine);
    const gapX =
      Math.abs(east * cosine + south * sine) -
      data[at + 4] -
      HALF_LENGTH * spanX -
      HALF_WIDTH * spanY;
    const gapY =
      Math.abs(south * cosine - east * sine) -
      data[at + 5] -
      HALF_LENGTH * spanY -
      HALF_WIDTH * spanX;
    const isReached =
      gapX <= Math.abs(car.vx * cosine + car.vy * sine) * DT &&
      gapY <= Math.abs(car.vy * cosine - car.vx * sine) * DT;
    if (isReached) return false;
  }
  return true;
}

/** Spends the tick in straight runs from contact to contact. Returns the hardest impact's speed. */
function sweep(car: Car, path: Path, walls: Walls, response: WallResponse): number {
  let hardest = 0;
  let left = 1;
  for (let run = 0; run < MAX_RUNS && left > 0; run++) {
    left *= 1 - advance(car, car.vx * DT * left, car.vy * DT * left, path, walls);
    path.add(car, 1 - left);
    // In a corner the harder impact comes first, so that the order of the rects cannot matter.
    const { normals, faces } = push;
    const first = faces === 2 && speedInto(car, normals[1]) > speedInto(car, normals[0]) ? 1 : 0;
    for (let face = 0; face < faces; face++) {
      hardest = Math.max(hardest, rebound(car, normals[face ^ first], response));
    }
  }
  return hardest;
}

/**
 * Moves the car up to the first wall and out of it, leaving the faces that it met in `push`.
 * Returns the share of the move that was used.
 */
function advance(car: Car, dx: number, dy: number, path: Path, walls: Walls): number {
  const { x, y } = car;
  const steps = Math.max(1, Math.ceil(length(dx, dy) / MAX_STEP));
  push.faces = 0;
  for (let step = 1; step <= steps; step++) {
    car.x = x + dx * (step / steps);
    car.y = y + dy * (step / steps);
    let fit = findPushOut(walls, car, MAX_PUSH, push);
    if (fit === 'stuck' && step === 1 && path.count === 1) {
      // There is no room for this tick's turn.
      car.heading = path.heading;
      fit = findPushOut(walls, car, MAX_PUSH, push);
    }
    if (fit === 'pushed') {
      car.x += push.x;
      car.y += push.y;
      return step / steps;
    }
    if (fit === 'stuck') {
      car.x = x + dx * ((step - 1) / steps);
      car.y = y + dy * ((step - 1) / steps);
      car.vx = car.vy = 0;
      break;
    }
  }
  return 1;
}

function speedInto(car: Car, normal: Point): number {
  return -(car.vx * normal.x + car.vy * normal.y);
}

/** Returns the speed at which the car was going into the face. */
function rebound(car: Car, normal: Point, { wallBounce, wallFriction }: WallResponse): number {
  const into = speedInto(car, normal);
  if (into <= 0) return 0;
  lastWallNormal.x = normal.x;
  lastWallNormal.y = normal.y;
  const along = car.vy * normal.x - car.vx * normal.y;
  const kept = Math.sign(along) * Math.max(0, Math.abs(along) - wallFriction * into);
  const back = wallBounce * into;
  car.vx = normal.x * back - normal.y * kept;
  car.vy = normal.y * back + normal.x * kept;
  return into;
}
