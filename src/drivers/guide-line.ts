import type { Course } from '../sim/course.ts';
import { centreOf, contains, distance, type Point } from '../sim/geometry.ts';
import { lerp } from '../sim/maths.ts';
import { clearanceAt } from '../sim/walls.ts';

/** A smooth way round the track, for painting arrows and pointing the way. */
export interface GuideLine {
  /** `legs[i]` runs from the gate before to gate `i`, both included; empty if there is no way. */
  legs: Point[][];
}

/** Units between points, roughly. */
const STEP = 12;
/** Units that the line keeps from walls where the road allows. */
const WALL_MARGIN = 28;
const SMOOTHING_PASSES = 60;

export function guideLineOf(course: Course): GuideLine {
  const anchors = course.track.checkpoints.map((_, gate) => anchorOf(course, gate));
  const legs = anchors.map((to, gate) =>
    legBetween(course, anchors.at(gate - 1) as Point, to, gate),
  );
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const leg of legs) relax(course, leg);
  }
  return { legs };
}

/** A gate's centre, or where the route enters it if a wall is at its centre. */
function anchorOf({ track, route }: Course, gate: number): Point {
  const centre = centreOf(track.checkpoints[gate]);
  if (route.lattice.openNodeNear(centre.x, centre.y) >= 0) return centre;
  return route.wayTo(gate, track.start).at(-1) ?? centre;
}

function legBetween({ route, track }: Course, from: Point, to: Point, gate: number): Point[] {
  if (route.isInSight(from, to)) return straight(from, to);
  const way = route.wayTo(gate, from).filter((_, i, all) => i % 3 === 0 || i === all.length - 1);
  if (way.length === 0) return [];
  const entry = way[way.length - 1];
  const rest = route.isInSight(entry, to) || !contains(track.checkpoints[gate], entry.x, entry.y);
  return [from, ...way.slice(1), ...(rest ? straight(entry, to).slice(1) : [])];
}

function straight(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.round(distance(from, to) / STEP));
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: lerp(from.x, to.x, i / steps),
    y: lerp(from.y, to.y, i / steps),
  }));
}

function relax({ walls }: Course, leg: Point[]): void {
  for (let i = 1; i < leg.length - 1; i++) {
    const point = leg[i];
    const x = (leg[i - 1].x + leg[i + 1].x) / 2;
    const y = (leg[i - 1].y + leg[i + 1].y) / 2;
    const room = clearanceAt(walls, point.x, point.y, WALL_MARGIN);
    if (clearanceAt(walls, x, y, WALL_MARGIN) >= room) leg[i] = { x, y };
  }
}
