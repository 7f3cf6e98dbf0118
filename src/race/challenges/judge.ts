// Whether an entry keeps to its challenge's rules, and what it is worth.

import { titleOf } from '../../formats/built-in-tracks.ts';
import type { Challenge } from '../../formats/challenge-file.ts';
import type { Drive } from '../../formats/drive.ts';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type Entry, isSameTrack, packDrive, unpackDrive } from '../../formats/reply-file.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import { TURNED_BY_RECOVER, whyUnranked } from '../ranking.ts';
import { type Review, reviewInSteps } from '../review.ts';
import type { Timing } from '../timing.ts';

/** An entry with what re-driving it showed. */
export interface JudgedEntry extends Entry {
  /** Seconds, or drift points. */
  value: number;
  /** The lap that counts, from 0; the last, of a total. */
  lap: number;
  /** Seconds from that lap's start to each gate. */
  splits: number[];
}

/** Throws an `InputError` with the reason to refuse it. Yields often, so that a page stays alive. */
export function* judgeInSteps(challenge: Challenge, entry: Entry): Generator<number, JudgedEntry> {
  const review = yield* reviewInSteps(lawfulDrive(challenge, entry));
  return judged(challenge, entry, review);
}

/** The entry's drive, unless a rule is broken that needs no re-driving to see. */
export function lawfulDrive(challenge: Challenge, entry: Entry): Drive {
  const { lastDay } = challenge;
  if (lastDay && entry.day > lastDay)
    refuse(`driven on ${entry.day}, after the last day, ${lastDay}`);
  const drive = unpackDrive(challenge, entry.drive);
  const fault = faultOf(challenge, drive);
  return fault ? refuse(fault) : drive;
}

/** Its drive is packed anew, so that nothing else that came with it is kept. */
export function judged(challenge: Challenge, { name, day }: Entry, review: Review): JudgedEntry {
  const { result, laps } = challenge;
  const [timing] = review.timings;
  const finished = review.result.laps.length;
  if (finished < laps) refuse('the drive does not reach the finish');
  const counted = result === 'flying' ? [bestFlyingLap(timing, finished)] : [...Array(laps).keys()];
  if (counted.some((lap) => timing.turnedLaps.has(lap))) refuse(TURNED_BY_RECOVER);
  const lap = counted[counted.length - 1];
  const time = counted.reduce((sum, each) => sum + timing.lapTime(each), 0);
  const value = result === 'drift' ? (review.result.drift as number) : time;
  const drive = packDrive(challenge, review.drive);
  return { name, day, drive, value, lap, splits: timing.splitsOf(lap) };
}

function refuse(reason: string): never {
  throw new InputError('', reason);
}

function faultOf(challenge: Challenge, drive: Drive): string | undefined {
  const { track, vehicle, laps } = drive.scenario;
  if (!isSameTrack(track, challenge.track))
    return `on another track: ${titleOf(track)}, not ${titleOf(challenge.track)}`;
  if (vehicle !== challenge.vehicle)
    return `in another car: ${vehicle.title}, not ${challenge.vehicle.title}`;
  // A record's flying lap may have had more than one lap before it.
  if (challenge.result === 'flying' ? laps < challenge.laps : laps !== challenge.laps)
    return `over another number of laps: ${laps || 'endless'}, not ${challenge.laps}`;
  if (drive.tapes[0].ticks > LIMITS.entryTicks)
    return `longer than the limit of ${LIMITS.entryTicks / TICKS_PER_SECOND / 60} minutes`;
  return setupFault(challenge, drive) ?? whyUnranked(drive);
}

function setupFault({ vehicle, tuning: fixed }: Challenge, drive: Drive): string | undefined {
  const { parameters } = vehicle;
  const { tuning } = drive.scenario;
  const wanted = fixed ?? stockTuning(parameters);
  const key = changedKeys(wanted, tuning).find((each) => fixed || !parameters[each].isLegal);
  if (!key) return undefined;
  const { label, options, min } = parameters[key];
  const [had, allowed] = [tuning[key], wanted[key]].map((each) => options?.[each - min] ?? each);
  return `not ${fixed ? 'the fixed' : 'a legal'} setup: ${label} is ${had}, not ${allowed}`;
}

/** Of those that count, if any does. */
function bestFlyingLap(timing: Timing, finished: number): number {
  const timeOf = (lap: number): number =>
    timing.turnedLaps.has(lap) ? Infinity : timing.lapTime(lap);
  let best = 1;
  for (let lap = 2; lap < finished; lap++) if (timeOf(lap) < timeOf(best)) best = lap;
  return best;
}
