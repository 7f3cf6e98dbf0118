import { atan2, clamp, Direction, length, toDegrees, toRadians } from './maths.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

/** `x` and `y` are its top left corner, before it is turned. */
export interface Rect extends Point, Size {
  /** Degrees clockwise about its centre. */
  angle?: number;
}

const axis = new Direction();
const [local, localEnd] = [new Direction(), new Direction()];

/** The unit vector along a rect's `w`. It lasts until the next call. */
export function axisOf({ angle = 0 }: Rect): Point {
  const heading = toRadians(angle);
  if (heading === axis.heading) return axis;
  axis.heading = heading;
  return axis.face(axis);
}

/** Turns a point about a rect's centre: with the rect if `way` is 1, and back if it is −1. */
function turn(rect: Rect, x: number, y: number, way: number, into: Point): Point {
  const { x: cosine, y: sine } = axisOf(rect);
  const centreX = rect.x + rect.w / 2;
  const centreY = rect.y + rect.h / 2;
  into.x = centreX + (x - centreX) * cosine - (y - centreY) * sine * way;
  into.y = centreY + (x - centreX) * sine * way + (y - centreY) * cosine;
  return into;
}

/** Where a point would be if the rect and it were turned back together, until the rect was upright. */
export function unturned(rect: Rect, { x, y }: Point): Point {
  return rect.angle ? turn(rect, x, y, -1, { x, y }) : { x, y };
}

/** The reverse of `unturned`: where a point of the upright rect really is. */
export function turned(rect: Rect, { x, y }: Point): Point {
  return rect.angle ? turn(rect, x, y, 1, { x, y }) : { x, y };
}

/** Clockwise, from the one that was top left. */
export function cornersOf(rect: Rect): Point[] {
  const { x, y, w, h } = rect;
  return [0, 1, 2, 3].map((corner) =>
    turned(rect, { x: corner % 3 > 0 ? x + w : x, y: corner > 1 ? y + h : y }),
  );
}

/** The least upright rect that holds it. */
export function boundingBox(rect: Rect): Rect {
  if (!rect.angle) return rect;
  const { x: cosine, y: sine } = axisOf(rect);
  const w = Math.abs(rect.w * cosine) + Math.abs(rect.h * sine);
  const h = Math.abs(rect.w * sine) + Math.abs(rect.h * cosine);
  return { x: rect.x + (rect.w - w) / 2, y: rect.y + (rect.h - h) / 2, w, h };
}

/** A rect `h` across whose middle line joins two points, and goes on so many units past each. */
export function rectAlong(from: Point, to: Point, h: number, before = 0, after = 0): Rect {
  const span = distance(from, to);
  const w = before + span + after;
  const middle = (w / 2 - before) / span;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [x, y] = [from.x + dx * middle - w / 2, from.y + dy * middle - h / 2];
  return { x, y, w, h, angle: toDegrees(atan2(dy, dx)) };
}

/** Writes the point of a rect that is nearest to (x, y) into `into`. */
export function nearestIn(rect: Rect, x: number, y: number, into: Point): Point {
  into.x = x;
  into.y = y;
  if (rect.angle) turn(rect, x, y, -1, into);
  const nearX = clamp(into.x, rect.x, rect.x + rect.w);
  const nearY = clamp(into.y, rect.y, rect.y + rect.h);
  const isInside = nearX === into.x && nearY === into.y;
  into.x = isInside ? x : nearX;
  into.y = isInside ? y : nearY;
  return rect.angle && !isInside ? turn(rect, nearX, nearY, 1, into) : into;
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 };
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.y - b.y);
}

/** The left and top edges belong to a rect, so abutting rects share no point. */
export function contains(rect: Rect, x: number, y: number): boolean {
  if (rect.angle) ({ x, y } = turn(rect, x, y, -1, local));
  return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

/** Rects that only touch do not overlap. */
export function overlaps(a: Rect, b: Rect): boolean {
  if (a.angle || b.angle) return reachesAcross(a, b) && reachesAcross(b, a);
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Whether neither of the first rect's axes separates the two. */
function reachesAcross(a: Rect, b: Rect): boolean {
  const { x, y } = unturned(a, centreOf(b));
  const angle = (b.angle ?? 0) - (a.angle ?? 0);
  const box = boundingBox({ x: x - b.w / 2, y: y - b.h / 2, w: b.w, h: b.h, angle });
  return overlaps({ x: a.x, y: a.y, w: a.w, h: a.h }, box);
}

/** Zero inside the rect. */
export function distanceToRect(rect: Rect, x: number, y: number): number {
  if (rect.angle) ({ x, y } = turn(rect, x, y, -1, local));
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
export function passesBeside({ x, y, w, h, angle }: Rect, from: Point, to: Point): boolean {
  // However it is turned, it stays within these of where it was.
  const across = angle ? h / 2 : 0;
  const down = angle ? w / 2 : 0;
  return (
    (from.x < x - across && to.x < x - across) ||
    (from.y < y - down && to.y < y - down) ||
    (from.x > x + w + across && to.x > x + w + across) ||
    (from.y > y + h + down && to.y > y + h + down)
  );
}

/** The first share of the segment, from `after` to 1, that lies in the rect; −1 if there is none. */
export function segmentEntry(rect: Rect, from: Point, to: Point, after: number): number {
  if (rect.angle) {
    from = turn(rect, from.x, from.y, -1, local);
    to = turn(rect, to.x, to.y, -1, localEnd);
  }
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
