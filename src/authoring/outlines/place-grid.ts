import type { Point } from '../../sim/geometry.ts';

const COLUMNS = 1 << 15;
const AROUND = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * COLUMNS + column));

/** Finds the places near a point by their indices. A full cell forgets its oldest, which bounds the work. */
export class PlaceGrid {
  private readonly cells = new Map<number, number[]>();

  constructor(
    private readonly range: number,
    private readonly mostInCell: number,
  ) {}

  add(point: Point, index: number): void {
    const key = this.keyOf(point);
    const cell = this.cells.get(key);
    if (!cell) this.cells.set(key, [index]);
    else if (cell.push(index) > this.mostInCell) cell.shift();
  }

  /** Visits those within the range, and some that are further. */
  near(point: Point, visit: (index: number) => void): void {
    const key = this.keyOf(point);
    for (const offset of AROUND) {
      const cell = this.cells.get(key + offset);
      if (cell) for (const index of cell) visit(index);
    }
  }

  private keyOf({ x, y }: Point): number {
    return Math.floor(y / this.range) * COLUMNS + Math.floor(x / this.range);
  }
}
