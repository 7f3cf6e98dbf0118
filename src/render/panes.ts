import type { Rect, Size } from '../sim/geometry.ts';

/** Width over height above which shots go side by side; a driver needs width more than height. */
const WIDE = 1.5;

/** The part of the canvas that shows shot `index` of `count`, written into `target`. */
export function paneOf(canvas: Size, index: number, count: number, target: Rect): Rect {
  const abreast = canvas.w > WIDE * canvas.h;
  target.w = abreast ? canvas.w / count : canvas.w;
  target.h = abreast ? canvas.h : canvas.h / count;
  target.x = abreast ? index * target.w : 0;
  target.y = abreast ? 0 : index * target.h;
  return target;
}
