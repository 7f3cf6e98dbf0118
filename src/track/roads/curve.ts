// A road's points become sections. Saved drives depend on every bit of this folder's results.

import { distance, type Point } from '../../sim/geometry.ts';
import { atan2, clamp, cos, length, lerp, sin, toRadians, wrapAngle } from '../../sim/maths.ts';
import type { CentreLine, Road, RoadPoint, Section } from '../../sim/road.ts';

/** The most that one straight piece is long, in units, and turns. */
const PIECE_LENGTH = 40;
const PIECE_TURN = toRadians(4);
/** A sharper turn between sections is a cusp, round which they fan out on the spot. */
const CUSP_TURN = toRadians(15);
/** Places at which a span is measured, to share it out into pieces. */
const PROBES = 24;
/** How often turns are shared out again, and the weight of sharing by length, which steadies that. */
const SHARING_ROUNDS = 2;
const OWN_TURN = 0.15;
/** Units. A point nearer than this to the one before is a repeat of it. */
const SAME_POINT = 1;
/** Units of straight road before a stage's start, for the grid, and of gravel after its finish, to stop in. */
export const RUN_UP = 160;
export const RUN_OUT = 200;

/** A point's own index goes with it, since repeats are left out. */
type Knot = RoadPoint & { index: number };

/** Undefined for a road with too few distinct points to have a shape. */
export function centreLineOf(road: Road, isRaced = true): CentreLine | undefined {
  const { closed } = road;
  const knots = knotsOf(road);
  if (knots.length < (closed ? 3 : 2)) return undefined;
  const tangents = tangentsOf(knots, closed);
  const sections: Section[] = [];
  for (let i = 0; i < knots.length - (closed ? 0 : 1); i++) {
    const next = (i + 1) % knots.length;
    addSpan(sections, knots[i], knots[next], tangents[i], tangents[next]);
  }
  const end = closed ? 0 : knots.length - 1;
  const last = sections[sections.length - 1];
  add(
    sections,
    sectionAt(knots[end], tangents[end], knots[end].width, closed ? sections[0] : last),
  );
  const total = sections[sections.length - 1].distance;
  if (!closed && isRaced) {
    sections.unshift(...straightOn(sections[0], -RUN_UP).reverse());
    const finish = sections[sections.length - 1];
    const trap: RoadPoint = { ...finish.stretch, surface: 'gravel' };
    sections.push(...straightOn({ ...finish, stretch: trap }, RUN_OUT));
  }
  return { sections, closed, length: total };
}

/** Without a stage's run-up and run-out. */
export function racedSections({ sections, length }: CentreLine): Section[] {
  return sections.filter(({ distance }) => distance >= 0 && distance <= length);
}

/** Radians by which the road turns right from one section to the next. */
export function turnBetween(a: Section, b: Section): number {
  return atan2(
    a.alongX * b.alongY - a.alongY * b.alongX,
    a.alongX * b.alongX + a.alongY * b.alongY,
  );
}

/** The place so many units to the driver's right of a section's centre. */
export function beside({ x, y, alongX, alongY }: Section, right: number): Point {
  return { x: x - alongY * right, y: y + alongX * right };
}

function knotsOf({ points, closed }: Road): Knot[] {
  const knots: Knot[] = [];
  points.forEach((point, index) => {
    if (index === 0 || distance(point, knots[knots.length - 1]) >= SAME_POINT)
      knots.push({ ...point, index });
  });
  while (closed && knots.length > 1 && distance(knots[0], knots[knots.length - 1]) < SAME_POINT)
    knots.pop();
  return knots;
}

/**
 * The turn at each point is shared between the spans on either side of it, in step with what those
 * take at their far ends. So points on a circle give that circle, however they are spaced, and three in
 * a line give a straight.
 */
export function tangentsOf(knots: Point[], closed: boolean): Point[] {
  const count = knots.length;
  const spans = knots.slice(closed ? 0 : 1).map((_, i) => {
    const [from, to] = [knots[i], knots[(i + 1) % count]];
    return { heading: atan2(to.y - from.y, to.x - from.x), size: distance(from, to) };
  });
  const spanAt = (i: number) => spans[closed ? (i + count) % count : clamp(i, 0, count - 2)];
  const turns = knots.map((_, i) => wrapAngle(spanAt(i).heading - spanAt(i - 1).heading));
  /** Of each turn, the share that the span before it takes. */
  const byLength = knots.map((_, i) => spanAt(i - 1).size / (spanAt(i - 1).size + spanAt(i).size));
  let shares = byLength;
  for (let round = 0; round < SHARING_ROUNDS; round++) {
    const known = shares;
    const taken = (i: number, isBefore: boolean): number => {
      const at = (i + count) % count;
      return Math.abs(turns[at]) * (isBefore ? known[at] : 1 - known[at]);
    };
    shares = byLength.map((share, i) => {
      // A stage's first and last spans are arcs, which take as much at one end as at the other.
      const back = !closed && i === 1 ? taken(i, true) : taken(i - 1, false);
      const on = !closed && i === count - 2 ? taken(i, false) : taken(i + 1, true);
      const own = OWN_TURN * Math.abs(turns[i]);
      return own === 0 ? share : (back + own * share) / (back + on + own);
    });
  }
  const tangents = shares.map((share, i) => {
    const heading = spanAt(i - 1).heading + turns[i] * share;
    return unit(cos(heading), sin(heading));
  });
  if (closed || count < 3) return tangents;
  // An end mirrors its neighbour, which makes its span an arc of a circle.
  tangents[0] = mirrored(tangents[1], tangents[0]);
  tangents[count - 1] = mirrored(tangents[count - 2], tangents[count - 1]);
  return tangents;
}

