import {
  cornersOf,
  distanceToRect,
  distanceToSegment,
  type Point,
  type Rect,
  type Size,
  segmentEntry,
} from './geometry.ts';
import { withoutBuried } from './hidden-rects.ts';
import { length } from './maths.ts';
import { FACING_REACH, RectIndex } from './rect-index.ts';

/** Everything solid on a track: its walls and the edge of its ground. */
export type Walls = RectIndex<Rect>;

/** Units; thicker than any push-out can cross. */
const EDGE = 100;

export function indexWalls(walls: readonly Rect[], size: Size): Walls {
  const edges: Rect[] = [
    { x: -EDGE, y: -EDGE, w: size.w + 2 * EDGE, h: EDGE },
    { x: -EDGE, y: size.h, w: size.w + 2 * EDGE, h: EDGE },
    { x: -EDGE, y: 0, w: EDGE, h: size.h },
    { x: size.w, y: 0, w: EDGE, h: size.h },
  ];
  // Sorted, so that the order in the file cannot decide a tie between contacts.
  const solids = [...walls, ...edges]
    .map(({ x, y, w, h, angle = 0 }) => ({ x, y, w, h, angle }))
    .sort((a, b) => a.x - b.x || a.y - b.y || a.w - b.w || a.h - b.h || a.angle - b.angle);
  return new RectIndex(withoutBuried(solids), size);
}

/** The distance to the nearest wall, or `limit` if none is nearer. */
export function clearanceAt(walls: Walls, x: number, y: number, limit: number): number {
  let nearest = limit;
  const isClose = limit <= FACING_REACH;
  const found = isClose ? walls.facing(x, y) : walls.found;
  const count = isClose ? found.length : walls.near(x - limit, y - limit, x + limit, y + limit);
  for (let i = 0; i < count; i++) {
    const box = walls.boxes[found[i]];
    if (box.x > x + limit || box.y > y + limit) continue;
    if (box.x + box.w < x - limit || box.y + box.h < y - limit) continue;
    nearest = Math.min(nearest, walls.frames.distanceTo(found[i], x, y));
  }
  return nearest;
}

/** Whether the straight line between two points stays at least `margin` from every wall. */
export function hasClearLine(walls: Walls, from: Point, to: Point, margin: number): boolean {
  const count = walls.near(
    Math.min(from.x, to.x) - margin,
    Math.min(from.y, to.y) - margin,
    Math.max(from.x, to.x) + margin,
    Math.max(from.y, to.y) + margin,
  );
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const wellClear = (margin + 1) * length(dx, dy);
  for (let i = 0; i < count; i++) {
    const box = walls.boxes[walls.found[i]];
    // Most walls in a slanting line's box lie far to one side of it.
    const aside = (box.x + box.w / 2 - from.x) * dy - (box.y + box.h / 2 - from.y) * dx;
    if (Math.abs(aside) - (box.w * Math.abs(dy) + box.h * Math.abs(dx)) / 2 > wellClear) continue;
    const wall = walls.rects[walls.found[i]];
    if (segmentEntry(wall, from, to, 0) >= 0) return false;
    let gap = Math.min(distanceToRect(wall, from.x, from.y), distanceToRect(wall, to.x, to.y));
    for (const { x, y } of cornersOf(wall)) gap = Math.min(gap, distanceToSegment(from, to, x, y));
    if (gap < margin) return false;
  }
  return true;
}
