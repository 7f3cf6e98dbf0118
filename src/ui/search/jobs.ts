import { findTargets } from '../../ai/players/medal-targets.ts';
import { compare } from '../../ai/search/compare.ts';
import { engineer } from '../../ai/search/engineer.ts';
import { findLine } from '../../ai/search/medals.ts';
import { sweep } from '../../ai/search/sweep.ts';
import { proveTrack } from '../../authoring/prove.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';

/** What the worker can do. Each takes the track first and any vehicle next, and yields its progress. */
export const JOBS = {
  compare,
  engineer,
  line: findLine,
  medals: findTargets,
  prove: proveTrack,
  sweep: (track: Track, vehicle: Vehicle, tuning: Tuning, key: string, values: number[]) =>
    sweep({ track, vehicle, tuning, laps: 1 }, key, values),
};

export type Jobs = typeof JOBS;
