import type { Point, Rect, Size } from './geometry.ts';

/** Units: enough for the body and one tick's travel at any ordinary speed. */
export const VICINITY = 20;

/** Cells are 8 units a side. */
const CELL_BITS = 3;

/** Marks the ground near any rect, so that most ticks rule them all out with one look-up. */
export class Vicinity {
  private readonly columns: number;
  private readonly marks: Uint8Array;

  constructor(rects: readonly Rect[], size: Size) {
    const columns = (size.w >> CELL_BITS) + 1;
    const rows = (size.h >> CELL_BITS) + 1;
    this.columns = columns;
    this.marks = new Uint8Array(columns * rows);
    for (const rect of rects) {
      const [left, right] = cellsNear(rect.x, rect.w, columns);
      const [top, bottom] = cellsNear(rect.y, rect.h, rows);
      for (let row = top; row < bottom; row++) {
        this.marks.fill(1, row * columns + left, row * columns + right);
      }
    }
  }

  /** True only if the point is on the ground, with no rect within `VICINITY` along both axes. */
  isClear({ x, y }: Point): boolean {
    const column = x >> CELL_BITS;
    const row = y >> CELL_BITS;
    return column >= 0 && column < this.columns && this.marks[row * this.columns + column] === 0;
  }
}

/** The first cell near a span, and the one after the last. */
function cellsNear(from: number, length: number, cells: number): [number, number] {
  // The extra unit allows for rounding towards zero.
  const first = (from - VICINITY - 1) >> CELL_BITS;
  const last = (from + length + VICINITY + 1) >> CELL_BITS;
  return [Math.max(first, 0), Math.max(Math.min(last + 1, cells), 0)];
}
