import type { Point, Rect, Size } from './geometry.ts';
import { VICINITY, Vicinity } from './vicinity.ts';

const CELL_BITS = 6;
/** Units a side: a few car lengths, so a car's surroundings span one to four cells. */
const CELL = 1 << CELL_BITS;

/** Finds the rects near a place in time that does not grow with the number of rects elsewhere. */
export class RectIndex<R extends Rect> {
  /** The answer to the last `near`, as indices into `rects`. */
  readonly found: Int32Array;
  private readonly columns: number;
  private readonly rows: number;
  /** Cell `c` lists `members[firsts[c]]` up to `members[firsts[c + 1]]`, in ascending order. */
  private readonly firsts: Int32Array;
  private readonly members: Int32Array;
  /** The left, top, right and bottom of each rect. */
  private readonly edges: Float64Array;
  private readonly vicinity: Vicinity;

  constructor(
    readonly rects: readonly R[],
    size: Size,
  ) {
    this.found = new Int32Array(rects.length);
    this.edges = new Float64Array(rects.flatMap(({ x, y, w, h }) => [x, y, x + w, y + h]));
    this.vicinity = new Vicinity(rects, size);
    this.columns = Math.ceil(size.w / CELL);
    this.rows = Math.ceil(size.h / CELL);
    const cells = Array.from({ length: this.columns * this.rows }, (): number[] => []);
    rects.forEach((rect, index) => {
      const lastColumn = this.columnAt(rect.x + rect.w);
      for (let row = this.rowAt(rect.y); row <= this.rowAt(rect.y + rect.h); row++) {
        for (let column = this.columnAt(rect.x); column <= lastColumn; column++) {
          cells[row * this.columns + column].push(index);
        }
      }
    });
    this.firsts = new Int32Array(cells.length + 1);
    this.members = new Int32Array(cells.reduce((sum, cell) => sum + cell.length, 0));
    cells.forEach((cell, index) => {
      this.members.set(cell, this.firsts[index]);
      this.firsts[index + 1] = this.firsts[index] + cell.length;
    });
  }

  /** Fills `found` with the rects that reach into the box, each once, and returns their number. */
  near(left: number, top: number, right: number, bottom: number): number {
    const { edges, firsts, members, found } = this;
    const firstColumn = this.columnAt(left);
    const lastColumn = this.columnAt(right);
    const firstRow = this.rowAt(top);
    const lastRow = this.rowAt(bottom);
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * this.columns + column;
        for (let i = firsts[cell]; i < firsts[cell + 1]; i++) {
          const at = 4 * members[i];
          const x = edges[at];
          const y = edges[at + 1];
          if (x > right || y > bottom || edges[at + 2] < left || edges[at + 3] < top) continue;
          const seenEarlier =
            (column > firstColumn && x < column * CELL) || (row > firstRow && y < row * CELL);
          if (!seenEarlier) found[count++] = members[i];
        }
      }
    }
    return count;
  }

  /**
   * `near` for a square that reaches at least `reach` whole units from a point. Whole numbers pass
   * between functions without being allocated, so this is the one for the tick.
   */
  around(point: Point, reach: number): number {
    if (reach <= VICINITY && this.vicinity.isClear(point)) return 0;
    const left = (point.x | 0) - reach - 1;
    const top = (point.y | 0) - reach - 1;
    return this.near(left, top, left + 2 * reach + 2, top + 2 * reach + 2);
  }

  /** The last listed rect that holds the point. */
  under(point: Point): R | undefined {
    const { edges, found } = this;
    const { x, y } = point;
    let last = -1;
    for (let i = this.around(point, 0) - 1; i >= 0; i--) {
      const at = 4 * found[i];
      const holds = x >= edges[at] && y >= edges[at + 1] && x < edges[at + 2] && y < edges[at + 3];
      if (holds) last = Math.max(last, found[i]);
    }
    return last < 0 ? undefined : this.rects[last];
  }

  lastAt(x: number, y: number): R | undefined {
    return this.under({ x, y });
  }

  private columnAt(x: number): number {
    return cellAt(x, this.columns);
  }

  private rowAt(y: number): number {
    return cellAt(y, this.rows);
  }
}

/** Anything past the ground falls into the cells along its edge. */
function cellAt(coordinate: number, cells: number): number {
  return Math.max(0, Math.min(coordinate >> CELL_BITS, cells - 1));
}
