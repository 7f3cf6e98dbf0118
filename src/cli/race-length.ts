import { racingLineOf } from '../ai/racing-line.ts';
import { InputError } from '../formats/input-error.ts';
import type { Course } from '../sim/course.ts';
import { boundingBox, type Point, type Rect } from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import { isStage, type Track } from '../sim/track.ts';
import { UsageError } from './subcommand.ts';

/** Units: about two hours in the stock car. */
const LONGEST_RACE = 2_000_000;

export function checkLaps(track: Track, laps: number): void {
  if (laps > 1 && isStage(track))
    throw new UsageError(`--laps must be 1, not ${laps}: a stage is one run from end to end`);
}

/**
 * Refuses a headless race that would take minutes to work out. With a racing line, every lap is
 * cheap; without one, each car plans every unit that it drives.
 */
export function checkRaceLength(course: Course, cars: number, laps: number): void {
  if (racingLineOf(course, cars > 1)) return;
  const { route, track } = course;
  const gates = track.checkpoints;
  // The gaps between gates cost nothing to measure, and each gives way to the route in turn.
  const gaps = gates.map((gate, index) => gapBetween(gates.at(index - 1) as Rect, gate));
  let lap = gaps.reduce((sum, gap) => sum + gap);
  let from: Point = track.start;
  for (let gate = 0; gate < gates.length && lap * laps <= LONGEST_RACE; gate++) {
    const span = route.distanceTo(gate, from.x, from.y);
    // The race is called off at a gate that is out of reach.
    if (span === Infinity) return;
    lap += Math.max(0, span - gaps[gate]);
    from = route.wayTo(gate, from).at(-1) ?? from;
  }
  if (lap * laps <= LONGEST_RACE) return;
  const [least, most] = [Math.floor(lap), LONGEST_RACE].map((units) => units.toLocaleString('en'));
  const advice = laps > 1 ? '; ask for fewer laps' : '';
  throw new InputError(
    '',
    `too long to race: a lap is at least ${least} units, and a race at most ${most}${advice}`,
  );
}

function gapBetween(first: Rect, second: Rect): number {
  const [a, b] = [boundingBox(first), boundingBox(second)];
  const across = Math.max(0, a.x - b.x - b.w, b.x - a.x - a.w);
  return length(across, Math.max(0, a.y - b.y - b.h, b.y - a.y - a.h));
}
