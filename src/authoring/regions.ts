import { HALF_WIDTH } from '../sim/car.ts';
import type { Point, Rect, Size } from '../sim/geometry.ts';
import { DisjointSets } from './disjoint-sets.ts';
import { GrownRect } from './grown-rect.ts';

/** The open runs of a row from left to right, as three numbers each: left, right and id. */
type Row = number[];

interface Solid {
  index: number;
  shape: GrownRect;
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
  private readonly rows: Row[] = [];
  private readonly runs = new DisjointSets();
  private readonly clumps: DisjointSets;

  /** `solids` include the ground's edges. */
  constructor(
    private readonly solids: readonly Rect[],
    size: Size,
  ) {
    this.clumps = new DisjointSets(solids.length);
    const count = Math.ceil(size.h) + 1;
    const arrivals = Array.from({ length: count }, (): Solid[] => []);
    const changes = new Uint8Array(count);
    const change = (from: number, to: number): void =>
      void changes.fill(1, Math.max(0, from - 1), Math.max(0, to + 3));
    solids.forEach((solid, index) => {
      const shape = new GrownRect(solid, RADIUS);
      const { top, bottom } = shape;
      arrivals[Math.max(0, Math.floor(top))]?.push({ index, shape });
      change(top, shape.isUpright ? top + RADIUS : bottom);
      change(bottom - RADIUS, bottom);
    });
    const active: Solid[] = [];
    let row: Row = [];
    for (let y = 0; y < count; y++) {
      for (const solid of arrivals[y]) active.push(solid);
      if (changes[y]) row = this.runsBetween(advance(active, y), row, size.w);
      this.rows.push(row);
    }
  }

  /** The regions that reach into a rect. The search ends as soon as it finds `wanted`. */
  within(rect: Rect, wanted?: number): Set<number> {
    const found = new Set<number>();
    const shape = new GrownRect(rect, 0);
    const first = Math.max(0, Math.round(shape.top));
    const last = Math.min(this.rows.length - 1, Math.round(shape.bottom));
    for (let y = first; y <= last && !found.has(wanted ?? -1); y++) {
      const row = this.rows[y];
      if (shape.isUpright && y > first && row === this.rows[y - 1]) continue;
      shape.cut(y - 0.5, y + 0.5);
      for (let at = 0; at < row.length && row[at] <= shape.right; at += 3) {
        if (row[at + 1] >= shape.left) found.add(this.runs.rootOf(row[at + 2]));
      }
    }
    return found;
  }

  /** Undefined where there is no room for a car. */
  at({ x, y }: Point): number | undefined {
    const [region] = this.within({ x, y, w: 0, h: 0 });
    return region;
  }

  boundsOf(region: number): Rect {
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    this.rows.forEach((row, y) => {
      for (let at = 0; at < row.length; at += 3) {
        if (this.runs.rootOf(row[at + 2]) !== region) continue;
        left = Math.min(left, row[at]);
        right = Math.max(right, row[at + 1]);
        top = Math.min(top, y);
        bottom = y;
      }
    });
    return { x: left, y: top, w: right - left, h: bottom - top };
  }

  /** The solids, in groups that leave no way between their members. */
  get islands(): Rect[][] {
    const islands = this.solids.map((): Rect[] => []);
    for (const [index, solid] of this.solids.entries())
      islands[this.clumps.rootOf(index)].push(solid);
    return islands.filter(({ length }) => length > 0);
  }

  /** The open runs of a row, each joined to those that it meets in the row above. */
  private runsBetween(solids: Solid[], above: Row, groundWidth: number): Row {
    const row: Row = [];
    let first = 0;
    const addRun = (left: number, right: number): void => {
      if (left >= right) return;
      while (first < above.length && above[first + 1] < left) first += 3;
      const id = first < above.length && above[first] <= right ? above[first + 2] : this.runs.add();
      for (let at = first + 3; at < above.length && above[at] <= right; at += 3)
        this.runs.join(id, above[at + 2]);
      row.push(left, right, id);
    };
    let furthest: Solid | undefined;
    let blockedTo = 0;
    for (const solid of solids) {
      const { left, right } = solid.shape;
      if (left >= right) continue;
      if (furthest && left <= blockedTo) this.clumps.join(furthest.index, solid.index);
      addRun(blockedTo, Math.min(left, groundWidth));
      if (right <= blockedTo) continue;
      blockedTo = right;
      furthest = solid;
    }
    addRun(blockedTo, groundWidth);
    return row;
  }
}

/** Moves solids on to a row, and sorts them by insertion, since their order hardly changes. */
function advance(active: Solid[], y: number): Solid[] {
  let kept = 0;
  for (const solid of active) {
    const { shape } = solid;
    if (shape.bottom < y) continue;
    shape.cover(y - 0.5, y + 0.5);
    let at = kept++;
    for (; at > 0 && active[at - 1].shape.left > shape.left; at--) active[at] = active[at - 1];
    active[at] = solid;
  }
  active.length = kept;
  return active;
}
