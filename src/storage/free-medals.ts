// The medals of free play, which come from records.

import { driveToJson, parseDrive } from '../formats/drive-file.ts';
import { InputError, within } from '../formats/input-error.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { storageKeyOf } from '../games/modes.ts';
import type { Best } from '../race/bests.ts';
import { type MedalTargets, medalFor } from '../race/medals.ts';
import { whyLapUnranked } from '../race/showing.ts';
import { type Award, isEarned } from './awards.ts';
import type { Verify } from './backup-part.ts';

export function freeAward({ kind, value, drive }: Best, targets: MedalTargets): Award {
  const { vehicle, track } = drive.scenario;
  const hash = trackContentHash(track);
  return {
    id: `${storageKeyOf(vehicle)}/${hash}/${kind}`,
    track: hash,
    result: value,
    medal: medalFor(targets, value),
    targets,
    date: new Date().toISOString(),
    drives: [driveToJson(drive)],
  };
}

/** Refuses an award that its drive does not bear out. */
export async function checkFreeAward(award: Award, verify: Verify): Promise<Award> {
  const review = await verify(within('drives[0]', () => parseDrive(award.drives[0])));
  const unranked = whyLapUnranked(review, 0, 0);
  if (unranked) throw new InputError('', `its drive is unranked: ${unranked}`);
  const best = Object.values(review.bests).find(({ value }) => value === award.result);
  if (!best) throw new InputError('', `its drive does not give ${award.result}`);
  if (!award.medal || !isEarned(award))
    throw new InputError('', 'its drive does not earn its medal');
  return { ...freeAward(best, award.targets), date: award.date };
}
