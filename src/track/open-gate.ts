import { HALF_WIDTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import type { Rect } from '../sim/geometry.ts';
import { clamp } from '../sim/maths.ts';

/** The part of a gate that a car's centre can reach: less the sides that lie in or along a wall. */
export function openPartOf({ walls, track: { size } }: Course, gate: Rect): Rect {
  if (gate.angle) return gate;
  let [left, right] = [gate.x, gate.x + gate.w].map((x) => clamp(x, 0, size.w));
  let [top, bottom] = [gate.y, gate.y + gate.h].map((y) => clamp(y, 0, size.h));
  for (const { x, y, w, h, angle } of walls.rects) {
    if (angle) continue;
    const [west, east] = [x - HALF_WIDTH, x + w + HALF_WIDTH];
    const [north, south] = [y - HALF_WIDTH, y + h + HALF_WIDTH];
    if (y <= top && y + h >= bottom) [left, right] = trim(left, right, west, east);
    if (x <= left && x + w >= right) [top, bottom] = trim(top, bottom, north, south);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** A span less another that covers one of its ends. */
function trim(low: number, high: number, from: number, to: number): [number, number] {
  if (from <= low && to > low && to < high) return [to, high];
  if (to >= high && from < high && from > low) return [low, from];
  return [low, high];
}
