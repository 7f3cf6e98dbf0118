import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { type MedalTargets, tryPlayers } from '../players/medal-targets.ts';
import type { Answer } from './lap-task.ts';
import { reporting } from './rig.ts';
import { solve } from './solve.ts';

export interface Medals {
  best: Answer;
  times: MedalTargets;
}

export interface MedalProgress {
  /** Of the work, 0 to 1. */
  share: number;
  /** Seconds: the best lap so far. */
  time?: number;
}

/** Of the work, the part that is the search. The player models' laps are the rest. */
const SEARCH_SHARE = 0.8;
/** A rival's line on a road is close to the best, so a shorter search will do. */
const ROAD_GROWTH = 1.2;

/** The best lap that a short search finds from nothing. Undefined if it finds no way round. */
export function* findLine(
  track: Track,
  vehicle: Vehicle,
  tuning: Tuning,
): Generator<MedalProgress, Answer | undefined> {
  const search = solve(
    { track, vehicle, tuning, laps: 1 },
    'quick',
    [],
    track.layout && ROAD_GROWTH,
  );
  const { best } = yield* reporting(search, ({ share, best }) => ({ share, time: best?.time }));
  return best;
}

/** That lap, and the medal times. */
export function* findMedals(
  track: Track,
  vehicle: Vehicle,
  tuning: Tuning,
): Generator<MedalProgress, Medals | undefined> {
  const best = yield* reporting(findLine(track, vehicle, tuning), ({ share, time }) => ({
    share: SEARCH_SHARE * share,
    time,
  }));
  if (!best) return undefined;
  const players = tryPlayers({ track, vehicle, tuning, laps: 1 }, 'time', best.time);
  const results = yield* reporting(players, ({ share }) => ({
    share: SEARCH_SHARE + (1 - SEARCH_SHARE) * share,
    time: best.time,
  }));
  return results && { best, times: results.targets };
}
