import type { Point, Rect } from './geometry.ts';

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

  /** True only if the point's cell is marked, with no rect within `VICINITY` along both axes. */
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
      const { x, y, w, h } = rects[index];
      const near = (1 << spotAfter(x + w, column)) - (1 << firstSpot(x, column));
      for (let line = firstSpot(y, row); line < spotAfter(y + h, row); line++) {
        clear[first + line * columns] &= ~near;
      }
    }
  }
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
