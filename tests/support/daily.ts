import { attempts } from '../../src/ai/players/attempt.ts';
import { NOVICE, NOVICE_DRIFTING } from '../../src/ai/players/skills.ts';
import { rivalRun } from '../../src/ai/search/drives.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { dailyOf } from '../../src/authoring/daily.ts';
import { findProblems } from '../../src/authoring/problems.ts';
import { addDays } from '../../src/formats/calendar-day.ts';
import { medalTuning } from '../../src/race/medals.ts';
import { unpackControls } from '../../src/sim/command.ts';
import { DT } from '../../src/sim/time.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

export const daysFrom = (first, count) =>
  Array.from({ length: count }, (_, index) => addDays(first, index));

export function taskOfDay(day) {
  const { track, vehicle } = dailyOf(day);
  const tuning = medalTuning(track, { vehicle, tuning: stockTuning(vehicle.parameters) });
  return { track, vehicle, tuning, laps: 1 };
}

/** One go by the novice model. Its cost is Infinity if it does not finish in 90 s. */
export function noviceGo(day, seed = 1000) {
  const { goal } = dailyOf(day);
  const exercise = { ...taskOfDay(day), goal, patience: 90 / DT };
  const style = goal === 'drift' ? NOVICE_DRIFTING : undefined;
  return complete(attempts(exercise, new Meter(), NOVICE, { from: seed, count: 1 }, style))[0];
}

/** A day's problems, and the seconds of a hard rival's lap and of the novice's, if they finish. */
export function tryDay(day) {
  const task = taskOfDay(day);
  const { cost, tape } = noviceGo(day);
  return {
    problems: findProblems(task.track),
    rival: complete(rivalRun(task, new Meter(), 'hard', 1))?.answer.time,
    novice: cost < Infinity ? tape.ticks * DT : undefined,
  };
}

/** That go as the inputs of a drive file. */
export const inputsOf = ({ tape }) =>
  tape.runs().map(({ command, ticks }) => ({ ticks, ...unpackControls(command) }));
