import type { Point } from '../../../sim/geometry.ts';
import type { Path } from '../../../sim/path.ts';
import { DT } from '../../../sim/time.ts';
import { clearanceAt, hasClearLine, type Walls } from '../../../sim/walls.ts';
import { CRAFT_RADIUS, type Craft } from './craft.ts';

/** They find the moment of contact to a millionth of a tick. */
const HALVINGS = 20;
/** Units along each axis. A start is at least 6 from any wall, so this cannot cross one. */
const MAX_SHIFT = 4;
const START_ROOM = CRAFT_RADIUS + 2;

const reached: Point = { x: 0, y: 0 };

/** Moves a craft for one tick, or for the share of it before its disc would touch a wall. */
export function fly(craft: Craft, path: Path, walls: Walls): void {
  const reach = Math.ceil(CRAFT_RADIUS + (Math.abs(craft.vx) + Math.abs(craft.vy)) * DT);
  const isFree = walls.around(craft, reach) === 0 || isClearFor(craft, 1, walls);
  const share = isFree ? 1 : shareBeforeContact(craft, walls);
  craft.x += craft.vx * DT * share;
  craft.y += craft.vy * DT * share;
  path.add(craft, share);
}

/** A start is checked for a car's body, which is narrower than the disc. */
export function makeRoom(craft: Point, walls: Walls): void {
  const { x, y } = craft;
  let best = -Infinity;
  for (let dy = -MAX_SHIFT; dy <= MAX_SHIFT; dy++) {
    for (let dx = -MAX_SHIFT; dx <= MAX_SHIFT; dx++) {
      // The most room wins, and then the shortest move.
      const merit = 1000 * clearanceAt(walls, x + dx, y + dy, START_ROOM) - dx * dx - dy * dy;
      if (merit <= best) continue;
      best = merit;
      craft.x = x + dx;
      craft.y = y + dy;
    }
  }
}

function isClearFor(craft: Craft, share: number, walls: Walls): boolean {
  reached.x = craft.x + craft.vx * DT * share;
  reached.y = craft.y + craft.vy * DT * share;
  return hasClearLine(walls, craft, reached, CRAFT_RADIUS);
}

function shareBeforeContact(craft: Craft, walls: Walls): number {
  let clear = 0;
  for (let i = 0, step = 0.5; i < HALVINGS; i++, step /= 2) {
    if (isClearFor(craft, clear + step, walls)) clear += step;
  }
  return clear;
}
