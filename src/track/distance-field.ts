import { boundingBox, distanceToRect, type Rect } from '../sim/geometry.ts';
import { SPACING } from './lattice.ts';
import { CLOSED, HEAVIEST, PLAIN, type Terrain } from './terrain.ts';

// Whole-number steps keep every distance exact, whatever order the questions come in.
const STRAIGHT = 12;
const DIAGONAL = 17;
const COST_PER_UNIT = (STRAIGHT * PLAIN) / SPACING;
/** No step is cheaper, so the nodes of one wave, whose costs are this close, are all final. */
const WAVE = STRAIGHT * PLAIN;
/** More than one step can span. */
const WAVES = Math.ceil((DIAGONAL * HEAVIEST) / WAVE) + 2;
/** Rows by which the costs reach further, at least, when the search comes to their end. */
const LEAST_GROWTH = 16;

/**
 * The length of the cheapest way from any node to a goal, round the walls. It spreads from the goal
 * in waves (Dijkstra's search with buckets), and only as far as each question needs.
 */
export class DistanceField {
  /** Nodes searched from so far. */
  work = 0;
  /** For whole rows, from node `offset` on: the cost plus one, or 0 if not reached. */
  private costs: Int32Array;
  private offset: number;
  /** The nodes still to search from, by wave, in a ring. */
  private readonly waiting = Array.from({ length: WAVES }, (): number[] => []);
  /** How many of each list are current, and their sum. */
  private readonly counts = new Int32Array(WAVES);
  private pending = 0;
  /** `work` at the end of each finished wave. */
  private readonly workByWave: number[] = [];

  constructor(
    private readonly terrain: Terrain,
    private readonly goal: Rect,
  ) {
    const { lattice } = terrain;
    const { columns } = lattice;
    // A thin gate can lie between two lines of nodes, so those just outside it count too.
    const box = boundingBox(goal);
    const first = lattice.nodeAt(box.x, box.y);
    const last = lattice.nodeAt(box.x + box.w, box.y + box.h);
    const left = first % columns;
    const right = last % columns;
    this.offset = first - left;
    this.costs = new Int32Array(last - right + columns - this.offset);
    const width = right - left;
    for (let start = first; start <= last; start += columns) {
      if (goal.angle) {
        for (let node = start; node <= start + width; node++) this.seed(node);
        continue;
      }
      // Every way into the goal crosses its outline, so what lies within is never searched.
      this.costs.fill(1, start - this.offset, start + width + 1 - this.offset);
      const stride = start === first || start + width === last ? 1 : Math.max(1, width);
      for (let node = start; node <= start + width; node += stride) this.seed(node);
    }
  }

  get bytes(): number {
    return this.costs.byteLength + 8 * this.workByWave.length;
  }

  /** Units of open road that the way from an open node is worth; Infinity if there is no way. */
  distance(node: number): number {
    return this.finalCost(node) / COST_PER_UNIT;
  }

  /** The nodes that a new field would search from to answer for this one. */
  effort(node: number): number {
    const wave = Math.floor(this.finalCost(node) / WAVE);
    return wave === Infinity ? this.work : (this.workByWave[wave - 1] ?? 0);
  }

  /** The next node on the cheapest way from an open node; −1 at the goal, or if there is no way. */
  next(node: number): number {
    const { terrain } = this;
    const { neighbours } = terrain.lattice;
    const own = this.finalCost(node);
    if (own === Infinity) return -1;
    for (let i = 0; i < neighbours.length; i++) {
      const neighbour = node + neighbours[i];
      const step = (i < 4 ? STRAIGHT : DIAGONAL) * terrain.weight(node);
      const isOnTheWay = this.cost(neighbour) + step === own;
      if (isOnTheWay && terrain.weight(neighbour) !== CLOSED) return neighbour;
    }
    return -1;
  }

  private seed(node: number): void {
    const { lattice } = this.terrain;
    const gap = distanceToRect(this.goal, lattice.xOf(node), lattice.yOf(node));
    if ((this.goal.angle && gap > SPACING * Math.SQRT1_2) || !lattice.isOpen(node)) return;
    this.costs[node - this.offset] = 1 + Math.round(gap * COST_PER_UNIT);
    this.waiting[0][this.counts[0]++] = node;
    this.pending++;
  }

  private finalCost(node: number): number {
    while (this.pending > 0 && this.cost(node) >= (this.workByWave.length + 1) * WAVE)
      this.spread();
    return this.cost(node);
  }

  private cost(node: number): number {
    const at = node - this.offset;
    return at >= 0 && at < this.costs.length && this.costs[at] > 0 ? this.costs[at] - 1 : Infinity;
  }

  /** Searches from every node of the next wave. */
  private spread(): void {
    const { terrain, waiting, counts } = this;
    const { weights } = terrain;
    const { neighbours, columns } = terrain.lattice;
    const wave = this.workByWave.length;
    const nodes = waiting[wave % WAVES];
    const count = counts[wave % WAVES];
    let { costs, offset } = this;
    for (let n = 0; n < count; n++) {
      const node = nodes[n];
      const own = costs[node - offset];
      // It has since been reached more cheaply, and searched from in an earlier wave.
      if (own <= wave * WAVE) continue;
      if (node - columns < offset || node + columns >= offset + costs.length) {
        this.makeRoomRound(node);
        ({ costs, offset } = this);
      }
      this.work++;
      for (let i = 0; i < 8; i++) {
        const neighbour = node + neighbours[i];
        const known = costs[neighbour - offset];
        if (known !== 0 && known <= own + WAVE) continue;
        const weight = weights[neighbour] || terrain.weight(neighbour);
        const cost = own + (i < 4 ? STRAIGHT : DIAGONAL) * weight;
        if (weight === CLOSED || (known !== 0 && known <= cost)) continue;
        costs[neighbour - offset] = cost;
        const due = ((cost - 1) / WAVE) | 0;
        if (known !== 0 && known <= (due + 1) * WAVE) continue;
        waiting[due % WAVES][counts[due % WAVES]++] = neighbour;
        this.pending++;
      }
    }
    this.pending -= count;
    counts[wave % WAVES] = 0;
    this.workByWave.push(this.work);
  }

  /** Doubles the rows that have costs, towards a node in the first or last of them. */
  private makeRoomRound(node: number): void {
    const { costs, offset, terrain } = this;
    const { columns } = terrain.lattice;
    const growth = Math.max(costs.length, LEAST_GROWTH * columns);
    const end = offset + costs.length;
    this.offset = node - columns < offset ? Math.max(0, offset - growth) : offset;
    const newEnd = node + columns >= end ? Math.min(terrain.weights.length, end + growth) : end;
    this.costs = new Int32Array(newEnd - this.offset);
    this.costs.set(costs, offset - this.offset);
  }
}
