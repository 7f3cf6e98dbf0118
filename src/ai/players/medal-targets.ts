import { clamp } from '../../sim/maths.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { DT } from '../../sim/time.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { rivalRun } from '../search/drives.ts';
import type { LapTask } from '../search/lap-task.ts';
import { Meter, reporting, type Work } from '../search/rig.ts';
import { type Attempt, attempts, type Exercise, type Goal } from './attempt.ts';
import { practise } from './practice.ts';
import { NOVICE, NOVICE_DRIFTING, PRACTISED, type Style } from './skills.ts';

/** A go earns each medal whose target it equals or beats: seconds, or points if it `isScore`. */
export interface MedalTargets {
  bronze: number;
  silver: number;
  gold: number;
  top: number;
  isScore?: boolean;
}

/** What the player models made of a task. Their goes are best first. */
export interface PlayerResults {
  targets: MedalTargets;
  style: Style;
  practised: Attempt[];
  novice: Attempt[];
}

// Ticks, so that medals take about as long on any track.
const STYLE_TICKS = 7000;
const PRACTICE_TICKS = 330_000;
const PRACTISED_TICKS = 130_000;
const NOVICE_TICKS = 45_000;
/** Times a hard rival's lap, and seconds more, after which a go is given up. */
const PATIENCE = 4;
const GRACE = 20;
/** Seconds of a lap beyond which the models are not tried, and count as not finishing. */
const LONGEST_TRIED = 600;
/** The seed from which goes are counted; practice has used those before it. */
const FIRST_SEED = 100;

/** The shares of the practised player's goes that earn gold, and of the novice's that earn bronze. */
const GOLD_SHARE = 0.2;
const BRONZE_SHARE = 0.8;
/** As shares of a time, and of a score, which varies far more. */
const MARGINS = {
  time: { beyondBest: 0.003, bronze: 0.05, leastRange: 0.15 },
  drift: { beyondBest: 0.02, bronze: 0.3, leastRange: 0.6 },
};
/** What stands in for a model that cannot finish, in times a hard rival's lap. */
const UNFINISHED = { practised: 1.1, novice: 1.6 };

/** Undefined if no rival gets round, unless `knownTime` is the seconds of a lap that does. */
export function* tryPlayers(
  task: LapTask,
  goal: Goal,
  knownTime?: number,
): Generator<{ share: number }, PlayerResults | undefined> {
  const meter = new Meter();
  const total = PRACTICE_TICKS + PRACTISED_TICKS + NOVICE_TICKS;
  const report = (): { share: number } => ({ share: Math.min(1, meter.ticks / total) });
  return yield* reporting(driveAll(task, goal, meter, knownTime), report);
}

function* driveAll(
  task: LapTask,
  goal: Goal,
  meter: Meter,
  knownTime?: number,
): Work<PlayerResults | undefined> {
  const time = (yield* rivalRun(task, meter, 'hard', 1))?.answer.time ?? knownTime;
  if (time === undefined) return undefined;
  if (time > LONGEST_TRIED) {
    const targets = targetsFrom('time', [UNFINISHED.practised * time], [UNFINISHED.novice * time]);
    return goal === 'time' && targets
      ? { targets, style: PRACTISED.style, practised: [], novice: [] }
      : undefined;
  }
  const exercise: Exercise = { ...task, goal, patience: (PATIENCE * time + GRACE) / DT };
  const goesIn = (ticks: number, most: number): number =>
    clamp(Math.round((ticks * DT) / time), 1, most);
  const style = yield* practise(exercise, meter, goesIn(STYLE_TICKS, 8), PRACTICE_TICKS);
  const seeds = (ticks: number) => ({ from: FIRST_SEED, count: goesIn(ticks, 80) });
  const practised = yield* attempts(exercise, meter, PRACTISED, seeds(PRACTISED_TICKS), style);
  const firstStyle = goal === 'drift' ? NOVICE_DRIFTING : NOVICE.style;
  const novice = yield* attempts(exercise, meter, NOVICE, seeds(NOVICE_TICKS), firstStyle);
  const costsOf = (goes: Attempt[], standIn: number): number[] => {
    const costs = goes.map(({ cost }) => cost).filter(Number.isFinite);
    return costs.length > 0 ? costs : [goal === 'time' ? standIn * time : 0];
  };
  const targets = targetsFrom(
    goal,
    costsOf(practised, UNFINISHED.practised),
    costsOf(novice, UNFINISHED.novice),
  );
  return targets && { targets, style, practised, novice };
}

/** The targets alone, as plain data. */
export function* findTargets(
  track: Track,
  vehicle: Vehicle,
  tuning: Tuning,
  goal: Goal,
): Generator<{ share: number }, MedalTargets | undefined> {
  return (yield* tryPlayers({ track, vehicle, tuning, laps: 1 }, goal))?.targets;
}

/** From the costs of each model's goes, best first. None for a track with nothing to drift round. */
export function targetsFrom(
  goal: Goal,
  practised: number[],
  novice: number[],
): MedalTargets | undefined {
  const margins = MARGINS[goal];
  const eased = (cost: number, share: number): number => cost + share * Math.abs(cost);
  const at = (costs: number[], share: number): number => costs[Math.floor(share * costs.length)];
  const gold = at(practised, GOLD_SHARE);
  if (gold === 0) return undefined;
  const top = eased(practised[0], -margins.beyondBest);
  // A person's first laps are worse than the novice's, above all where it can hold the throttle down.
  const bronze = Math.max(
    eased(at(novice, BRONZE_SHARE), margins.bronze),
    eased(gold, margins.leastRange),
  );
  if (goal === 'time') {
    const up = (seconds: number): number => Math.ceil(seconds * 100) / 100;
    const silver = gold + (Math.sqrt(gold * bronze) - gold) * 0.8;
    return {
      bronze: up(bronze),
      silver: up(silver),
      gold: up(gold),
      top: Math.min(up(top), up(gold) - 0.01),
    };
  }
  const points = (cost: number): number => Math.max(10, 10 * Math.floor(-cost / 10));
  return {
    bronze: points(Math.min(bronze, gold / 20)),
    silver: points(0.6 * gold + 0.4 * bronze),
    gold: points(gold),
    top: points(top) + 10,
    isScore: true,
  };
}
