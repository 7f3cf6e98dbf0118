import type { Car } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distance, type Point } from '../sim/geometry.ts';
import { clamp } from '../sim/maths.ts';
import { indexWalls, type Walls } from '../sim/walls.ts';
import { coreOf, relax } from './elastic.ts';
import { firmWayTo, surfacesAvoided } from './firm-way.ts';
import { Line } from './line.ts';
import { openPartOf } from './open-gate.ts';

/**
 * The line from the start, round one lap and on into the next, far enough for the second lap to
 * fall in with the first. It depends on the rects alone, so every tuning shares it.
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
const DETOUR_ROUNDS = 1;

const linesAlone = new WeakMap<Course, RacingLine>();
const linesInCompany = new WeakMap<Course, RacingLine>();

/** In company, the line keeps right wherever the track runs both ways along one road. */
export function racingLineOf(course: Course, inCompany: boolean = false): RacingLine {
  const racingLines = inCompany ? linesInCompany : linesAlone;
  const racingLine = racingLines.get(course) ?? planRacingLine(course, inCompany);
  racingLines.set(course, racingLine);
  return racingLine;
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

/** A rougher line from anywhere, through a gate and on to the one after. */
export function planDetour(course: Course, from: Point, gate: number): Line {
  const legs = [[{ x: from.x, y: from.y }]];
  extend(course, legs, gate, true);
  extend(course, legs, gate + 1, true);
  return lineAlong(course, course.walls, legs.slice(1), gate, DETOUR_ROUNDS, false);
}

function planRacingLine(course: Course, inCompany: boolean): RacingLine {
  const { start, checkpoints, walls, size } = course.track;
  const legs: Point[][] = [[start]];
  let next = 0;
  for (let run = 0; run < RUN_IN && next < checkpoints.length; )
    run += extend(course, legs, next++);
  const firstFlyingLeg = next;
  while (next < firstFlyingLeg + checkpoints.length) extend(course, legs, next++);
  const mostLegs = next + checkpoints.length;
  for (let run = 0; run < RUN_OUT && next < mostLegs; ) run += extend(course, legs, next++);
  const avoided = surfacesAvoided(course, legs.flat());
  const obstacles = avoided.length > 0 ? indexWalls([...walls, ...avoided], size) : course.walls;
  return {
    line: lineAlong(course, obstacles, legs.slice(1), 0, RACING_ROUNDS, inCompany),
    firstFlyingLeg,
  };
}

/** Adds the route to a gate, or a straight leg if there is none. Returns its length. */
function extend(course: Course, legs: Point[][], leg: number, isDetour: boolean = false): number {
  const { route, track } = course;
  const wayTo = (to: number, point: Point): Point[] =>
    isDetour ? route.wayTo(to, point) : firmWayTo(course, to, point);
  const gate = leg % track.checkpoints.length;
  const previous = legs[legs.length - 1];
  const from = previous[previous.length - 1];
  let way = wayTo(gate, from);
  // A gate's edge can be too near a wall to set out from; the node before it never is.
  if (way.length === 0 && previous.length > 1) way = wayTo(gate, previous.at(-2) as Point);
  const { x, y } = way.at(-1) ?? from;
  const core = coreOf(track.checkpoints[gate], 1);
  const end = { x: clamp(x, core.x, core.x + core.w), y: clamp(y, core.y, core.y + core.h) };
  // The end of a gate that lies off the ground would make a leg of any length.
  const points = [
    from,
    ...way,
    { x: clamp(end.x, 0, track.size.w), y: clamp(end.y, 0, track.size.h) },
  ];
  legs.push(points);
  return points.reduce((sum, point, i) => sum + distance(point, points[Math.max(i - 1, 0)]), 0);
}

function lineAlong(
  course: Course,
  obstacles: Walls,
  legs: Point[][],
  firstGate: number,
  rounds: number,
  keepsRight: boolean,
): Line {
  const { checkpoints } = course.track;
  const gates = legs.map((_, leg) =>
    openPartOf(course, checkpoints[(firstGate + leg) % checkpoints.length]),
  );
  return new Line(course, relax(obstacles, legs, gates, rounds, keepsRight), gates);
}
