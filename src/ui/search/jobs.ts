import { compare } from '../../ai/search/compare.ts';
import { findMedals } from '../../ai/search/medals.ts';
import { sweep } from '../../ai/search/sweep.ts';
import { proveTrack } from '../../authoring/prove.ts';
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
