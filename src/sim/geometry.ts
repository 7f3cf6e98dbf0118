import { length } from './maths.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

/** Axis-aligned; `x` and `y` are its top left corner. */
export interface Rect extends Point, Size {}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 };
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The left and top edges belong to a rect, so abutting rects share no point. */
export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

/** Rects that only touch do not overlap. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Zero inside the rect. */
export function distanceToRect(rect: Rect, x: number, y: number): number {
  const across = Math.max(rect.x - x, 0, x - rect.x - rect.w);
  const down = Math.max(rect.y - y, 0, y - rect.y - rect.h);
  return length(across, down);
}

export function distanceToSegment(from: Point, to: Point, x: number, y: number): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = (x - from.x) * dx + (y - from.y) * dy;
  const share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
  return length(from.x + dx * share - x, from.y + dy * share - y);
}

/** A quick test that is false for every segment that meets the rect, and true for most others. */
export function passesBeside({ x, y, w, h }: Rect, from: Point, to: Point): boolean {
  return (
    (from.x < x && to.x < x) ||
    (from.y < y && to.y < y) ||
    (from.x > x + w && to.x > x + w) ||
    (from.y > y + h && to.y > y + h)
  );
}

/** The first share of the segment, from `after` to 1, that lies in the rect; −1 if there is none. */
export function segmentEntry(rect: Rect, from: Point, to: Point, after: number): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let enter = after;
  let leave = 1;
  if (dx !== 0) {
    enter = Math.max(enter, ((dx > 0 ? rect.x : rect.x + rect.w) - from.x) / dx);
    leave = Math.min(leave, ((dx > 0 ? rect.x + rect.w : rect.x) - from.x) / dx);
  } else if (from.x < rect.x || from.x >= rect.x + rect.w) return -1;
  if (dy !== 0) {
    enter = Math.max(enter, ((dy > 0 ? rect.y : rect.y + rect.h) - from.y) / dy);
    leave = Math.min(leave, ((dy > 0 ? rect.y + rect.h : rect.y) - from.y) / dy);
  } else if (from.y < rect.y || from.y >= rect.y + rect.h) return -1;
  return enter < leave ? enter : -1;
}
