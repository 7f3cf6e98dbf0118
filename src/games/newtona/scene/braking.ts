import type { Point } from '../../../sim/geometry.ts';
import { hasClearLine, type Walls } from '../../../sim/walls.ts';
import { CRAFT_RADIUS, type Craft } from '../rules/craft.ts';

/** Straight pieces that stand for the curved way to a stop. */
const PIECES = 8;

const from: Point = { x: 0, y: 0 };
const to: Point = { x: 0, y: 0 };

/**
 * Follows a craft that brakes fully on both axes from now on. Writes how far off it would stop
 * into `offset`, and returns whether it would get there without touching a wall.
 */
export function canStop(craft: Craft, thrust: number, walls: Walls, offset: Point): boolean {
  const seconds = Math.max(Math.abs(craft.vx), Math.abs(craft.vy)) / thrust;
  let isClear = true;
  to.x = craft.x;
  to.y = craft.y;
  for (let piece = 1; piece <= PIECES; piece++) {
    from.x = to.x;
    from.y = to.y;
    to.x = craft.x + travel(craft.vx, thrust, (seconds * piece) / PIECES);
    to.y = craft.y + travel(craft.vy, thrust, (seconds * piece) / PIECES);
    isClear &&= hasClearLine(walls, from, to, CRAFT_RADIUS);
  }
  offset.x = to.x - craft.x;
  offset.y = to.y - craft.y;
  return isClear;
}

function travel(velocity: number, thrust: number, seconds: number): number {
  const braking = Math.min(seconds, Math.abs(velocity) / thrust);
  return (velocity - (Math.sign(velocity) * thrust * braking) / 2) * braking;
}
