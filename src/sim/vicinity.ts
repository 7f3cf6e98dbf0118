import type { Point } from './geometry.ts';
import type { RectFrames } from './rect-frames.ts';

/** Units: enough for the body and one tick's travel at any ordinary speed. */
const VICINITY = 20;

export const CELL_BITS = 6;
/** Units a side: a few car lengths, so a car's surroundings span one to four cells. */
export const CELL = 1 << CELL_BITS;
/** A cell is 16 by 16 spots, each 4 units a side. */
const SPOT_BITS = 2;
const SPOT = 1 << SPOT_BITS;
const SPOTS = CELL >> SPOT_BITS;
/** Units from the middle of a spot to its corner, rounded up. */
const SPOT_RADIUS = 3;

/** Knows how much room there is at each spot, so that most ticks rule every rect out with one look-up. */
export class Vicinity {
  /** For each spot of a cell, the least whole reach at which a rect may be met. Measured on first use. */
  private readonly cells: (Uint8Array | undefined)[];

  /** `rectsRound` gives the indices of the rects within `VICINITY` of a cell. */
  constructor(
    private readonly columns: number,
    private readonly rows: number,
    private readonly frames: RectFrames,
    private readonly rectsRound: (column: number, row: number) => Int32Array,
  ) {
    this.cells = new Array(columns * rows).fill(undefined);
  }

  /** True only if no rect is within `reach` whole units, nor an upright one so near along both axes. */
  isClear(point: Point, reach: number): boolean {
    // This also keeps rarer kinds of point from the next line, where they would make V8 allocate.
    if (reach > VICINITY) return false;
    const { x, y } = point;
    const column = x >> CELL_BITS;
    const row = y >> CELL_BITS;
    if (x < 0 || column >= this.columns || y < 0 || row >= this.rows) return false;
    const room = this.cells[row * this.columns + column] ?? this.measure(column, row);
    return (
      room[((y >> SPOT_BITS) & (SPOTS - 1)) * SPOTS + ((x >> SPOT_BITS) & (SPOTS - 1))] > reach
    );
  }

  private measure(column: number, row: number): Uint8Array {
    const { frames } = this;
    const around = this.rectsRound(column, row);
    const room = around.length > 0 ? OPEN.slice() : OPEN;
    this.cells[row * this.columns + column] = room;
    if (around.length > MOST_MEASURED) return room.fill(0);
    for (const index of around) {
      const { x, y, w, h } = frames.boxes[index];
      const isTurned = frames.rects[index].angle;
      const [left, right] = [firstSpot(x, column), spotAfter(x + w, column)];
      for (let line = firstSpot(y, row), end = spotAfter(y + h, row); line < end; line++) {
        const atY = row * CELL + (line + 0.5) * SPOT;
        for (let spot = left; spot < right; spot++) {
          const atX = column * CELL + (spot + 0.5) * SPOT;
          const gap = isTurned
            ? frames.distanceTo(index, atX, atY)
            : Math.max(x - atX, atX - x - w, y - atY, atY - y - h);
          const at = line * SPOTS + spot;
          room[at] = Math.max(0, Math.min(room[at], Math.ceil(gap - SPOT_RADIUS)));
        }
      }
    }
    return room;
  }
}

const OPEN = new Uint8Array(SPOTS * SPOTS).fill(VICINITY + 1);
/** A cell with more rects round it has little room, and is not worth measuring. */
const MOST_MEASURED = 200;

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
