import { HALF_LENGTH, HALF_WIDTH, type Pose, poseOf } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distance, distanceToRect, overlaps } from '../sim/geometry.ts';
import { atan2, cos, sin, toDegrees } from '../sim/maths.ts';
import { settle } from '../sim/push-out.ts';
import type { Start } from '../sim/track.ts';
import { hasClearLine } from '../sim/walls.ts';
import { START_NUDGE } from '../sim/world.ts';
import { courseOf, roadRouteOf } from './course.ts';

export const GRID_SIZE = 8;

/** Units between rows, and between cars abreast. */
const ROW = 2 * HALF_LENGTH + 8;
const COLUMN = 2 * HALF_WIDTH + 10;
/** Units from a place to any wall behind it, which would hide the car from the chase camera. */
const ROOM_BEHIND = 2 * HALF_LENGTH;
/** Units from the middle of a road to each file of its grid, where there is room, and from a file to the edge. */
const FILE = 14;
const KERB = HALF_WIDTH + 1.5;
/** Units between cars on a road, at least. */
const AIR = 2;
/** Units by which a place on a road moves back until it fits, and the furthest that it may be. */
const SHUFFLE = 4;
const LONGEST_GRID = 400;
/** Lattice nodes searched for places when rows behind the start do not fit. */
const SEARCH_NODES = 20_000;
/** Of those, how many are tried, and the nodes of route that each looks along for its heading. */
const MOST_TRIES = 4000;
const SIGHT_NODES = 100;

/** Up to `count` places, pole first: that is the track's start. Fewer if the track has no room. */
export function startingGrid(course: Course, count: number = GRID_SIZE): Start[] {
  const pole = poseOf(course.track.start);
  settle(course.walls, pole, START_NUDGE);
  const places = [pole];
  if (count > 1) addPlacesOnRoad(course, places, count);
  for (const candidates of [placesInRows, placesNearPole]) {
    if (places.length >= count) break;
    for (const pose of candidates(course, pole, places)) {
      if (places.length >= count) break;
      if (fits(course, pose) && places.every((other) => areApart(pose, other))) places.push(pose);
    }
  }
  const behind = places.slice(1).map(({ x, y, heading }) => ({
    x: hundredths(x),
    y: hundredths(y),
    heading: hundredths(toDegrees(heading)),
  }));
  behind.sort((a, b) => behindPole(course, a.x, a.y) - behindPole(course, b.x, b.y));
  return [course.track.start, ...behind];
}

/** Left and right in turn, back along the centre line. */
function addPlacesOnRoad(course: Course, places: Pose[], count: number): void {
  const legs = roadRouteOf(course)?.legs;
  if (!legs) return;
  const { closed, length, sections } = legs.line;
  const longest = closed ? Math.min(LONGEST_GRID, length / 2) : -sections[0].distance;
  for (let back = ROW / 2; back < longest && places.length < count; back += SHUFFLE) {
    const { x, y, alongX, alongY, edges } = legs.crossSectionAt(-back);
    const side = places.length % 2;
    const right = (2 * side - 1) * Math.max(0, Math.min(FILE, edges[side] - KERB));
    const pose = { x: x - alongY * right, y: y + alongX * right, heading: atan2(alongY, alongX) };
    if (!fits(course, pose) || !places.every((other) => areClear(pose, other))) continue;
    places.push(pose);
    back += ROW / 2 - SHUFFLE;
  }
}

/** A staggered pattern behind pole, widening where the road behind is short. */
function* placesInRows({ walls }: Course, pole: Pose, taken: Pose[]): Generator<Pose> {
  const fx = cos(pole.heading);
  const fy = sin(pole.heading);
  for (const columns of [
    [0, 1],
    [0, -1],
    [2, -2],
    [3, -3],
  ]) {
    for (let half = 1; half < 2 * GRID_SIZE; half++) {
      const column = columns[half % 2];
      const back = (Math.abs(column) === 2 ? half + (half % 2) : half) * (ROW / 2);
      if (back > (GRID_SIZE * ROW) / 2) break;
      const x = pole.x - fx * back - fy * column * COLUMN;
      const y = pole.y - fy * back + fx * column * COLUMN;
      const pose = { x, y, heading: pole.heading };
      if (!hasClearLine(walls, pose, { x: x - fx * ROOM_BEHIND, y: y - fy * ROOM_BEHIND }, 1))
        continue;
      if (taken.some((other) => hasClearLine(walls, other, pose, HALF_WIDTH))) yield pose;
    }
  }
}

/** The road nearest to pole, facing the first gate: what lies behind it first, then the rest. */
function* placesNearPole({ route, track }: Course, pole: Pose, taken: Pose[]): Generator<Pose> {
  const { lattice } = courseOf(track).route;
  const first = lattice.openNodeNear(pole.x, pole.y);
  if (first < 0) return;
  const reached = new Set([first]);
  for (const node of reached) {
    if (reached.size > SEARCH_NODES) break;
    for (const step of lattice.neighbours)
      if (lattice.isOpen(node + step)) reached.add(node + step);
  }
  const poleDistance = route.distanceTo(0, pole.x, pole.y);
  let tries = 0;
  for (const wantBehind of [true, false]) {
    for (const node of reached) {
      const point = lattice.pointOf(node);
      if (taken.some((other) => distance(point, other) < COLUMN - 1)) continue;
      if (distanceToRect(track.checkpoints[0], point.x, point.y) === 0) continue;
      if (route.distanceTo(0, point.x, point.y) > poleDistance !== wantBehind) continue;
      if (tries++ === MOST_TRIES) return;
      yield { ...point, heading: route.headingTo(0, point, SIGHT_NODES) };
    }
  }
}

function fits({ walls, track }: Course, pose: Pose): boolean {
  return distanceToRect(track.checkpoints[0], pose.x, pose.y) > 0 && settle(walls, { ...pose }, 0);
}

/** Whether two cars have air between them, whichever way each faces. */
function areClear(a: Pose, b: Pose): boolean {
  const [w, h] = [2 * HALF_LENGTH + AIR, 2 * HALF_WIDTH + AIR];
  const [first, second] = [a, b].map(({ x, y, heading }) => ({
    x: x - w / 2,
    y: y - h / 2,
    w,
    h,
    angle: toDegrees(heading),
  }));
  return !overlaps(first, second);
}

function areApart(a: Pose, b: Pose): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if (dx * dx + dy * dy >= (ROW - 2) * (ROW - 2)) return true;
  return (
    a.heading === b.heading && Math.abs(dy * cos(a.heading) - dx * sin(a.heading)) > COLUMN - 1
  );
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** What orders a grid: whole units from pole along the road, or else the line of the start. */
export function behindPole(course: Course, x: number, y: number): number {
  const legs = roadRouteOf(course)?.legs;
  const back = legs && Math.min(LONGEST_GRID, legs.line.closed ? legs.line.length / 2 : Infinity);
  if (back) return Math.round(Math.abs(legs.placeOf({ x, y }, -back, 0).along));
  const pole = poseOf(course.track.start);
  return Math.round(Math.abs((pole.x - x) * cos(pole.heading) + (pole.y - y) * sin(pole.heading)));
}
