import { findMedals, type Medals } from '../drivers/search/medals.ts';
import { reporting } from '../drivers/search/rig.ts';
import { solve } from '../drivers/search/solve.ts';
import { type Draft, parseTrack } from '../formats/track-file.ts';
import { grip } from '../modes/grip.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning } from '../sim/tuning.ts';
import { findProblems, hasError, type Problem } from './problems.ts';

export interface ProofProgress {
  /** Of the work, 0 to 1. */
  share: number;
  problems: Problem[];
}

/** With no error and no medals, the track is not proved, which does not make it impossible. */
export interface Proof {
  problems: Problem[];
  medals?: Medals;
}

const STOCK = stockTuning(grip.parameters);

/** Yields the problems at once, and then, if none is an error, drives the track for its medals. */
export function* proveTrack(draft: Draft): Generator<ProofProgress, Proof> {
  const { problems, found } = yield* checkThenSearch(draft, (track) => findMedals(track, STOCK));
  return found ? { problems, medals: found } : { problems };
}

/** The same proof without the medals. `time` is the seconds of the standing lap, if one is found. */
export function* proveLap(
  draft: Draft,
): Generator<ProofProgress, { problems: Problem[]; time?: number }> {
  const { problems, found } = yield* checkThenSearch(draft, (track) =>
    solve({ track, tuning: STOCK, laps: 1 }, 'quick'),
  );
  return { problems, time: found?.best?.time };
}

function* checkThenSearch<Found>(
  draft: Draft,
  begin: (track: Track) => Generator<{ share: number }, Found>,
): Generator<ProofProgress, { problems: Problem[]; found?: Found }> {
  const problems = findProblems(draft);
  yield { share: 0, problems };
  if (hasError(problems)) return { problems };
  const found = yield* reporting(begin(parseTrack(draft)), ({ share }) => ({ share, problems }));
  return { problems, found };
}
