import { HALF_WIDTH } from '../sim/car.ts';
import { type Lattice, MAX_CLEARANCE } from './lattice.ts';

/** The weight of open road. */
export const PLAIN = 10;
/** The weight of a node where no car can be. */
export const CLOSED = 0xff;
export const HEAVIEST = 3 * PLAIN;

/** What it costs to be at each node of a lattice. */
export class Terrain {
  /** 0 until measured. */
  readonly weights: Uint8Array;

  /** `weigh` gives an open node a whole number from `PLAIN` to `HEAVIEST`. */
  constructor(
    readonly lattice: Lattice,
    private readonly weigh: (node: number) => number,
  ) {
    this.weights = new Uint8Array(lattice.columns * lattice.rows);
  }

  weight(node: number): number {
    this.weights[node] ||= this.lattice.isOpen(node) ? this.weigh(node) : CLOSED;
    return this.weights[node];
  }
}

/** From 0, far from any wall, to 1 where a car would touch one. */
export function closenessAt(lattice: Lattice, node: number): number {
  return (MAX_CLEARANCE - lattice.clearance(node)) / (MAX_CLEARANCE - HALF_WIDTH);
}
