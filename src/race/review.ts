import { type Drive, isDriftRun } from '../formats/drive.ts';
import { type DriftScorer, driftScorerFor } from '../games/grip/rules/drift/scorer.ts';
import { isStage } from '../sim/track.ts';
import { copyState, type State } from '../sim/world.ts';
import { type Best, type BestKind, beats, driftAsBest, scoreAsBest } from './bests.ts';
import { Paths } from './paths.ts';
import { Playback } from './playback.ts';
import { whyUnranked } from './ranking.ts';
import { checkClaim, type DriveResult, resultOf } from './redrive.ts';
import { kindOfLap, Timing } from './timing.ts';
import { type Trail, trailsFor } from './trail.ts';

/** Ticks between the states kept for seeking, unless that would make more than `MAX_KEYFRAMES`. */
const KEYFRAME_TICKS = 240;
export const MAX_KEYFRAMES = 1000;
/** Ticks between yields. Eight cars among heaped walls make a tick slow. */
const STEP_TICKS = 16;

/** All that re-driving a drive shows about it. Nothing here is taken on trust. */
export interface Review {
  drive: Drive;
  result: DriveResult;
  timings: Timing[];
  trails: Trail[];
  paths: Paths;
  /** By car, in a drift run. */
  drifts?: (DriftScorer | undefined)[];
  /** In order of tick, from 0. */
  keyframes: State[];
  unranked: string | undefined;
  /** The first car's best lap of each kind, and its score; or a finished drift run's score alone. */
  bests: Partial<Record<BestKind, Best>>;
}

/** Yields the share done often, so that a page can stay alive through a long drive. Refuses a false claim. */
export function* reviewInSteps(drive: Drive): Generator<number, Review> {
  const playback = new Playback(drive);
  const { world } = playback;
  const timings = world.state.cars.map((_, car) => new Timing(world, car));
  const trails = trailsFor(world, drive.scenario);
  const paths = new Paths(world.state, playback.ticks);
  const scored = isDriftRun(drive) ? world.state.cars : world.state.cars.slice(0, 1);
  const scorers = scored.map((_, car) => driftScorerFor(world, car));
  const keyframeTicks = Math.max(KEYFRAME_TICKS, Math.ceil(playback.ticks / (MAX_KEYFRAMES - 1)));
  const keyframes = [copyState(world.state)];
  while (playback.step()) {
    for (const timing of timings) timing.afterTick(world);
    for (const trail of trails) trail.afterTick(world);
    paths.afterTick(world.state);
    for (const scorer of scorers) scorer?.afterTick(world);
    if (world.state.tick % keyframeTicks === 0) keyframes.push(copyState(world.state));
    if (world.state.tick % STEP_TICKS === 0) yield world.state.tick / playback.ticks;
  }
  const result = resultOf(world, timings[0], scorers[0]);
  checkClaim(drive, result);
  const drifts = isDriftRun(drive) ? scorers : undefined;
  const bests = bestsOf(drive, result, timings[0]);
  const unranked = whyUnranked(drive);
  return { drive, result, timings, trails, paths, drifts, keyframes, unranked, bests };
}

function bestsOf(drive: Drive, result: DriveResult, timing: Timing): Review['bests'] {
  if (isDriftRun(drive) && result.drift !== undefined && result.laps.length > 0)
    return { drift: driftAsBest(result.drift, timing.splitsOf(0), drive) };
  const bests: Review['bests'] = {};
  result.laps.forEach((value, lap) => {
    const kind = kindOfLap(lap);
    if (lap > 0 && isStage(drive.scenario.track)) return;
    if (value >= (bests[kind]?.value ?? Infinity)) return;
    bests[kind] = lapAsBest(drive, timing, lap);
  });
  if (result.score !== undefined) bests.score = scoreAsBest(result.score, drive);
  return bests;
}

/** What a drive is known by: a drift run's score, the lap asked for, or else its score or fastest lap. */
export function featuredIn(
  { drive, result, timings, bests }: Review,
  lap?: number,
): Best | undefined {
  if (bests.drift) return bests.drift;
  if (lap !== undefined && lap in result.laps) return lapAsBest(drive, timings[0], lap);
  const { score, flying, standing } = bests;
  return score ?? (flying && beats(flying, standing) ? flying : standing);
}

function lapAsBest(drive: Drive, timing: Timing, lap: number): Best {
  return {
    kind: kindOfLap(lap),
    value: timing.lapTime(lap),
    lap,
    splits: timing.splitsOf(lap),
    drive,
  };
}
