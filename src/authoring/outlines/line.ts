// Lines of places, and the measures that every step of an outline's import takes of them.

import { distance, type Point } from '../../sim/geometry.ts';
import { atan2, clamp, lerp } from '../../sim/maths.ts';
import { boundsOf } from '../bounds.ts';

/** `width` is relative: 1 all along a line that has none. */
export interface Place extends Point {
  width: number;
}

export interface Line {
  places: Place[];
  /** The last place leads back to the first, and does not repeat it. */
  closed: boolean;
}

/** One of a file's lines. `closed` is false where the file does not say. */
export interface Figure extends Line {
  name?: string;
  /** From 0 to 1: how likely a figure of its sort is to be the circuit. */
  weight: number;
}

/** What a reader finds in a file. y grows southwards. */
export interface Outline {
  figures: Figure[];
  /** Otherwise it is a drawing, of no particular size. */
  isInMetres: boolean;
}

export function placeAt({ places, closed }: Line, index: number): Place {
  const count = places.length;
  return places[closed ? ((index % count) + count) % count : clamp(index, 0, count - 1)];
}

export function lengthOf({ places, closed }: Line): number {
  let sum = closed ? distance(places[0], places[places.length - 1]) : 0;
  for (let i = 1; i < places.length; i++) sum += distance(places[i - 1], places[i]);
  return sum;
}

/** The longer side of their box. */
export function extentOf(points: readonly Point[]): number {
  const { w, h } = boundsOf(points);
  return Math.max(w, h);
}

export function between(a: Place, b: Place, share: number): Place {
  return {
    x: lerp(a.x, b.x, share),
    y: lerp(a.y, b.y, share),
    width: lerp(a.width, b.width, share),
  };
}

/** Places on the parabola that leaves `from` towards `corner` and arrives at `to`, both included. */
export function roundedCorner(from: Place, corner: Place, to: Place, steps: number): Place[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    return between(between(from, corner, t), between(corner, to, t), t);
  });
}

/** Radians by which the way from `a` through `b` to `c` turns right. */
export function turnOf(a: Point, b: Point, c: Point): number {
  const ux = b.x - a.x;
  const uy = b.y - a.y;
  const vx = c.x - b.x;
  const vy = c.y - b.y;
  return atan2(ux * vy - uy * vx, ux * vx + uy * vy);
}

export function turnAt(line: Line, index: number): number {
  if (!line.closed && (index <= 0 || index >= line.places.length - 1)) return 0;
  return turnOf(placeAt(line, index - 1), placeAt(line, index), placeAt(line, index + 1));
}

/** The unit vector along the line. */
export function alongAt(line: Line, index: number): Point {
  const before = placeAt(line, index - 1);
  const after = placeAt(line, index + 1);
  const size = distance(before, after) || 1;
  return { x: (after.x - before.x) / size, y: (after.y - before.y) / size };
}

/** How far `point` lies to the right of one who stands at `from` and faces `along`. */
export function rightOf(from: Point, along: Point, point: Point): number {
  return along.x * (point.y - from.y) - along.y * (point.x - from.x);
}

/** Places that are evenly spaced, about `step` apart, from the same first one. */
export function resampled(line: Line, step: number): Line {
  const { closed } = line;
  const total = lengthOf(line);
  const steps = Math.max(3, Math.round(total / step));
  const last = line.places.length - (closed ? 0 : 1);
  const places: Place[] = [];
  let [passed, next] = [0, 1];
  let size = distance(line.places[0], placeAt(line, 1));
  for (let i = 0; i < steps + (closed ? 0 : 1); i++) {
    const wanted = (total * i) / steps;
    while (passed + size < wanted && next < last) {
      passed += size;
      size = distance(line.places[next], placeAt(line, ++next));
    }
    places.push(between(line.places[next - 1], placeAt(line, next), (wanted - passed) / size || 0));
  }
  return { places, closed };
}

/** Each value becomes a weighted mean of those within `reach` places of it. */
export function blurred(values: number[], reach: number, closed: boolean): number[] {
  const count = values.length;
  return values.map((_, i) => {
    let sum = 0;
    for (let by = -reach; by <= reach; by++) {
      const at = closed ? (i + by + reach * count) % count : clamp(i + by, 0, count - 1);
      sum += values[at] * (reach + 1 - Math.abs(by));
    }
    return sum / ((reach + 1) * (reach + 1));
  });
}

export function smoothed({ places, closed }: Line, reach: number): Line {
  const [xs, ys] = (['x', 'y'] as const).map((axis) =>
    blurred(
      places.map((place) => place[axis]),
      reach,
      closed,
    ),
  );
  return { closed, places: places.map(({ width }, i) => ({ x: xs[i], y: ys[i], width })) };
}

export function startingAt({ places, closed }: Line, first: number): Line {
  return { closed, places: [...places.slice(first), ...places.slice(0, first)] };
}

export function median(values: number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
