import type { Rect, Size } from '../sim/geometry.ts';

/** Width over height above which two shots go side by side; a driver needs width more than height. */
const WIDE = 1.5;

/**
 * The part of the canvas that shows shot `index` of `count`, written into `target`. Three shots have a
 * quarter each, like four, so that no player sees more than another.
 */
export function paneOf(canvas: Size, index: number, count: number, target: Rect): Rect {
  const columns = count > 2 || (count === 2 && canvas.w > WIDE * canvas.h) ? 2 : 1;
  target.w = canvas.w / columns;
  target.h = canvas.h / Math.ceil(count / columns);
  target.x = (index % columns) * target.w;
  target.y = Math.floor(index / columns) * target.h;
  return target;
}
