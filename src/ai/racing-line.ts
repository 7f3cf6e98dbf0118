import type { Car } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import type { Point } from '../sim/geometry.ts';
import { isStage } from '../sim/track.ts';
import { indexWalls } from '../sim/walls.ts';
import { roadRouteOf } from '../track/course.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import type { Line } from './line.ts';
import { planRoadLine } from './road-line.ts';
import { Sketch } from './sketch.ts';
import { surfaceRoute, surfacesAvoided } from './surface-route.ts';

/**
 * The line from the start, round one lap and on into the next, far enough for the second lap to
 * fall in with the first; on a stage, into the run-out.
 */
export interface RacingLine {
  line: Line;
  /** Legs before this are shaped by the standing start; later laps take their repeats instead. */
  firstFlyingLeg: number;
}

/** Units in which a line forgets how it began, and before its end in which it feels that. */
const RUN_IN = 400;
const RUN_OUT = 700;
const RACING_ROUNDS = 10;
/** The most units, and nodes of route searched, that can be planned at once without a wait. */
const LONGEST = 32_000;
const MOST_EFFORT = 3_000_000;

/** Units, and gates, that a car plans for itself at a time. */
const STRETCH = 4000;
const STRETCH_GATES = 24;
const STRETCH_EFFORT = 500_000;
const STRETCH_ROUNDS = 2;
const DETOUR_GATES = 2;
const DETOUR_ROUNDS = 1;

/** A road's line for each car, and under the course itself the one for no car in particular. */
const roadLines = new WeakMap<Course, WeakMap<Dynamics | Course, RacingLine | undefined>>();
const linesAlone = new WeakMap<Course, RacingLine | undefined>();
const linesInCompany = new WeakMap<Course, RacingLine | undefined>();

/**
 * On a road, it is fitted to the car, if one is given. In company on rects, it keeps
 * right wherever the track runs both ways along one road. Undefined if the lap is too long to plan
 * whole; each car then plans a stretch at a time.
 */
export function racingLineOf(
  course: Course,
  inCompany: boolean = false,
  dynamics?: Dynamics,
): RacingLine | undefined {
  const roadLine = roadLineOf(course, dynamics);
  if (roadLine) return roadLine;
  const racingLines = inCompany ? linesInCompany : linesAlone;
  if (!racingLines.has(course)) racingLines.set(course, planRacingLine(course, inCompany));
  return racingLines.get(course);
}

/** The leg of the racing line that leads to a car's next gate. */
export function legOf(
  { track }: Course,
  { firstFlyingLeg }: RacingLine,
  { lap, checkpoint }: Car,
): number {
  const repeats = lap > 0 && checkpoint < firstFlyingLeg;
  return repeats ? checkpoint + track.checkpoints.length : checkpoint;
}

/** A rougher line from anywhere, through a gate and on to the one after, or some way towards them. */
export function planDetour(course: Course, from: Point, gate: number): Line {
  const sketch = new Sketch(course, from, gate, STRETCH);
  while (sketch.gates < DETOUR_GATES && !sketch.hasEnded) sketch.extend();
  return sketch.toLine(course.walls, DETOUR_ROUNDS, false);
}

/** The next part of a lap that has no racing line. */
export function planStretch(course: Course, from: Point, gate: number, inCompany: boolean): Line {
  const sketch = new Sketch(course, from, gate, STRETCH);
  const wantsMore = (): boolean =>
    sketch.gates < DETOUR_GATES || (sketch.gates < STRETCH_GATES && sketch.effort < STRETCH_EFFORT);
  while (wantsMore() && !sketch.hasEnded) sketch.extend();
  return sketch.toLine(course.walls, STRETCH_ROUNDS, inCompany);
}

function roadLineOf(course: Course, dynamics?: Dynamics): RacingLine | undefined {
  const lines = roadLines.get(course) ?? new WeakMap();
  const key = dynamics ?? course;
  if (!lines.has(key)) roadLines.set(course, lines.set(key, planAlongRoad(course, dynamics)));
  return lines.get(key);
}

function planAlongRoad(course: Course, dynamics?: Dynamics): RacingLine | undefined {
  const route = roadRouteOf(course);
  if (!route) return undefined;
  const { legs } = route;
  const gatesBeyond = (gates: number, units: number): number => {
    let more = gates;
    while (legs.toGate(more - 1) < legs.toGate(gates - 1) + units) more++;
    return more;
  };
  const perLap = course.track.checkpoints.length;
  const isOpen = isStage(course.track);
  const firstFlyingLeg = isOpen ? 0 : Math.min(perLap, gatesBeyond(0, RUN_IN));
  const gates = isOpen ? perLap : gatesBeyond(firstFlyingLeg + perLap, RUN_OUT);
  const line = planRoadLine(course, route, gates, dynamics);
  return line && { line, firstFlyingLeg };
}

function planRacingLine(course: Course, inCompany: boolean): RacingLine | undefined {
  const { start, checkpoints, walls, size } = course.track;
  const sketch = new Sketch(course, start, 0, LONGEST);
  const isTooMuch = (): boolean => sketch.isCutShort || sketch.effort > MOST_EFFORT;
  /** Adds up to a lap, but no more legs than it takes to cover `units`. */
  const runOn = (units: number): void => {
    const [end, lastGate] = [sketch.length + units, sketch.gates + checkpoints.length];
    while (sketch.length < end && sketch.gates < lastGate && !sketch.hasEnded && !isTooMuch())
      sketch.extend(surfaceRoute);
  };
  runOn(RUN_IN);
  const firstFlyingLeg = isStage(course.track) ? 0 : sketch.gates;
  runOn(Infinity);
  runOn(RUN_OUT);
  if (isTooMuch()) return undefined;
  const avoided = surfacesAvoided(course, sketch.legs.flat());
  const obstacles = avoided.length > 0 ? indexWalls([...walls, ...avoided], size) : course.walls;
  return { line: sketch.toLine(obstacles, RACING_ROUNDS, inCompany), firstFlyingLeg };
}
