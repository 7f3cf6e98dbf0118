import type { Point, Rect, Size } from '../sim/geometry.ts';
import { clamp } from '../sim/maths.ts';

/** Units of wall that are always left round the edge of the ground, at the least. */
export const BORDER = 10;
/** Units; a wider road is four tiles across rather than two, to keep its steps from growing. */
const WIDEST_TWO_TILE_ROAD = 100;
/** Units thick from which the scenery plants a wall as infield; a thinner one is bare concrete. */
const PLANTED_WALL = 44;
const SIDES = [
  ['x', 'w'],
  ['y', 'h'],
] as const;

/**
 * The ground as square tiles, each road or wall, inside a border. Every edge of a road lies on the
 * tiles, so there are no slivers. A place on it is a node: the corner at which four tiles meet.
 */
export class Paving {
  /** Units a side. */
  readonly tile: number;
  /** Tiles from the middle of a road to its edge. */
  readonly half: number;
  /** The border counts as the first and last of each. */
  readonly columns: number;
  readonly rows: number;
  private readonly origin: Point;
  private readonly road: Uint8Array;

  constructor(
    width: number,
    private readonly size: Size,
  ) {
    this.half = width > WIDEST_TWO_TILE_ROAD ? 2 : 1;
    this.tile = Math.round(width / (2 * this.half));
    const tilesIn = (side: number): number =>
      Math.max(0, Math.floor((side - 2 * BORDER) / this.tile));
    // A multiple of the border, so that roads of round widths lie on round numbers.
    const originOf = (side: number): number =>
      BORDER * Math.floor((side - tilesIn(side) * this.tile) / 2 / BORDER) - this.tile;
    this.columns = tilesIn(size.w) + 2;
    this.rows = tilesIn(size.h) + 2;
    this.origin = { x: originOf(size.w), y: originOf(size.h) };
    this.road = new Uint8Array(this.columns * this.rows);
  }

  /** The nearest node that has `reach` tiles on every side of it. */
  nodeAt({ x, y }: Point, reach: number = this.half): Point {
    const { origin, tile } = this;
    return {
      x: clamp(Math.round((x - origin.x) / tile), 1 + reach, this.columns - 1 - reach),
      y: clamp(Math.round((y - origin.y) / tile), 1 + reach, this.rows - 1 - reach),
    };
  }

  pointOf({ x, y }: Point): Point {
    const { origin, tile, size } = this;
    return {
      x: x <= 0 ? 0 : x >= this.columns ? size.w : origin.x + x * tile,
      y: y <= 0 ? 0 : y >= this.rows ? size.h : origin.y + y * tile,
    };
  }

  /** From tiles to units. */
  rectOf({ x, y, w, h }: Rect): Rect {
    const from = this.pointOf({ x, y });
    const to = this.pointOf({ x: x + w, y: y + h });
    return { ...from, w: to.x - from.x, h: to.y - from.y };
  }

  /** Makes road of the square round a node, short of the border. */
  pave({ x, y }: Point, reach: number = this.half): void {
    const [left, right] = [Math.max(1, x - reach), Math.min(this.columns - 1, x + reach)];
    for (let row = Math.max(1, y - reach); row < Math.min(this.rows - 1, y + reach); row++) {
      this.road.fill(1, row * this.columns + left, row * this.columns + right);
    }
  }

  isRoad({ x, y }: Point): boolean {
    return this.road[y * this.columns + x] === 1;
  }

  /** All that is not road: from each tile still uncovered, the largest rect that fits. */
  walls(): Rect[] {
    const { columns, rows } = this;
    const taken = this.road.slice();
    const walls: Rect[] = [];
    for (let at = taken.indexOf(0); at >= 0; at = taken.indexOf(0, at)) {
      const best = { x: at % columns, y: Math.floor(at / columns), w: 0, h: 0 };
      for (let h = 1, widest = columns - best.x; best.y + h <= rows && widest > 0; h++) {
        let w = 0;
        while (w < widest && !taken[at + (h - 1) * columns + w]) w++;
        widest = w;
        if (w * h > best.w * best.h) Object.assign(best, { w, h });
      }
      for (let h = 0; h < best.h; h++) taken.fill(1, at + h * columns, at + h * columns + best.w);
      walls.push(this.rectOf(this.thickened(best)));
    }
    return walls;
  }

  /** Grows a thin wall into those beside it, as far as it can without narrowing the road. */
  private thickened(wall: Rect): Rect {
    const grown = { ...wall };
    for (const [axis, side] of SIDES) {
      for (const way of [-1, 1]) {
        while (this.rectOf(grown)[side] < PLANTED_WALL) {
          const next = way < 0 ? grown[axis] - 1 : grown[axis] + grown[side];
          if (!this.isWall({ ...grown, [axis]: next, [side]: 1 })) break;
          grown[axis] = Math.min(grown[axis], next);
          grown[side]++;
        }
      }
    }
    return grown;
  }

  private isWall({ x, y, w, h }: Rect): boolean {
    if (x < 0 || y < 0 || x + w > this.columns || y + h > this.rows) return false;
    for (let at = y * this.columns + x; at < (y + h) * this.columns; at += this.columns) {
      if (this.road.subarray(at, at + w).includes(1)) return false;
    }
    return true;
  }
}
