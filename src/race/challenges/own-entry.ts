// The player's own drives, as entries.

import type { Challenge } from '../../formats/challenge-file.ts';
import type { Drive } from '../../formats/drive.ts';
import { InputError } from '../../formats/input-error.ts';
import { packDrive } from '../../formats/reply-file.ts';
import { withEntries } from './board.ts';
import { type JudgedEntry, judgeInSteps } from './judge.ts';

/** Of drives that were made before the challenge, the best that keeps to its rules. It has no name yet. */
export function* bestEarlierEntry(
  challenge: Challenge,
  earlier: readonly { drive: Drive; day: string }[],
): Generator<number, JudgedEntry | undefined> {
  const lawful: JudgedEntry[] = [];
  for (const { drive, day } of earlier) {
    // A free drive has no finish, so its last lap is made one.
    const scenario = { ...drive.scenario, laps: drive.claim?.laps?.length ?? 0 };
    const entry = { name: '', day, drive: packDrive(challenge, { ...drive, scenario }) };
    try {
      lawful.push(yield* judgeInSteps(challenge, entry));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return withEntries({ challenge, entries: [] as JudgedEntry[] }, lawful).entries[0];
}
