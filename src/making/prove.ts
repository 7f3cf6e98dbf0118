import { findMedals, type Medals } from '../drivers/search/medals.ts';
import { solve } from '../drivers/search/solve.ts';
import { type Draft, parseTrack } from '../formats/track-file.ts';
import { grip } from '../modes/grip.ts';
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
  const problems = findProblems(draft);
  yield { share: 0, problems };
  if (hasError(problems)) return { problems };
  const search = findMedals(parseTrack(draft), STOCK);
  let step = search.next();
  for (; !step.done; step = search.next()) yield { share: step.value.share, problems };
  return step.value ? { problems, medals: step.value } : { problems };
}

/** The same proof without the medals: seconds for the standing lap, if one is found. */
export function provenLap(draft: Draft): { problems: Problem[]; time?: number } {
  const problems = findProblems(draft);
  if (hasError(problems)) return { problems };
  const search = solve({ track: parseTrack(draft), tuning: STOCK, laps: 1 }, 'quick');
  let step = search.next();
  while (!step.done) step = search.next();
  return { problems, time: step.value.best?.time };
}
