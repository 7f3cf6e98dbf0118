// The line along which drifts are judged. Records and links hold scores, so its answers are frozen.

import type { Course, Directions } from '../../../../sim/course.ts';
import { centreOf, type Point } from '../../../../sim/geometry.ts';
import { atan2, length, lerp } from '../../../../sim/maths.ts';
import { isStage } from '../../../../sim/track.ts';
import { RoadRoute } from '../../../../track/road-route.ts';

/** Units between marks. */
export const MARK_SPACING = 8;
/** Marks each side of one over which its direction is taken, which rounds the way's corners. */
const CHORD = 5;
/** Marks ahead and behind within which a bend counts, so that a slide may begin early and end late. */
const BEND_REACH = 12;
/** Radians from which a turn is straight back. */
const ABOUT_TURN = 3;
/** Marks back, from the first to the second, among which a mark must not have a twin. */
const REPEAT_FROM = 4;
const REPEAT_TO = 75;
/** Units; a mark on the same line as earlier ones is at most half a spacing from one. */
const TWIN = 5;
/** The route's nodes between looks for a straighter line. */
const NODE_STRIDE = 4;

/**
 * Evenly spaced marks from gate to gate: on a road's centre line, or else on the shortest way between
 * the gates' centres. A leg is known by the gates passed before it, and is laid when first asked about.
 * A mark's index may run off either end of its leg, into the next.
 */
export class Way {
  private readonly legs: Point[][] = [];
  private readonly gates: number;
  private readonly lastLeg: number;

  constructor(private readonly course: Course) {
    this.gates = course.track.checkpoints.length;
    this.lastLeg = isStage(course.track) ? this.gates - 1 : Infinity;
  }

  marksOf(leg: number): readonly Point[] {
    // Only the very first leg begins at the start.
    const first = leg === 0 ? 0 : ((leg - 1) % this.gates) + 1;
    this.legs[first] ??= this.lay(first);
    return this.legs[first];
  }

  /** Past an end of the whole way, it is that end. */
  markAt(leg: number, index: number): Point {
    let [on, at] = [leg, index];
    while (at < 0 && on > 0) at += this.marksOf(--on).length;
    while (at >= this.marksOf(on).length && on < this.lastLeg) at -= this.marksOf(on++).length;
    const marks = this.marksOf(on);
    return marks[Math.min(Math.max(at, 0), marks.length - 1)];
  }

  /** A vector of any length. */
  directionAt(leg: number, index: number): Point {
    const [from, to] = [this.markAt(leg, index - CHORD), this.markAt(leg, index + CHORD)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** Radians by which the way turns to the right from one mark to another. */
  turnBetween(leg: number, from: number, to: number): number {
    const [a, b] = [this.directionAt(leg, from), this.directionAt(leg, to)];
    return atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
  }

  /** Radians of bend to a side (1 is right, −1 left): just before a mark, just after it, or both. */
  bendNear(leg: number, index: number, side: number): number {
    const before = side * this.turnBetween(leg, index - BEND_REACH, index);
    const after = side * this.turnBetween(leg, index, index + BEND_REACH);
    // A dead end can be turned in to either side, and the way up to it is only a straight.
    if (Math.abs(before) > ABOUT_TURN) return Math.PI;
    return Math.abs(after) > ABOUT_TURN ? before : Math.max(before, after, before + after);
  }

  /** Whether the way has only just come by here, as when it goes round and round a few gates. */
  isRepeatAt(leg: number, index: number): boolean {
    const { x, y } = this.markAt(leg, index);
    for (let back = index - REPEAT_FROM; back >= index - REPEAT_TO; back--) {
      const earlier = this.markAt(leg, back);
      if (length(earlier.x - x, earlier.y - y) >= TWIN) continue;
      if (Math.abs(this.turnBetween(leg, back, index)) <= Math.PI / 2) return true;
    }
    return false;
  }

  private lay(leg: number): Point[] {
    const { route, track } = this.course;
    const gate = leg % this.gates;
    if (route instanceof RoadRoute && !route.isObstructed(gate)) {
      const [from, to] = [route.legs.toGate(leg - 1), route.legs.toGate(leg)];
      const count = Math.max(1, Math.round((to - from) / MARK_SPACING));
      return Array.from({ length: count }, (_, i) =>
        route.legs.crossSectionAt(lerp(from, to, i / count)),
      );
    }
    const from = leg === 0 ? track.start : centreOf(track.checkpoints[leg - 1]);
    return marksAlong(cornersOfWay(route, gate, from, centreOf(track.checkpoints[gate])));
  }
}

/** The route, pulled straight wherever a car could drive straight. Both ends are among the corners. */
function cornersOfWay(route: Directions, gate: number, from: Point, to: Point): Point[] {
  const corners = [from];
  const nodes = route.isInSight(from, to) ? [] : route.wayTo(gate, from);
  const stops = [...nodes.filter((_, node) => node % NODE_STRIDE === 0), to];
  for (let stop = 1; stop < stops.length; stop++) {
    if (route.isInSight(corners[corners.length - 1], stops[stop])) continue;
    corners.push(stops[stop - 1]);
    if (route.isInSight(stops[stop - 1], to)) break;
  }
  return [...corners, to];
}

function marksAlong(corners: readonly Point[]): Point[] {
  const marks = [corners[0]];
  let due = MARK_SPACING;
  for (let corner = 1; corner < corners.length; corner++) {
    const [a, b] = [corners[corner - 1], corners[corner]];
    const size = length(b.x - a.x, b.y - a.y);
    for (; due < size; due += MARK_SPACING)
      marks.push({ x: lerp(a.x, b.x, due / size), y: lerp(a.y, b.y, due / size) });
    due -= size;
  }
  return marks;
}

const ways = new WeakMap<Course, Way>();

export function wayOf(course: Course): Way {
  const way = ways.get(course) ?? new Way(course);
  ways.set(course, way);
  return way;
}
