// Thins out heaps of rects. Only an upright rect that cannot decide any answer, to the last bit, is dropped.

import type { Rect } from './geometry.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Units; far more than any rounding in a sum of coordinates. */
const HAIR = 1e-5;
/** Rects between sweeps for those that end too far left to bury any more. */
const TIDY_EVERY = 32;

/** Drops repeats, and rects that lie well inside another. They must be sorted by `x`. */
export function withoutBuried(rects: readonly Rect[]): Rect[] {
  let open: Rect[] = [];
  return rects.filter((rect, index) => {
    if (!rect.angle && open.some((outer) => buries(outer, rect))) return false;
    if (index % TIDY_EVERY === 0) open = open.filter(({ x, w }) => x + w >= rect.x);
    if (!rect.angle) open.push(rect);
    return true;
  });
}

function buries(outer: Rect, { x, y, w, h }: Rect): boolean {
  return (
    (outer.y + HAIR < y &&
      outer.y + outer.h > y + h + HAIR &&
      outer.x + HAIR < x &&
      outer.x + outer.w > x + w + HAIR) ||
    (outer.y === y && outer.x === x && outer.w === w && outer.h === h)
  );
}

/** Drops, in one pass, indices of rects that are nowhere in the bounds nearer than some other. */
export function withoutHidden(
  rects: readonly Rect[],
  indices: Int32Array,
  bounds: Bounds,
): Int32Array {
  const kept: number[] = [];
  for (const index of indices) {
    const rect = rects[index];
    while (kept.length > 0 && hides(rect, rects[kept[kept.length - 1]], bounds)) kept.pop();
    if (kept.length === 0 || !hides(rects[kept[kept.length - 1]], rect, bounds)) kept.push(index);
  }
  return Int32Array.from(kept);
}

function hides(a: Rect, b: Rect, { left, top, right, bottom }: Bounds): boolean {
  return (
    !a.angle &&
    !b.angle &&
    a.x <= Math.max(b.x, left) &&
    a.y <= Math.max(b.y, top) &&
    (a.x + a.w > Math.min(b.x + b.w, right) + HAIR || (a.x >= b.x && a.w >= b.w)) &&
    (a.y + a.h > Math.min(b.y + b.h, bottom) + HAIR || (a.y >= b.y && a.h >= b.h))
  );
}
