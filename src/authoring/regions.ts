import { HALF_WIDTH } from '../sim/car.ts';
import type { Point, Rect, Size } from '../sim/geometry.ts';

/** A stretch of one row, from left to right. */
interface Span {
  left: number;
  right: number;
}

interface Run extends Span {
  id: number;
}

/** Units that the car's centre keeps from a wall, less a hair so that a gap of 12 stays open. */
const RADIUS = HALF_WIDTH - 1e-3;

/**
 * The separate parts of the ground on which a car's centre could be. The car is taken for the disc
 * inside its body, and each row, one unit high, is open wherever any of its height is. Both err
 * towards open, so two places in different regions are certainly out of each other's reach.
 */
export class Regions {
  /** Row `y` reaches half a unit either side of `y`. Rows that are alike share one list. */
  private readonly rows: Run[][] = [];
  /** A union-find forest over the runs. */
  private readonly parents: number[] = [];

  /** `solids` include the ground's edges, and are sorted by `x`. */
  constructor(solids: readonly Rect[], size: Size) {
    const count = Math.ceil(size.h) + 1;
    const arrivals = Array.from({ length: count }, (): Rect[] => []);
    const changes = new Uint8Array(count);
    for (const solid of solids) {
      arrivals[Math.max(0, Math.floor(solid.y - HALF_WIDTH))]?.push(solid);
      for (const edge of [solid.y - HALF_WIDTH, solid.y + solid.h]) {
        changes.fill(1, Math.max(0, edge - 1), Math.max(0, edge + HALF_WIDTH + 3));
      }
    }
    let active: Rect[] = [];
    let runs: Run[] = [];
    for (let y = 0; y < count; y++) {
      if (arrivals[y].length > 0) {
        active = active.filter((solid) => solid.y + solid.h + HALF_WIDTH > y).concat(arrivals[y]);
        active.sort((a, b) => a.x - b.x);
      }
      if (changes[y]) runs = this.runsBetween(blockedSpans(active, y), runs, size.w);
      this.rows.push(runs);
    }
  }

  /** The regions that reach into a rect. */
  within({ x, y, w, h }: Rect): Set<number> {
    const found = new Set<number>();
    const first = Math.max(0, Math.round(y));
    const last = Math.min(this.rows.length - 1, Math.round(y + h));
    for (let row = first; row <= last; row++) {
      if (row > first && this.rows[row] === this.rows[row - 1]) continue;
      for (const { left, right, id } of this.rows[row]) {
        if (left > x + w) break;
        if (right >= x) found.add(this.rootOf(id));
      }
    }
    return found;
  }

  /** Undefined where there is no room for a car. */
  at({ x, y }: Point): number | undefined {
    const [region] = this.within({ x, y, w: 0, h: 0 });
    return region;
  }

  /** The open runs of a row, each joined to those that it meets in the row above. */
  private runsBetween(blocked: Span[], above: Run[], groundWidth: number): Run[] {
    const runs: Run[] = [];
    let first = 0;
    for (let i = 0; i <= blocked.length; i++) {
      const left = i > 0 ? Math.max(0, blocked[i - 1].right) : 0;
      const right = Math.min(groundWidth, blocked[i]?.left ?? groundWidth);
      if (left >= right) continue;
      while (first < above.length && above[first].right < left) first++;
      let id = -1;
      for (let k = first; k < above.length && above[k].left <= right; k++) {
        const root = this.rootOf(above[k].id);
        if (id < 0) id = root;
        else this.parents[root] = id;
      }
      if (id < 0) id = this.parents.push(this.parents.length) - 1;
      runs.push({ left, right, id });
    }
    return runs;
  }

  private rootOf(id: number): number {
    const { parents } = this;
    let at = id;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}

/** Where the whole height of a row is too near a solid, as spans that are apart and in order. */
function blockedSpans(solids: readonly Rect[], row: number): Span[] {
  const spans: Span[] = [];
  for (const { x, y, w, h } of solids) {
    const furthest = Math.max(0, y - (row - 0.5), row + 0.5 - (y + h));
    if (furthest >= RADIUS) continue;
    const reach = Math.sqrt(RADIUS * RADIUS - furthest * furthest);
    let left = x - reach;
    let right = x + w + reach;
    while (spans.length > 0 && spans[spans.length - 1].right >= left) {
      const joined = spans.pop() as Span;
      left = Math.min(left, joined.left);
      right = Math.max(right, joined.right);
    }
    spans.push({ left, right });
  }
  return spans;
}
