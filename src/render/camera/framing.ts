import type { Point, Rect, Size } from '../../sim/geometry.ts';
import { clamp, lerp, toRadians } from '../../sim/maths.ts';

/** A camera with a level horizon, described from the ground point at the centre of its picture. */
export interface Framing extends Point {
  /** The direction it looks in, measured like a car's heading. */
  yaw: number;
  /** Radians below the horizon. */
  pitch: number;
  distance: number;
  /** The tangent of half the vertical field of view. */
  spread: number;
}

export const NORTH = -Math.PI / 2;

/** Just short of straight down, so that walls and trees show a side. */
const TOP_PITCH = toRadians(72);
/** A long lens keeps the ground close to a rectangle. */
const TOP_SPREAD = 0.2;
/** Scenery shown round the ground, as a share of the ground's half size plus some units. */
const MARGIN_SHARE = 0.03;
const MARGIN_UNITS = 30;
/** Units a side of a ground that is always shown whole, and units to a CSS pixel that make a car a speck. */
const SMALL_GROUND = 1200;
const SPECK = 2;
/** Units along the picture's shorter side when it follows a car, and kept clear beyond each of several. */
const FOLLOWED = 700;
const ROOM = 220;
/**
 * Times a followed car's picture, past which a shared one splits, and under which it joins up again.
 * A quarter of the screen shows a car as a shared picture does at twice.
 */
const SPLITS_AT = 2.4;
const JOINS_AT = 1.8;

export function createFraming(): Framing {
  return { x: 0, y: 0, yaw: NORTH, pitch: TOP_PITCH, distance: 1, spread: 1 };
}

/** The box round a point and some cars, written into `target`. */
export function boxRound(
  point: Point,
  poses: readonly Point[],
  cars: readonly number[],
  target: Rect,
): Rect {
  let { x: left, x: right, y: top, y: bottom } = point;
  for (let i = 0; i < cars.length; i++) {
    const { x, y } = poses[cars[i]];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  target.x = left;
  target.y = top;
  target.w = right - left;
  target.h = bottom - top;
  return target;
}

function isShownWhole(ground: Size, pane: Size): boolean {
  return (
    Math.max(ground.w, ground.h) <= SMALL_GROUND ||
    Math.max(ground.w / pane.w, ground.h / pane.h) <= SPECK
  );
}

/** Whether cars within a box of this size are too far apart to be driven in one picture. */
export function isTooSpread(ground: Size, pane: Size, box: Size, wasSpread: boolean): boolean {
  if (isShownWhole(ground, pane)) return false;
  const most = ((wasSpread ? JOINS_AT : SPLITS_AT) * FOLLOWED) / Math.min(pane.w, pane.h);
  return (
    sideRound(box.w, 0, ground.w) / pane.w > most || sideRound(box.h, 0, ground.h) / pane.h > most
  );
}

/** Top view, north up: the whole ground, or the part round a box of cars where they would be specks. */
export function frameFromAbove(ground: Size, pane: Size, box: Rect, target: Framing): void {
  const aspect = pane.w / pane.h;
  const isWhole = isShownWhole(ground, pane);
  const w = isWhole ? ground.w : sideRound(box.w, Math.max(1, aspect), ground.w);
  const h = isWhole ? ground.h : sideRound(box.h, Math.max(1, 1 / aspect), ground.h);
  const across = (w / 2) * (1 + MARGIN_SHARE) + MARGIN_UNITS;
  const down = (h / 2) * (1 + MARGIN_SHARE) + MARGIN_UNITS;
  // The southern corners are the nearest, so they decide.
  const depth = Math.max(across / aspect, down * Math.sin(TOP_PITCH)) / TOP_SPREAD;
  target.x = clamp(box.x + box.w / 2, w / 2, ground.w - w / 2);
  target.y = clamp(box.y + box.h / 2, h / 2, ground.h - h / 2);
  target.yaw = NORTH;
  target.pitch = TOP_PITCH;
  target.distance = depth + down * Math.cos(TOP_PITCH);
  target.spread = TOP_SPREAD;
}

/** Part of the way from a close framing to a wide one, keeping the close one's subject in sight. */
export function blendFramings(close: Framing, wide: Framing, share: number, target: Framing): void {
  const zoom = ease(share);
  const turn = ease(Math.min(1, share * 1.25));
  const closeSpan = close.distance * close.spread;
  const wideSpan = wide.distance * wide.spread;
  const span = closeSpan * (wideSpan / closeSpan) ** zoom;
  // The centre leaves the subject no faster than the picture widens and turns north.
  const pan = zoom * turn * Math.min(1, span / wideSpan) ** 2;
  target.x = lerp(close.x, wide.x, pan);
  target.y = lerp(close.y, wide.y, pan);
  target.yaw = lerp(close.yaw, wide.yaw, turn);
  target.pitch = lerp(close.pitch, wide.pitch, turn);
  target.spread = lerp(close.spread, wide.spread, zoom);
  target.distance = span / target.spread;
}

function sideRound(extent: number, stretch: number, most: number): number {
  return Math.min(most, Math.max(FOLLOWED * stretch, extent + 2 * ROOM));
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
