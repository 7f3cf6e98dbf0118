import { distance, distanceToSegment, type Point } from '../sim/geometry.ts';
import { lerp } from '../sim/maths.ts';

/** The middle of a road, as straight lines between corners. */
export interface Outline {
  corners: Point[];
  /** Whether a last line joins the last corner to the first. */
  isLoop: boolean;
}

/** Road widths by which the hand may wander without making a corner. */
const WOBBLE = 0.3;
/** A line with less slope than this, about 17°, was meant to run along an axis. */
const LEVEL_SLOPE = 0.3;
/** Ends meet if they are within so many road widths, or within this share of the stroke's length. */
const MEETING_WIDTHS = 1.5;
const MEETING_SHARE = 0.06;
/** The share of a stroke, at each end, that may overshoot the place where a loop closes. */
const OVERSHOOT = 0.2;

/** What a pointer's drag was meant to be. It needs at least one point. */
export function outlineOf(drag: readonly Point[], width: number): Outline {
  const step = width / 3;
  const points = evenlySpaced(drag, step);
  const loop = closed(
    points,
    Math.max(MEETING_WIDTHS * width, MEETING_SHARE * points.length * step),
  );
  const corners = simplified(loop ? [...loop, loop[0]] : points, WOBBLE * width);
  const outline = { corners: loop ? corners.slice(0, -1) : corners, isLoop: loop !== undefined };
  level(outline, 'x', 'y');
  level(outline, 'y', 'x');
  return outline;
}

/** Points `step` apart. Jitter smaller than that is lost. */
function evenlySpaced(drag: readonly Point[], step: number): Point[] {
  let last = drag[0];
  const points = [last];
  for (const point of drag) {
    for (let gap = distance(last, point); gap >= step; gap = distance(last, point)) {
      last = { x: lerp(last.x, point.x, step / gap), y: lerp(last.y, point.y, step / gap) };
      points.push(last);
    }
  }
  return [...points, drag[drag.length - 1]];
}

/** The loop without its loose ends, if the stroke goes away and comes back. */
function closed(points: Point[], near: number): Point[] | undefined {
  const [first, last] = [points[0], points[points.length - 1]];
  if (points.every((point) => distance(first, point) <= near)) return undefined;
  const loose = Math.ceil(points.length * OVERSHOOT);
  const nearest = (from: number, to: Point): number => {
    let best = from;
    for (let i = from; i < from + loose; i++) {
      if (distance(points[i], to) < distance(points[best], to)) best = i;
    }
    return best;
  };
  const end = nearest(points.length - loose, first);
  const begin = nearest(0, points[end]);
  const meets = distance(first, last) <= near || distance(points[begin], points[end]) <= near / 2;
  return meets ? points.slice(begin, end + 1) : undefined;
}

/** Douglas and Peucker's method: keeps the point furthest from each line until all are near one. */
function simplified(points: Point[], tolerance: number): Point[] {
  const kept = new Set([0, points.length - 1]);
  const lines = [[0, points.length - 1]];
  for (const [from, to] of lines) {
    let [furthest, most] = [-1, tolerance];
    for (let i = from + 1; i < to; i++) {
      const off = distanceToSegment(points[from], points[to], points[i].x, points[i].y);
      if (off > most) [furthest, most] = [i, off];
    }
    if (furthest < 0) continue;
    kept.add(furthest);
    lines.push([from, furthest], [furthest, to]);
  }
  return points.filter((_, index) => kept.has(index)).map(({ x, y }) => ({ x, y }));
}

/** Puts each chain of lines that nearly run along an axis exactly on one line, at their mean. */
function level({ corners, isLoop }: Outline, along: keyof Point, across: keyof Point): void {
  const runOf = (a: Point, b: Point): number => b[along] - a[along];
  const chains: Point[][] = [];
  const continues = (chain: Point[], to: Point): boolean => {
    const from = chain[chain.length - 1];
    const turnsBack = runOf(chain[0], from) * runOf(from, to) < 0;
    return (
      !turnsBack && Math.abs(to[across] - from[across]) < LEVEL_SLOPE * Math.abs(runOf(from, to))
    );
  };
  for (const [index, corner] of (isLoop ? [...corners, corners[0]] : corners).entries()) {
    const chain = chains[chains.length - 1];
    if (index > 0 && continues(chain, corner)) chain.push(corner);
    else chains.push([corner]);
  }
  if (isLoop && chains.length > 1) chains[0].unshift(...(chains.pop() as Point[]).slice(0, -1));
  for (const chain of chains) {
    let [sum, weight] = [0, 0];
    for (let i = 1; i < chain.length; i++) {
      const run = Math.abs(runOf(chain[i - 1], chain[i]));
      sum += (run * (chain[i - 1][across] + chain[i][across])) / 2;
      weight += run;
    }
    if (weight > 0) for (const corner of chain) corner[across] = sum / weight;
  }
}
