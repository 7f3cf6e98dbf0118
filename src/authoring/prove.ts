import { rivalRun } from '../ai/search/drives.ts';
import { type LapTask, TooLong } from '../ai/search/lap-task.ts';
import { findMedals, type MedalProgress, type Medals } from '../ai/search/medals.ts';
import { Meter, reporting } from '../ai/search/rig.ts';
import { solve } from '../ai/search/solve.ts';
import { type Draft, parseTrack, trackToJson } from '../formats/track-file.ts';
import { classic } from '../games/grip/rules/classic.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';
import { courseOf, roadRouteOf } from '../track/course.ts';
import { findProblems, hasError, type Problem } from './problems.ts';

/** The track is proved from when there is a `time`. */
export interface ProofProgress extends MedalProgress {
  problems: Problem[];
}

/** With no error and no medals, the track is not proved, which does not make it impossible. */
export interface Proof {
  problems: Problem[];
  medals?: Medals;
  /** Why the search stopped early, if it did. */
  gaveUp?: string;
}

export interface LapProof extends Omit<Proof, 'medals'> {
  /** Seconds of the standing lap, if one was driven. */
  time?: number;
}

const CLASSIC = { vehicle: classic, tuning: stockTuning(classic.parameters) };

/** Yields the problems at once, and then, if none is an error, drives the track for its medals. */
export function* proveTrack(draft: Draft): Generator<ProofProgress, Proof> {
  const { found, ...proof } = yield* checkThenSearch(draft, (track) =>
    findMedals(track, CLASSIC.vehicle, CLASSIC.tuning),
  );
  return found ? { ...proof, medals: found } : proof;
}

/** The same proof, up to the first lap that is driven. `meter` counts the ticks that it takes. */
export function* proveLap(
  draft: Draft,
  meter = new Meter(),
  car: CarModel = CLASSIC,
): Generator<ProofProgress, LapProof> {
  const { found, ...proof } = yield* checkThenSearch(draft, (track) =>
    firstLap({ track, ...car, laps: 1 }, meter),
  );
  return { ...proof, time: found };
}

function* firstLap(task: LapTask, meter: Meter): Generator<MedalProgress, number | undefined> {
  if (roadRouteOf(courseOf(task.track))) {
    // A rival nearly always gets round a road, which spares the search its survey of the ground.
    const run = yield* reporting(rivalRun(task, meter, 'hard', 1), () => ({ share: 0 }));
    if (run) return run.answer.time;
  }
  const search = solve(task, 'quick');
  let step = search.next();
  for (; !step.done && !step.value.best; step = search.next()) yield { share: step.value.share };
  meter.ticks += step.value.ticks;
  return step.value.best?.time;
}

function* checkThenSearch<Found>(
  draft: Draft,
  begin: (track: Track) => Generator<MedalProgress, Found>,
): Generator<ProofProgress, Proof & { found?: Found }> {
  const problems = findProblems(draft);
  yield { share: 0, problems };
  if (hasError(problems)) return { problems };
  try {
    const search = begin(parseTrack(trackToJson(draft)));
    const found = yield* reporting(search, (progress) => ({ ...progress, problems }));
    return { problems, found };
  } catch (error) {
    if (error instanceof TooLong) return { problems, gaveUp: error.message };
    throw error;
  }
}
