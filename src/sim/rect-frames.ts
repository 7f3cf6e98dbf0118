import { axisOf, boundingBox, distanceToRect, type Rect } from './geometry.ts';
import { length } from './maths.ts';

/** Numbers for each rect: its centre's x and y, its axis's x and y, and half its `w` and `h`. */
export const FRAME = 6;

/** A list of rects, with the trigonometry of the turned ones done once. */
export class RectFrames {
  readonly data: Float64Array;
  /** The bounding box of each. */
  readonly boxes: readonly Rect[];

  constructor(readonly rects: readonly Rect[]) {
    this.boxes = rects.map(boundingBox);
    this.data = new Float64Array(FRAME * rects.length);
    rects.forEach((rect, index) => {
      const { x, y, w, h } = rect;
      const axis = axisOf(rect);
      this.data.set([x + w / 2, y + h / 2, axis.x, axis.y, w / 2, h / 2], FRAME * index);
    });
  }

  /** Zero inside the rect. */
  distanceTo(index: number, x: number, y: number): number {
    const { data } = this;
    const rect = this.rects[index];
    if (!rect.angle) return distanceToRect(rect, x, y);
    const at = FRAME * index;
    const east = x - data[at];
    const south = y - data[at + 1];
    const along = Math.abs(east * data[at + 2] + south * data[at + 3]) - data[at + 4];
    const across = Math.abs(south * data[at + 2] - east * data[at + 3]) - data[at + 5];
    return length(Math.max(along, 0), Math.max(across, 0));
  }
}
