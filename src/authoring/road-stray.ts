// How far a road's spans lie from the line that it is fitted to. The curve is that of
// track/roads/curve.ts without its sections, which cost too much for thousands of trials.

import { distance, distanceToSegment, type Point } from '../sim/geometry.ts';
import { clamp, lerp } from '../sim/maths.ts';
import { handleOf, tangentsOf } from '../track/roads/curve.ts';
import type { Place } from './outlines/line.ts';

export interface Stray {
  /** Of the place in the line that is furthest from the road. */
  index: number;
  gap: number;
}

/** The straight pieces that stand for a span. */
const PIECES = { min: 6, max: 32, length: 20 };

/** Units. So near a piece, no other is much nearer. */
const SURE = 20;
/** Points on either side of one that bear on the road's direction there. */
const BEARING = 3;

/** For the spans from `first` to `last`. `chosen` holds the indices in `line` of the road's points. */
export function straysOf(
  line: Place[],
  chosen: number[],
  closed: boolean,
  [first, last]: [number, number],
): Stray[] {
  const count = chosen.length;
  const within = (point: number): number => (closed ? point : clamp(point, 0, count - 1));
  const indexOf = (point: number): number => chosen[(point + 4 * count) % count];
  const from = within(first - BEARING);
  const knots: Point[] = [];
  for (let point = from; point <= within(last + 1 + BEARING); point++)
    knots.push(whole(line[indexOf(point)]));
  const tangents = tangentsOf(knots, false);
  const strays: Stray[] = [];
  for (let span = within(first); span < within(last + 1); span++) {
    const at = span - from;
    const curve = curveOf(knots[at], knots[at + 1], tangents[at], tangents[at + 1]);
    strays.push(strayOf(line, indexOf(span), indexOf(span + 1) || line.length, curve));
  }
  return strays;
}

function strayOf(line: Place[], first: number, last: number, curve: Point[]): Stray {
  const [from, to] = [line[first], line[last % line.length]];
  const pieces = curve.length - 1;
  const worst = { index: first, gap: 0 };
  for (let index = first + 1, piece = 0; index < last; index++) {
    const { x, y, width } = line[index];
    let gap = distanceToSegment(curve[piece], curve[piece + 1], x, y);
    for (; piece + 1 < pieces; piece++) {
      const ahead = distanceToSegment(curve[piece + 1], curve[piece + 2], x, y);
      if (ahead > gap) break;
      gap = ahead;
    }
    // Following the curve may stop short where the line winds, so a new worst is made sure of.
    for (let other = 0; other < pieces && gap > Math.max(worst.gap, SURE); other++) {
      const there = distanceToSegment(curve[other], curve[other + 1], x, y);
      if (there < gap) [gap, piece] = [there, other];
    }
    const t = (index - first) / (last - first);
    gap = Math.max(gap, Math.abs(lerp(from.width, to.width, t * t * (3 - 2 * t)) - width) / 2);
    if (gap > worst.gap) {
      worst.index = index;
      worst.gap = gap;
    }
  }
  return worst;
}

function curveOf(from: Point, to: Point, leaving: Point, arriving: Point): Point[] {
  const [out, back] = [handleOf(from, to, leaving), handleOf(from, to, arriving)];
  const pieces = clamp(Math.ceil(distance(from, to) / PIECES.length), PIECES.min, PIECES.max);
  const curve: Point[] = [];
  for (let piece = 0; piece <= pieces; piece++) {
    const t = piece / pieces;
    const share = t * t * (3 - 2 * t);
    const ahead = 3 * (1 - t) * (1 - t) * t * out;
    const behind = 3 * (1 - t) * t * t * back;
    curve.push({
      x: lerp(from.x, to.x, share) + leaving.x * ahead - arriving.x * behind,
      y: lerp(from.y, to.y, share) + leaving.y * ahead - arriving.y * behind,
    });
  }
  return curve;
}

function whole({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}
