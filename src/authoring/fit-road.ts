// Finds a road with few points that keeps close to a line: a stroke, an outline or a list of waypoints.

import { LIMITS } from '../formats/limits.ts';
import { PLAIN_ROAD } from '../formats/road-file.ts';
import type { Point } from '../sim/geometry.ts';
import type { Road } from '../sim/road.ts';
import { type Stray, straysOf } from './road-stray.ts';

export interface Fit {
  closed: boolean;
  /** Units by which the road may stray from the line. */
  tolerance: number;
  /** For places that have no width of their own. */
  width: number;
}

/** In tolerances. Moving its neighbours will not make up for a point whose loss costs more. */
const HOPELESS = 8;
/** The shares of a span by which a point is tried along it. */
const MOVES = [0.4, 0.2, 0.1, 0.04];

/** `line` should have a place every few units. The road begins at its first, and has whole numbers. */
export function fitRoad(line: readonly (Point & { width?: number })[], fit: Fit): Road {
  const { closed, tolerance } = fit;
  const places = line.map(({ x, y, width = fit.width }) => ({ x, y, width }));
  const fitting = new Fitting(closed, tolerance, (chosen, spans) =>
    straysOf(places, chosen, closed, spans),
  );
  fitting.grow(line.length);
  if (fitting.chosen.length > LIMITS.roadPoints)
    return fitRoad(line, { ...fit, tolerance: 1.5 * tolerance + 1 });
  fitting.prune();
  fitting.prune();
  const points = fitting.chosen.map((index) => {
    const { x, y, width } = places[index];
    return { ...PLAIN_ROAD, x: Math.round(x), y: Math.round(y), width: Math.round(width) };
  });
  return { closed, points };
}

class Fitting {
  /** The indices in the line of the road's points. */
  chosen: number[] = [];
  private places = 0;

  constructor(
    private readonly closed: boolean,
    private readonly tolerance: number,
    private readonly straysOf: (chosen: number[], spans: [number, number]) => Stray[],
  ) {}

  private get spans(): number {
    return this.chosen.length - (this.closed ? 0 : 1);
  }

  /** Adds points where the road strays most, until it is close everywhere or has too many. */
  grow(places: number): void {
    this.places = places;
    const shares = this.closed ? [0, 1 / 3, 2 / 3] : [0, 1];
    this.chosen = shares.map((share) => Math.round(share * (places - 1)));
    while (this.chosen.length <= LIMITS.roadPoints) {
      const strays = this.straysOf(this.chosen, [0, this.spans - 1]);
      // A new point reshapes the spans beside its own, so those wait for the next round.
      const added = strays.filter(
        ({ gap }, span) =>
          gap > this.tolerance &&
          gap >= (strays[span - 1]?.gap ?? 0) &&
          gap >= (strays[span + 1]?.gap ?? 0),
      );
      if (added.length === 0) return;
      this.chosen = [...this.chosen, ...added.map(({ index }) => index)].sort((a, b) => a - b);
    }
  }

  /** Drops each point that the road can do without, once its neighbours have moved. */
  prune(): void {
    for (let point = 1; point < this.spans && this.spans > (this.closed ? 3 : 1); point++) {
      const before = this.chosen;
      this.chosen = before.toSpliced(point, 1);
      const isWithin = (tolerances: number): boolean =>
        this.gapsOf(point - 6, point + 4).every((gap) => gap <= tolerances * this.tolerance);
      if (isWithin(HOPELESS))
        for (const near of [point - 1, point, point - 2, point + 1, point - 1, point]) {
          if (isWithin(1)) break;
          this.move(near);
        }
      if (isWithin(1)) point--;
      else this.chosen = before;
    }
  }

  /** Slides a point along the line, to where the spans round it stray least. */
  private move(point: number): void {
    const { chosen } = this;
    if (point < 1 || point >= this.spans) return;
    const cost = (): number =>
      this.gapsOf(point - 2, point + 1).reduce((sum, gap) => sum + gap * gap * gap, 0);
    let least = cost();
    for (const share of MOVES) {
      const from = chosen[point];
      let best = from;
      for (const neighbour of [chosen[point - 1], chosen[point + 1] ?? this.places]) {
        chosen[point] = from + Math.round(share * (neighbour - from));
        const tried = chosen[point] === from ? least : cost();
        if (tried < least) [least, best] = [tried, chosen[point]];
      }
      chosen[point] = best;
    }
  }

  private gapsOf(first: number, last: number): number[] {
    return this.straysOf(this.chosen, [first, last]).map(({ gap }) => gap);
  }
}
