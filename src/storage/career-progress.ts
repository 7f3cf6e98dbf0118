// From drives to awards, and from awards to the medals that are held.

import type { Drive } from '../formats/drive.ts';
import { driveToJson, parseDrive } from '../formats/drive-file.ts';
import { InputError, within } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { judge } from '../race/career/judge.ts';
import { type CareerEvent, EVENTS, findEvent } from '../race/career/series.ts';
import { type Held, medalsOf } from '../race/career/unlocks.ts';
import { type Medal, medalFor } from '../race/medals.ts';
import { type Award, isEarned, outranks } from './awards.ts';

/** By today's targets. */
export function careerAward(event: CareerEvent, drives: readonly Drive[], result: number): Award {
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

/** The one that was won, or a better one if the targets have been eased since. */
function medalOf({ targets }: CareerEvent, award: Award | undefined): Medal | undefined {
  const today = medalFor(targets, award?.result);
  return outranks(today, award?.medal) ? today : award?.medal;
}

export function heldIn(career: ReadonlyMap<string, Award>): Held {
  return Object.fromEntries(
    EVENTS.map((event) => [event.id, medalOf(event, career.get(event.id))]),
  );
}

/** Refuses an award that its drives do not bear out. */
export function checkCareerAward(award: Award): Award {
  const event = findEvent(award.id);
  if (!event) throw new InputError('id', `there is no event "${shorten(award.id)}"`);
  const drives = drivesOf(award);
  const { refused, result } = judge(event, drives);
  if (refused) throw new InputError('', `its drive does not count: ${refused}`);
  if (result !== award.result) throw new InputError('', `its drive does not give ${award.result}`);
  const { medal, targets, date } = award;
  const isOfEvent =
    !targets.isScore === !event.targets.isScore && (!medal || medalsOf(event).includes(medal));
  if (!isOfEvent || !isEarned(award)) throw new InputError('', 'its drive does not earn its medal');
  return { ...careerAward(event, drives, result), medal, targets, date };
}
