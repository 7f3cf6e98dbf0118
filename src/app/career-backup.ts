// How medals and unfinished cups go into backups.

import { titleOf } from '../formats/built-in-tracks.ts';
import { type CareerEvent, findEvent } from '../race/career/series.ts';
import { MEDAL_NAMES } from '../race/medals.ts';
import { type Award, awards } from '../storage/awards.ts';
import type { BackupPart } from '../storage/backup-part.ts';
import { type CupSoFar, careerCups, checkCupSoFar } from '../storage/career-cups.ts';
import { checkCareerAward, drivesOf } from '../storage/career-progress.ts';
import { checkFreeAward } from '../storage/free-medals.ts';
import { formatResult } from '../ui/career/words.ts';

function medalName({ medal }: Award): string {
  return medal ? `${MEDAL_NAMES[medal]} medal` : 'no medal';
}

export const careerPart: BackupPart<Award> = {
  name: 'career',
  title: 'Career',
  table: awards.career,
  check: checkCareerAward,
  describe(award) {
    const event = findEvent(award.id) as CareerEvent;
    return `${event.title}: ${formatResult(event, award.result)}, ${medalName(award)}`;
  },
};

export const cupsPart: BackupPart<CupSoFar> = {
  name: 'careerCups',
  title: 'Career cups in progress',
  table: careerCups,
  keepsOwn: true,
  check: checkCupSoFar,
  describe({ id, drives }) {
    const { title, rounds } = findEvent(id) as CareerEvent;
    return `${title}: after ${drives.length} of ${rounds.length} races`;
  },
};

export const medalsPart: BackupPart<Award> = {
  name: 'medals',
  title: 'Medals in free play',
  table: awards.medals,
  check: checkFreeAward,
  describe(award) {
    const { track, vehicle } = drivesOf(award)[0].scenario;
    return `${titleOf(track)}, ${vehicle.title}: ${medalName(award)}`;
  },
};
