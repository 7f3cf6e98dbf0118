import { boundingBox, type Point, type Rect } from '../sim/geometry.ts';

/** The least upright rect that holds all of them, of which there is at least one. */
export function boundsOf(things: readonly (Point | Rect)[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const thing of things) {
    const { x, y, w = 0, h = 0 }: Point & Partial<Rect> = 'w' in thing ? boundingBox(thing) : thing;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + w);
    bottom = Math.max(bottom, y + h);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}
