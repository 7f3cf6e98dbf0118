import { boundingBox, distanceToRect, type Point, type Rect } from './geometry.ts';

/** Units: enough for the body and one tick's travel at any ordinary speed. */
export const VICINITY = 20;

export const CELL_BITS = 6;
/** Units a side: a few car lengths, so a car's surroundings span one to four cells. */
export const CELL = 1 << CELL_BITS;
/** A cell is 8 by 8 spots, each 8 units a side, so one row of its spots is one byte. */
const SPOT_BITS = 3;
const SPOTS = CELL >> SPOT_BITS;

/** Marks the ground far from any rect, so that most ticks rule them all out with one look-up. */
export class Vicinity {
  private readonly clear: Uint8Array;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.clear = new Uint8Array(columns * rows * SPOTS);
  }

  /** True only if the point's cell is marked, with no rect within `VICINITY`. */
  isClear({ x, y }: Point): boolean {
    const column = x >> CELL_BITS;
    const row = y >> SPOT_BITS;
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows * SPOTS) return false;
    return ((this.clear[row * this.columns + column] >> ((x >> SPOT_BITS) & (SPOTS - 1))) & 1) > 0;
  }

  /** Marks one cell, given the indices of the rects round it. */
  mark(column: number, row: number, rects: readonly Rect[], around: Int32Array): void {
    const { clear, columns } = this;
    const first = row * SPOTS * columns + column;
    for (let line = 0; line < SPOTS; line++) clear[first + line * columns] = 0xff;
    for (const index of around) {
      const rect = rects[index];
      const { x, y, w, h } = boundingBox(rect);
      const near = (1 << spotAfter(x + w, column)) - (1 << firstSpot(x, column));
      for (let line = firstSpot(y, row); line < spotAfter(y + h, row); line++) {
        const at = first + line * columns;
        clear[at] &= ~(rect.angle ? spotsNear(rect, near & clear[at], column, row, line) : near);
      }
    }
  }
}

/** Those of a line's spots, as bits, that are near a turned rect and not only near its box. */
function spotsNear(rect: Rect, spots: number, column: number, row: number, line: number): number {
  const side = 1 << SPOT_BITS;
  const y = row * CELL + (line + 0.5) * side;
  let near = 0;
  for (let spot = 0; spot < SPOTS; spot++) {
    const x = column * CELL + (spot + 0.5) * side;
    if (spots & (1 << spot) && distanceToRect(rect, x, y) < VICINITY + side) near |= 1 << spot;
  }
  return near;
}

// The extra unit allows for rounding towards zero.

function firstSpot(edge: number, cell: number): number {
  return withinCell((edge - VICINITY - 1) >> SPOT_BITS, cell);
}

function spotAfter(edge: number, cell: number): number {
  return withinCell(((edge + VICINITY + 1) >> SPOT_BITS) + 1, cell);
}

function withinCell(spot: number, cell: number): number {
  return Math.max(0, Math.min(spot - cell * SPOTS, SPOTS));
}
