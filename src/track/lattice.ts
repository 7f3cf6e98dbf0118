import { HALF_WIDTH } from '../sim/car.ts';
import type { Point, Size } from '../sim/geometry.ts';
import { clamp, length } from '../sim/maths.ts';
import { clearanceAt, type Walls } from '../sim/walls.ts';

/** Units between nodes: any gap of 16 units has a line of open nodes through it. */
export const SPACING = 4;
/** Units; walls further off than this are not measured. */
export const MAX_CLEARANCE = 30;

/** Points spread evenly over the ground, each of which knows its distance to the nearest wall. */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** What to add to an open node to get its neighbours: four straight, then four diagonal. */
  readonly neighbours: readonly number[];
  /** Whole units plus one, measured on first use; 0 until then. */
  private readonly clearances: Uint8Array;

  constructor(
    private readonly walls: Walls,
    size: Size,
  ) {
    const columns = Math.floor(size.w / SPACING) + 1;
    this.columns = columns;
    this.rows = Math.floor(size.h / SPACING) + 1;
    this.neighbours = [
      1,
      columns,
      -1,
      -columns,
      columns + 1,
      columns - 1,
      -columns - 1,
      1 - columns,
    ];
    this.clearances = new Uint8Array(columns * this.rows);
  }

  xOf(node: number): number {
    return (node % this.columns) * SPACING;
  }

  yOf(node: number): number {
    return Math.floor(node / this.columns) * SPACING;
  }

  pointOf(node: number): Point {
    return { x: this.xOf(node), y: this.yOf(node) };
  }

  nodeAt(x: number, y: number): number {
    const column = clamp(Math.round(x / SPACING), 0, this.columns - 1);
    return clamp(Math.round(y / SPACING), 0, this.rows - 1) * this.columns + column;
  }

  /** Whole units to the nearest wall, up to `MAX_CLEARANCE`. */
  clearance(node: number): number {
    this.clearances[node] ||=
      1 + Math.floor(clearanceAt(this.walls, this.xOf(node), this.yOf(node), MAX_CLEARANCE));
    return this.clearances[node] - 1;
  }

  /** Whether a car's centre can be here. The ground's edge is a wall, so no border node is open. */
  isOpen(node: number): boolean {
    return this.clearance(node) >= HALF_WIDTH;
  }

  /** The nearest open node, too near for a wall to lie between it and a car; −1 if there is none. */
  openNodeNear(x: number, y: number): number {
    const nearest = this.nodeAt(x, y);
    if (this.isOpen(nearest)) return nearest;
    let best = -1;
    let bestGap = Infinity;
    for (let around = 0; around < 9; around++) {
      const column = (around % 3) - 1;
      const row = Math.floor(around / 3) - 1;
      const node = this.nodeAt(x + column * SPACING, y + row * SPACING);
      const gap = length(this.xOf(node) - x, this.yOf(node) - y);
      if (gap < bestGap && this.isOpen(node)) {
        best = node;
        bestGap = gap;
      }
    }
    return best;
  }
}
