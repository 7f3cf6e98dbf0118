// Turns a drag of the pointer into the road that it meant.

import { distance, type Point } from '../sim/geometry.ts';
import { lerp } from '../sim/maths.ts';
import type { Road } from '../sim/road.ts';
import { fitRoad } from './fit-road.ts';

/** Between samples, and by which the road may stray from them: whichever is more of the two. */
const STEP = { units: 6, pixels: 3 };
const TOLERANCE = { units: 7, pixels: 4 };
/** Together they blur over two steps, which takes out a hand's shake and leaves a chicane. */
const SMOOTHING_PASSES = 8;
/** Road widths that a stroke must get from where it began, and within which its ends meet. */
const SHORTEST = 2;
const MEETING = 1.5;
/** An end that is heading home closes a gap of up to these shares of the stroke's length and span. */
const GAP = { length: 0.22, span: 0.5 };
/** The share of a stroke, at each end, that may be cut off where a loop closes. */
const LOOSE = 0.2;

/**
 * A circuit if the stroke comes back near its start, or else a stage; undefined if it is too short.
 * `pixel` is the units that one pixel of the screen covered.
 */
export function freehandRoad(drag: readonly Point[], width: number, pixel = 1): Road | undefined {
  const step = Math.max(STEP.units, STEP.pixels * pixel);
  const line = smoothed(evenlySpaced(drag, step));
  const span = line.reduce((most, point) => Math.max(most, distance(line[0], point)), 0);
  if (span < SHORTEST * width) return undefined;
  const loop = withEndsMet(line, width) ?? (isHeadingHome(line, span) ? line : undefined);
  const tolerance = Math.max(TOLERANCE.units, TOLERANCE.pixels * pixel);
  return fitRoad(loop ?? line, { closed: loop !== undefined, tolerance, width });
}

function evenlySpaced(drag: readonly Point[], step: number): Point[] {
  let last = { x: drag[0].x, y: drag[0].y };
  const points = [last];
  for (const point of drag) {
    for (let gap = distance(last, point); gap >= step; gap = distance(last, point)) {
      last = { x: lerp(last.x, point.x, step / gap), y: lerp(last.y, point.y, step / gap) };
      points.push(last);
    }
  }
  return points;
}

/** The ends stay where they are. */
function smoothed(points: Point[]): Point[] {
  let line = points;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    line = line.map((point, i, all) => {
      const [a, b] = [all[i - 1], all[i + 1]];
      return a && b
        ? { x: (a.x + 2 * point.x + b.x) / 4, y: (a.y + 2 * point.y + b.y) / 4 }
        : point;
    });
  }
  return line;
}

/** The loop without its loose ends, if they meet or cross. */
function withEndsMet(line: Point[], width: number): Point[] | undefined {
  const loose = Math.ceil(line.length * LOOSE);
  const nearest = (from: number, to: Point): number => {
    let best = from;
    for (let i = from; i < from + loose; i++)
      if (distance(line[i], to) < distance(line[best], to)) best = i;
    return best;
  };
  let end = nearest(line.length - loose, line[0]);
  const begin = nearest(0, line[end]);
  if (distance(line[begin], line[end]) > MEETING * width) return undefined;
  // Ends that pass each other need room to swing into line, or the joint would be a kink.
  const [from, to] = [line[begin], line[begin + 2]];
  const aside =
    ((line[end].x - from.x) * (to.y - from.y) - (line[end].y - from.y) * (to.x - from.x)) /
    distance(from, to);
  const room = width / 2 + 3 * Math.abs(aside);
  const earliest = end - loose / 2;
  while (end > earliest && distance(line[begin], line[end]) < room) end--;
  return line.slice(begin, end + 1);
}

function isHeadingHome(line: Point[], span: number): boolean {
  const [first, last] = [line[0], line[line.length - 1]];
  const length = line.reduce((sum, point, i) => sum + distance(point, line[i - 1] ?? point), 0);
  const gap = distance(first, last);
  const earlier = line[Math.floor(0.95 * (line.length - 1))];
  return gap <= Math.min(GAP.length * length, GAP.span * span) && gap < distance(first, earlier);
}