/** The length of a span's Bézier handle along a tangent: what it would be for an arc of a circle. */
export function handleOf(from: Point, to: Point, { x, y }: Point): number {
  const size = distance(from, to);
  if (size === 0) return 0;
  const chord = towards(from, to);
  return (2 * size) / (3 * (1 + Math.max(0, x * chord.x + y * chord.y)));
}

/** A cubic Bézier curve. */
function addSpan(sections: Section[], from: Knot, to: Knot, leaving: Point, arriving: Point): void {
  const chord = towards(from, to);
  const [out, back] = [handleOf(from, to, leaving), handleOf(from, to, arriving)];
  const xs = [from.x, from.x + leaving.x * out, to.x - arriving.x * back, to.x];
  const ys = [from.y, from.y + leaving.y * out, to.y - arriving.y * back, to.y];
  const stretch = { point: from.index, stretch: from };
  const at = (t: number): Section => {
    const [dx, dy] = [slope(xs, t), slope(ys, t)];
    const width = lerp(from.width, to.width, t * t * (3 - 2 * t));
    const along = length(dx, dy) > 0 ? unit(dx, dy) : chord;
    return sectionAt({ x: bezier(xs, t), y: bezier(ys, t) }, along, width, stretch);
  };
  const costs = [0];
  let before = at(0);
  for (let probe = 1; probe <= PROBES; probe++) {
    const next = at(probe / PROBES);
    const turn = Math.abs(turnBetween(before, next));
    const cost = Math.max(distance(before, next) / PIECE_LENGTH, turn / PIECE_TURN);
    costs.push(costs[probe - 1] + cost);
    before = next;
  }
  const pieces = Math.ceil(costs[PROBES]);
  for (let piece = 0, probe = 0; piece < pieces; piece++) {
    const wanted = (costs[PROBES] * piece) / pieces;
    while (costs[probe + 1] <= wanted) probe++;
    add(
      sections,
      at((probe + (wanted - costs[probe]) / (costs[probe + 1] - costs[probe])) / PROBES),
    );
  }
}

function add(sections: Section[], next: Section): void {
  const last = sections[sections.length - 1];
  if (last) {
    const turn = turnBetween(last, next);
    const steps = Math.ceil(Math.abs(turn) / CUSP_TURN);
    for (let step = 1; step < steps; step++) {
      const heading = atan2(last.alongY, last.alongX) + (turn * step) / steps;
      const fanned = sectionAt(last, { x: cos(heading), y: sin(heading) }, 2 * last.edges[0], last);
      sections.push({ ...fanned, distance: last.distance });
    }
    next.distance = last.distance + distance(last, next);
  }
  sections.push(next);
}

function straightOn(end: Section, units: number): Section[] {
  const pieces = Math.ceil(Math.abs(units) / PIECE_LENGTH);
  const along = { x: end.alongX, y: end.alongY };
  return Array.from({ length: pieces }, (_, piece) => {
    const way = (units * (piece + 1)) / pieces;
    const place = { x: end.x + along.x * way, y: end.y + along.y * way };
    return { ...sectionAt(place, along, 2 * end.edges[0], end), distance: end.distance + way };
  });
}

function sectionAt(
  { x, y }: Point,
  along: Point,
  width: number,
  { point, stretch }: Pick<Section, 'point' | 'stretch'>,
): Section {
  const half = width / 2;
  return {
    x,
    y,
    alongX: along.x,
    alongY: along.y,
    distance: 0,
    point,
    stretch,
    edges: [half, half],
    reaches: [half, half],
    walls: [half, half],
    isJunction: false,
  };
}

function bezier([a, b, c, d]: number[], t: number): number {
  const s = 1 - t;
  return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
}

function slope([a, b, c, d]: number[], t: number): number {
  const s = 1 - t;
  return s * s * (b - a) + 2 * s * t * (c - b) + t * t * (d - c);
}

function unit(x: number, y: number): Point {
  const size = length(x, y);
  return { x: x / size, y: y / size };
}

function towards(from: Point, to: Point): Point {
  return unit(to.x - from.x, to.y - from.y);
}

function mirrored(vector: Point, axis: Point): Point {
  const along = 2 * (vector.x * axis.x + vector.y * axis.y);
  return unit(along * axis.x - vector.x, along * axis.y - vector.y);
}
