import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';
import type { Level } from '../levels.ts';
import { rivalRun } from './drives.ts';
import { type Answer, type LapTask, LONGEST_TRACE } from './lap-task.ts';
import { Meter, reporting, type Work } from './rig.ts';
import { solve } from './solve.ts';

/** Seconds: a standing lap earns each medal whose time it equals or beats. */
export interface MedalTimes {
  bronze: number;
  silver: number;
  gold: number;
  top: number;
}

export interface Medals {
  best: Answer;
  times: MedalTimes;
}

export interface MedalProgress {
  /** Of the work, 0 to 1. */
  share: number;
  /** Seconds: the best lap so far. */
  time?: number;
}

/** Of the work, the part that is the search. The rivals' laps are the rest. */
const SEARCH_SHARE = 0.8;
const SEEDS = 80;
/** For each level; a long lap is driven by fewer seeds. */
const RIVAL_TICKS = 1_500_000;
/** A rival's line on a road is close to the best, so a shorter search has its medals ready within a lap. */
const ROAD_GROWTH = 1.2;
const ROAD_RIVAL_TICKS = 200_000;
/** Times the best lap found. */
const TOP = 1.03;
/** The least by which each medal is slower than the one above it. */
const STEP = 1.03;
/** Allows for seeds beyond those tried: a share of their slowest lap, and of their range. */
const MARGIN = 0.03;
const RANGE_MARGIN = 0.35;
/** Times the median lap. A slower one has missed a gate, and would make gold a giveaway. */
const MISHAP = 1.25;

/** Undefined if no way round was found. It begins from nothing, so the times never move. */
export function* findMedals(
  track: Track,
  vehicle: Vehicle,
  tuning: Tuning,
): Generator<MedalProgress, Medals | undefined> {
  const task = { track, vehicle, tuning, laps: 1 };
  const growth = track.layout ? ROAD_GROWTH : undefined;
  const { best } = yield* reporting(solve(task, 'quick', [], growth), (progress) => ({
    share: SEARCH_SHARE * progress.share,
    time: progress.best?.time,
  }));
  if (!best) return undefined;
  const { time } = best;
  // So long a lap is a hard rival's own.
  if (best.tape.ticks > LONGEST_TRACE) return { best, times: medalTimes(time, [time], []) };
  const at = (share: number) => (): MedalProgress => ({ share, time });
  const hard = yield* reporting(lapsOf(task, 'hard'), at(SEARCH_SHARE));
  const easy = yield* reporting(lapsOf(task, 'easy'), at((1 + SEARCH_SHARE) / 2));
  return { best, times: medalTimes(time, hard, easy) };
}

/** From the best lap and the rivals' laps. Where the levels overlap, gold for the hard one comes first. */
export function medalTimes(best: number, hardLaps: number[], easy: number[]): MedalTimes {
  const hard = withoutMishaps(hardLaps);
  const top = TOP * best;
  const fastestEasy = easy.length > 0 ? Math.min(...easy) : 2 * Math.max(top, ...hard);
  const allowance = Math.min(slowestLikely(hard), fastestEasy / (STEP * STEP * STEP));
  const gold = Math.max(STEP * top, allowance, ...hard);
  const silver = Math.max(gold + 0.01, Math.sqrt(gold * fastestEasy));
  const bronze = Math.max(STEP * silver, easy.length > 0 ? slowestLikely(easy) : fastestEasy);
  return {
    bronze: roundUp(bronze),
    silver: roundUp(silver),
    gold: roundUp(gold),
    top: roundUp(top),
  };
}

function* lapsOf(task: LapTask, level: Level): Work<number[]> {
  const meter = new Meter();
  const laps: number[] = [];
  // A driver that is stuck takes minutes to give up, and the next is likely to be stuck too.
  for (let seed = 1; seed <= SEEDS && seed <= 2 * laps.length + 2; seed++) {
    const run = yield* rivalRun(task, meter, level, seed);
    if (run) laps.push(run.answer.time);
    if (meter.ticks > (task.track.layout ? ROAD_RIVAL_TICKS : RIVAL_TICKS)) break;
    yield;
  }
  return laps;
}

function withoutMishaps(laps: number[]): number[] {
  const median = laps.toSorted((a, b) => a - b)[laps.length >> 1];
  return laps.filter((lap) => lap <= MISHAP * median);
}

function slowestLikely(laps: number[]): number {
  if (laps.length === 0) return 0;
  const slowest = Math.max(...laps);
  return slowest * (1 + MARGIN) + RANGE_MARGIN * (slowest - Math.min(...laps));
}

function roundUp(seconds: number): number {
  return Math.ceil(seconds * 100) / 100;
}
