import { compare } from '../../drivers/search/compare.ts';
import { findMedals } from '../../drivers/search/medals.ts';
import { sweep } from '../../drivers/search/sweep.ts';
import { proveTrack } from '../../making/prove.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';

/** What the worker can do. Each takes the track first, and yields its progress. */
export const JOBS = {
  compare,
  medals: findMedals,
  prove: proveTrack,
  sweep: (track: Track, tuning: Tuning, key: string, values: number[]) =>
    sweep({ track, tuning, laps: 1 }, key, values),
};

export type Jobs = typeof JOBS;
