import type { Course } from '../sim/course.ts';
import { centreOf, contains, distance, type Point } from '../sim/geometry.ts';
import { clamp, lerp } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import { clearanceAt } from '../sim/walls.ts';
import { courseOf, roadRouteOf } from '../track/course.ts';
import type { RoadLegs } from '../track/road-legs.ts';

/** A smooth way round the track, for painting arrows and pointing the way. */
export interface GuideLine {
  /**
   * `legs[i]` runs from the gate before to gate `i`, both included. It is empty if there is no way, or
   * the lap is too tangled to follow so far.
   */
  legs: Point[][];
}

/** Units between points, roughly. */
const STEP = 12;
/** Units that the line keeps from walls where the road allows. */
const WALL_MARGIN = 28;
const SMOOTHING_PASSES = 60;
/** What keeps a very long lap quick to show: points, points smoothed, and nodes of route searched. */
const MOST_POINTS = 25_000;
const MOST_SMOOTHING = 150_000;
const MOST_EFFORT = 1_500_000;
/** Of the route's nodes, one in so many is kept. */
const STRIDE = 3;

export function guideLineOf(course: Course): GuideLine {
  const { route, track } = course;
  const road = roadRouteOf(course);
  if (road && !track.checkpoints.some((_, gate) => road.isObstructed(gate)))
    return { legs: track.checkpoints.map((_, gate) => centreLineTo(road.legs, gate)) };
  let effort = 0;
  let points = 0;
  const wayTo = (gate: number, from: Point): Point[] => {
    if (effort > MOST_EFFORT) return [];
    effort += route.effortTo(gate, from);
    return route.wayTo(gate, from);
  };
  // A gate's centre, or where the route enters it if a wall is at its centre.
  const anchors = track.checkpoints.map((rect, gate) => {
    const centre = centreOf(rect);
    if (courseOf(track).route.lattice.openNodeNear(centre.x, centre.y) >= 0) return centre;
    return wayTo(gate, track.start).at(-1) ?? centre;
  });
  const legs = anchors.map((to, gate) => {
    if (points > MOST_POINTS) return [];
    const from = gate === 0 && isStage(track) ? track.start : (anchors.at(gate - 1) as Point);
    const leg = route.isInSight(from, to)
      ? straight(from, to)
      : legAlong(course, [from, to], gate, wayTo(gate, from));
    points += leg.length;
    return leg.length > MOST_POINTS + 1 ? [] : leg;
  });
  for (let pass = 0; pass < Math.min(SMOOTHING_PASSES, MOST_SMOOTHING / points); pass++) {
    for (const leg of legs) relax(course, leg);
  }
  return { legs };
}

function centreLineTo(legs: RoadLegs, gate: number): Point[] {
  const [from, to] = [legs.toGate(gate - 1), legs.toGate(gate)];
  const steps = Math.max(1, Math.round((to - from) / STEP));
  return Array.from({ length: steps + 1 }, (_, i) =>
    legs.crossSectionAt(lerp(from, to, i / steps)),
  );
}

function legAlong(
  { route, track }: Course,
  [from, to]: [Point, Point],
  gate: number,
  nodes: Point[],
): Point[] {
  const way = nodes.filter((_, i) => i % STRIDE === 0 || i === nodes.length - 1);
  if (way.length === 0) return [];
  const entry = way[way.length - 1];
  const rest = route.isInSight(entry, to) || !contains(track.checkpoints[gate], entry.x, entry.y);
  return [from, ...way.slice(1), ...(rest ? straight(entry, to).slice(1) : [])];
}

function straight(from: Point, to: Point): Point[] {
  // A gate's centre can lie far off the ground.
  const steps = clamp(Math.round(distance(from, to) / STEP), 1, MOST_POINTS);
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
