import { contains, type Rect, type Size } from './geometry.ts';

/** Units a side: a few car lengths, so a car's surroundings span one to four cells. */
const CELL = 64;

/** Finds the rects near a place in time that does not grow with the number of rects elsewhere. */
export class RectIndex<R extends Rect> {
  /** The answer to the last `near`, as indices into `rects`. */
  readonly found: Int32Array;
  private readonly columns: number;
  private readonly rows: number;
  /** Cell `c` lists `members[firsts[c]]` up to `members[firsts[c + 1]]`, in ascending order. */
  private readonly firsts: Int32Array;
  private readonly members: Int32Array;

  constructor(
    readonly rects: readonly R[],
    size: Size,
  ) {
    this.found = new Int32Array(rects.length);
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
    const { rects, firsts, members, found } = this;
    const firstColumn = this.columnAt(left);
    const lastColumn = this.columnAt(right);
    const firstRow = this.rowAt(top);
    const lastRow = this.rowAt(bottom);
    let count = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const cell = row * this.columns + column;
        for (let i = firsts[cell]; i < firsts[cell + 1]; i++) {
          const { x, y, w, h } = rects[members[i]];
          if (x > right || y > bottom || x + w < left || y + h < top) continue;
          const seenEarlier =
            (column > firstColumn && x < column * CELL) || (row > firstRow && y < row * CELL);
          if (!seenEarlier) found[count++] = members[i];
        }
      }
    }
    return count;
  }

  /** The last listed rect that holds the point. */
  lastAt(x: number, y: number): R | undefined {
    const cell = this.rowAt(y) * this.columns + this.columnAt(x);
    for (let i = this.firsts[cell + 1] - 1; i >= this.firsts[cell]; i--) {
      const rect = this.rects[this.members[i]];
      if (contains(rect, x, y)) return rect;
    }
    return undefined;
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
  const cell = coordinate * (1 / CELL);
  return cell <= 0 ? 0 : cell >= cells ? cells - 1 : cell | 0;
}
