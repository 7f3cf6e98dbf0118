import type { Point, Rect, Size } from './geometry.ts';
import { withoutHidden } from './hidden-rects.ts';
import { RectFrames } from './rect-frames.ts';
import { CELL, CELL_BITS, Vicinity } from './vicinity.ts';

/** Units from a point within which `facing` is complete. */
export const FACING_REACH = 32;
/** Rects round a cell that are quicker to measure than to thin out. */
const FEW = 16;

/** Rects as ascending indices. */
interface Cell {
  /** Those that reach into it. */
  inside: Int32Array;
  facing: Int32Array;
}

const NONE = new Int32Array();
const EMPTY: Cell = { inside: NONE, facing: NONE };

/**
 * Finds the rects near a place in time that does not grow with the number of rects elsewhere.
 * Each cell is filled in when it is first asked about, so unvisited ground costs next to nothing.
 */
export class RectIndex<R extends Rect> {
  /** The answer to the last `near`, as indices into `rects`. */
  readonly found: Int32Array;
  /** The bounding box of each rect. `near` may find a turned rect of which only this is near. */
  readonly boxes: readonly Rect[];
  readonly frames: RectFrames;
  /** For each rect, the last `near` that found it. */
  private readonly foundBy: Float64Array;
  private questions = 0;
  private readonly columns: number;
  private readonly rows: number;
  private readonly all: Int32Array;
  /** For each row of cells, the rects within `FACING_REACH` of it, and its cells. */
  private readonly bands: ({ members: Int32Array; cells: (Cell | undefined)[] } | undefined)[];
  /** The left, top, right and bottom of each box. */
  private readonly edges: Float64Array;
  private readonly vicinity: Vicinity;

  constructor(
    readonly rects: readonly R[],
    size: Size,
  ) {
    this.found = new Int32Array(rects.length);
    this.all = this.found.map((_, index) => index);
    this.frames = new RectFrames(rects);
    this.boxes = this.frames.boxes;
    this.foundBy = new Float64Array(rects.length);
    this.edges = new Float64Array(this.boxes.flatMap(({ x, y, w, h }) => [x, y, x + w, y + h]));
    this.columns = Math.ceil(size.w / CELL);
    this.rows = Math.ceil(size.h / CELL);
    this.vicinity = new Vicinity(
      this.columns,
      this.rows,
      this.frames,
      (column, row) => this.cell(column, row).facing,
    );
    this.bands = new Array(this.rows).fill(undefined);
  }

