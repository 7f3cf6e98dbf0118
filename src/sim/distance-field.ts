import FlatQueue from 'flatqueue';
import { distanceToRect, type Rect } from './geometry.ts';
import { type Lattice, SPACING } from './lattice.ts';

/** What it costs to be at a node: a whole number, `PLAIN` or more. */
export type Weight = (node: number) => number;

/** The weight of open road. */
export const PLAIN = 10;

// Whole-number steps keep every distance exact, whatever order the questions come in.
const STRAIGHT = 12;
const DIAGONAL = 17;
const COST_PER_UNIT = (STRAIGHT * PLAIN) / SPACING;
const PAGE_BITS = 8;
const UNSEEN = 0x7fffffff;

/**
 * The length of the cheapest way from any node to a goal, round the walls. It is an A* search from
 * the goal towards `focus` that resumes only as far as each question needs, so its time and memory
 * follow the stretch of track in use rather than the size of the ground.
 */
export class DistanceField {
  private readonly pages: (Int32Array | undefined)[];
  private readonly frontier = new FlatQueue<number>();

  constructor(
    private readonly lattice: Lattice,
    goal: Rect,
    private readonly focus: number,
    private readonly weight: Weight,
  ) {
    this.pages = new Array(((lattice.columns * lattice.rows) >> PAGE_BITS) + 1).fill(undefined);
    // A thin gate can lie between two lines of nodes, so those just outside it count too.
    const first = lattice.nodeAt(goal.x, goal.y);
    const last = lattice.nodeAt(goal.x + goal.w, goal.y + goal.h);
    const width = (last - first) % lattice.columns;
    for (let rowStart = first; rowStart <= last; rowStart += lattice.columns) {
      for (let node = rowStart; node <= rowStart + width; node++) {
        if (!lattice.isOpen(node)) continue;
        const gap = distanceToRect(goal, lattice.xOf(node), lattice.yOf(node));
        this.offer(node, Math.round(gap * COST_PER_UNIT));
      }
    }
  }

  /** Units of open road that the way from an open node is worth; Infinity if there is no way. */
  distance(node: number): number {
    const cost = this.settledCost(node);
    return cost === UNSEEN ? Infinity : cost / COST_PER_UNIT;
  }

  /** The next node on the cheapest way from an open node; −1 at the goal, or if there is no way. */
  next(node: number): number {
    const { lattice } = this;
    const own = this.settledCost(node);
    if (own === UNSEEN) return -1;
    for (let i = 0; i < lattice.neighbours.length; i++) {
      const neighbour = node + lattice.neighbours[i];
      if (!lattice.isOpen(neighbour)) continue;
      if (this.settledCost(neighbour) + this.stepCost(i, node) === own) return neighbour;
    }
    return -1;
  }

  private settledCost(node: number): number {
    const { frontier } = this;
    const estimate = this.estimate(node);
    while (frontier.length > 0 && (frontier.peekValue() as number) < this.cost(node) + estimate) {
      const priority = frontier.peekValue();
      const reached = frontier.pop() as number;
      const cost = this.cost(reached);
      if (priority === cost + this.estimate(reached)) this.expand(reached, cost);
    }
    return this.cost(node);
  }

  private expand(node: number, cost: number): void {
    const { lattice } = this;
    for (let i = 0; i < lattice.neighbours.length; i++) {
      const neighbour = node + lattice.neighbours[i];
      if (this.cost(neighbour) > cost && lattice.isOpen(neighbour)) {
        this.offer(neighbour, cost + this.stepCost(i, neighbour));
      }
    }
  }

  private offer(node: number, cost: number): void {
    if (cost >= this.cost(node)) return;
    const page = this.pages[node >> PAGE_BITS] ?? new Int32Array(1 << PAGE_BITS).fill(UNSEEN);
    this.pages[node >> PAGE_BITS] = page;
    page[node & ((1 << PAGE_BITS) - 1)] = cost;
    this.frontier.push(node, cost + this.estimate(node));
  }

  private cost(node: number): number {
    return this.pages[node >> PAGE_BITS]?.[node & ((1 << PAGE_BITS) - 1)] ?? UNSEEN;
  }

  private stepCost(neighbourIndex: number, from: number): number {
    return (neighbourIndex < 4 ? STRAIGHT : DIAGONAL) * this.weight(from);
  }

  /** The cost from a node to the focus if there were no walls. */
  private estimate(node: number): number {
    const { lattice, focus } = this;
    const across = Math.abs(lattice.xOf(node) - lattice.xOf(focus)) / SPACING;
    const down = Math.abs(lattice.yOf(node) - lattice.yOf(focus)) / SPACING;
    const diagonals = Math.min(across, down);
    return (diagonals * DIAGONAL + (across + down - 2 * diagonals) * STRAIGHT) * PLAIN;
  }
}
