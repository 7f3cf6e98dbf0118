// From drives to the career's awards.

import type { Drive } from '../formats/drive.ts';
import { driveToJson, parseDrive } from '../formats/drive-file.ts';
import { InputError, within } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { isBetter, judge, judgeInSteps, type Verdict } from '../race/career/judge.ts';
import { type CareerEvent, findEvent } from '../race/career/series.ts';
import { type Held, medalsOf } from '../race/career/unlocks.ts';
import { medalFor } from '../race/medals.ts';
import { type Award, isEarned } from './awards.ts';
import type { BestTable } from './best-table.ts';
import { heldIn } from './held-medals.ts';
import { finishInSlices } from './slices.ts';

/** By today's targets. */
function careerAward(event: CareerEvent, drives: readonly Drive[], result: number): Award {
  const { id, targets, rounds } = event;
  return {
    id,
    track: rounds.length === 1 ? trackContentHash(rounds[0].track) : undefined,
    result,
    medal: medalFor(targets, result),
    targets,
    date: new Date().toISOString(),
    drives: drives.map((drive) => driveToJson(drive)),
  };
}

export function drivesOf({ drives }: Pick<Award, 'drives'>): Drive[] {
  return drives.map((drive, round) => within(`drives[${round}]`, () => parseDrive(drive)));
}

/** A go at an event, and what it changed. */
export interface Go extends Verdict {
  drives: readonly Drive[];
  before: Held;
  after: Held;
  /** The event's best result, this one included. */
  best: number | undefined;
}

/** Judges the drives of an event's rounds so far, and stores them if they are its best. */
export function recordGo(
  career: BestTable<Award>,
  event: CareerEvent,
  drives: readonly Drive[],
): Go {
  const verdict = judge(event, drives);
  const { result } = verdict;
  const bestOf = (): number | undefined => career.items.value.get(event.id)?.result;
  const before = heldIn(career.items.value);
  if (result !== undefined && isBetter(event, result, bestOf()))
    career.offer(careerAward(event, drives, result));
  return { ...verdict, drives, before, after: heldIn(career.items.value), best: bestOf() };
}

/** Re-drives a backup's go at an event, and refuses one that is outside its rules. */
export async function rejudge(
  id: string,
  drives: readonly Drive[],
): Promise<Verdict & { event: CareerEvent }> {
  const event = findEvent(id);
  if (!event) throw new InputError('id', `there is no event "${shorten(id)}"`);
  const verdict = await finishInSlices(judgeInSteps(event, drives));
  if (verdict.refused) throw new InputError('', `its drive does not count: ${verdict.refused}`);
  return { ...verdict, event };
}

/** Refuses an award that its drives do not bear out. */
export async function checkCareerAward(award: Award): Promise<Award> {
  const drives = drivesOf(award);
  const { event, result } = await rejudge(award.id, drives);
  if (result !== award.result) throw new InputError('', `its drive does not give ${award.result}`);
  const { medal, targets, date } = award;
  const isOfEvent =
    !targets.isScore === !event.targets.isScore && (!medal || medalsOf(event).includes(medal));
  if (!isOfEvent || !isEarned(award)) throw new InputError('', 'its drive does not earn its medal');
  return { ...careerAward(event, drives, result), medal, targets, date };
}