  /**
   * Fills `found` with the rects that reach into the box, each once, and returns their number.
   * For a box of a car's size their order breaks ties between contacts, so it must not change.
   */
  near(left: number, top: number, right: number, bottom: number): number {
    const { edges, found, foundBy } = this;
    const question = ++this.questions;
    const firstColumn = this.columnAt(left);
    const lastColumn = this.columnAt(right);
    const firstRow = this.rowAt(top);
    const lastRow = this.rowAt(bottom);
    const isWide = lastColumn - firstColumn > 1 || lastRow - firstRow > 1;
    let count = 0;
    let looks = 0;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const { inside } = this.cell(column, row);
        looks += 1 + inside.length;
        // Large rects are in every cell of a wide box, where one pass over them all is quicker.
        if (isWide && looks > found.length)
          return this.select(this.all, left, top, right, bottom, found);
        for (let i = 0; i < inside.length; i++) {
          const at = 4 * inside[i];
          const x = edges[at];
          const y = edges[at + 1];
          if (x > right || y > bottom || edges[at + 2] < left || edges[at + 3] < top) continue;
          if (foundBy[inside[i]] !== question) found[count++] = inside[i];
          foundBy[inside[i]] = question;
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
    if (this.vicinity.isClear(point, reach)) return 0;
    const left = (point.x | 0) - reach - 1;
    const top = (point.y | 0) - reach - 1;
    return this.near(left, top, left + 2 * reach + 2, top + 2 * reach + 2);
  }

  /** `around`, in any order and without what `facing` leaves out, for a reach under its own. */
  facingAround(point: Point, reach: number): number {
    if (this.vicinity.isClear(point, reach)) return 0;
    const x = point.x | 0;
    const y = point.y | 0;
    const half = reach + 1;
    return this.select(this.facing(x, y), x - half, y - half, x + half, y + half, this.found);
  }

  /** Indices that include the nearest rect within `FACING_REACH` of a point, and few of a heap. */
  facing(x: number, y: number): Int32Array {
    return this.cell(this.columnAt(x), this.rowAt(y)).facing;
  }

  /** The last listed rect that holds the point. */
  under(point: Point): R | undefined {
    if (this.vicinity.isClear(point, 0)) return undefined;
    const { edges } = this;
    const { x, y } = point;
    const { inside } = this.cell(this.columnAt(x | 0), this.rowAt(y | 0));
    for (let i = inside.length - 1; i >= 0; i--) {
      const at = 4 * inside[i];
      const holds = x >= edges[at] && y >= edges[at + 1] && x < edges[at + 2] && y < edges[at + 3];
      const rect = this.rects[inside[i]];
      if (holds && (!rect.angle || this.frames.distanceTo(inside[i], x, y) === 0)) return rect;
    }
    return undefined;
  }

  lastAt(x: number, y: number): R | undefined {
    return this.under({ x, y });
  }

  private cell(column: number, row: number): Cell {
    return this.bands[row]?.cells[column] ?? this.fillCell(column, row);
  }

  private fillCell(column: number, row: number): Cell {
    const [left, right] = spanOf(column, this.columns);
    const [top, bottom] = spanOf(row, this.rows);
    const reach = FACING_REACH;
    const band = this.bands[row] ?? {
      members: this.within(this.all, -Infinity, top - reach, Infinity, bottom + reach),
      cells: new Array(this.columns).fill(undefined),
    };
    this.bands[row] = band;
    // A long turned rect is far from most of the cells that its box covers.
    const isWithin = (index: number, units: number): boolean =>
      !this.rects[index].angle ||
      this.frames.distanceTo(index, (column + 0.5) * CELL, (row + 0.5) * CELL) <=
        CELL * Math.SQRT1_2 + units;
    const around = this.within(
      band.members,
      left - reach,
      -Infinity,
      right + reach,
      Infinity,
    ).filter((index) => isWithin(index, reach + 1));
    const facing =
      around.length > FEW
        ? withoutHidden(this.rects, around, { left, top, right, bottom })
        : around;
    // A cell's right and bottom edges belong to its neighbours.
    const inside = this.within(around, left, top, right, bottom).filter(
      (index) => this.boxes[index].x < right && this.boxes[index].y < bottom && isWithin(index, 1),
    );
    band.cells[column] = around.length > 0 ? { inside, facing } : EMPTY;
    return band.cells[column];
  }

  private within(among: Int32Array, ...box: [number, number, number, number]): Int32Array {
    const chosen = new Int32Array(among.length);
    const count = this.select(among, ...box, chosen);
    return count > 0 ? chosen.slice(0, count) : NONE;
  }

  private select(
    among: Int32Array,
    left: number,
    top: number,
    right: number,
    bottom: number,
    chosen: Int32Array,
  ): number {
    const { edges } = this;
    let count = 0;
    for (let i = 0; i < among.length; i++) {
      const at = 4 * among[i];
      if (edges[at] > right || edges[at + 1] > bottom) continue;
      if (edges[at + 2] >= left && edges[at + 3] >= top) chosen[count++] = among[i];
    }
    return count;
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

function spanOf(cell: number, cells: number): [number, number] {
  return [cell > 0 ? cell * CELL : -Infinity, cell < cells - 1 ? (cell + 1) * CELL : Infinity];
}
