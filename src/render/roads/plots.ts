// Who may stand where beside a road.

import {
  boundingBox,
  distance,
  distanceToRect,
  distanceToSegment,
  overlaps,
  type Point,
  type Rect,
} from '../../sim/geometry.ts';
import { BARRIER, type CentreLine, type Section } from '../../sim/road.ts';
import { grown } from '../kit/mesh-builder.ts';

/** Units a side. */
export const PLOT = 192;
/** Units from the course up to which a setback is exact. */
export const SURVEYED = 150;
/** More than the plots in a row. */
const PLOTS_A_ROW = 1024;

export interface Circle extends Point {
  radius: number;
}

/** What lies within `SURVEYED` of a plot. */
interface Plot {
  pieces: [Section, Section][];
  rects: Rect[];
}

class Circles {
  private readonly byPlot = new Map<number, Circle[]>();

  add(circle: Circle): void {
    for (const key of keysUnder(circle)) {
      const circles = this.byPlot.get(key) ?? [];
      circles.push(circle);
      this.byPlot.set(key, circles);
    }
  }

  meets(circle: Circle): boolean {
    const crowds = (other: Circle): boolean =>
      distance(circle, other) < circle.radius + other.radius;
    return keysUnder(circle).some((key) => this.byPlot.get(key)?.some(crowds));
  }
}

export class Plots {
  private readonly pieces: [Section, Section][];
  private readonly plots = new Map<number, Plot>();
  private readonly taken = new Circles();
  private readonly clearings = new Circles();

  /** Props keep off the `rects` as they do off the roads. */
  constructor(
    lines: readonly CentreLine[],
    private readonly rects: readonly Rect[],
  ) {
    this.pieces = lines.flatMap(({ sections }) =>
      sections.slice(1).map((to, i): [Section, Section] => [sections[i], to]),
    );
  }

  /** Units from the back of the nearest barrier, up to `SURVEYED`; negative on the road. */
  setbackAt({ x, y }: Point): number {
    const { pieces, rects } = this.plotAt(x, y);
    let least = SURVEYED;
    for (const [from, to] of pieces) {
      const side = Number((y - from.y) * from.alongX > (x - from.x) * from.alongY);
      const reach = Math.max(from.walls[side], to.walls[side]) + BARRIER;
      least = Math.min(least, distanceToSegment(from, to, x, y) - reach);
    }
    for (const rect of rects) least = Math.min(least, distanceToRect(rect, x, y));
    return least;
  }

  hasRectWithin({ x, y }: Point, radius: number): boolean {
    return this.rects.some((rect) => distanceToRect(rect, x, y) < radius);
  }

  isFree(circle: Circle): boolean {
    return !this.taken.meets(circle);
  }

  isFreeToPlant(circle: Circle): boolean {
    return this.isFree(circle) && !this.clearings.meets(circle);
  }

  take(circle: Circle): void {
    this.taken.add(circle);
  }

  /** Keeps plants off it. */
  clear(circle: Circle): void {
    this.clearings.add(circle);
  }

  private plotAt(x: number, y: number): Plot {
    const [column, row] = [Math.floor(x / PLOT), Math.floor(y / PLOT)];
    const key = row * PLOTS_A_ROW + column;
    const plot = this.plots.get(key) ?? this.survey(column, row);
    this.plots.set(key, plot);
    return plot;
  }

  private survey(column: number, row: number): Plot {
    const area = grown({ x: column * PLOT, y: row * PLOT, w: PLOT, h: PLOT }, SURVEYED);
    const [x, y] = [(column + 0.5) * PLOT, (row + 0.5) * PLOT];
    return {
      pieces: this.pieces.filter(([from, to]) => {
        const span = to.distance - from.distance;
        const reach = area.w / 2 + Math.max(from.walls[0], from.walls[1]) + BARRIER + 2 * span;
        return Math.abs(from.x - x) < reach && Math.abs(from.y - y) < reach;
      }),
      rects: this.rects.filter((rect) => overlaps(boundingBox(rect), area)),
    };
  }
}

function keysUnder({ x, y, radius }: Circle): number[] {
  const keys: number[] = [];
  for (let row = Math.floor((y - radius) / PLOT); row * PLOT <= y + radius; row++) {
    for (let column = Math.floor((x - radius) / PLOT); column * PLOT <= x + radius; column++)
      keys.push(row * PLOTS_A_ROW + column);
  }
  return keys;
}
