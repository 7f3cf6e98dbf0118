import { complete } from '../../src/ai/search/rig.ts';
import { readChallenge } from '../../src/authoring/challenges.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { toFragment } from '../../src/formats/link.ts';
import { linkOf, packDrive } from '../../src/formats/reply-file.ts';
import { judgeInSteps } from '../../src/race/challenges/judge.ts';
import laps from '../cases/laps.json';

export const SITE = 'https://some-club.github.io/racing-games/slipline/';
/** 5.749 s on Circuit in the stock Classic. */
const LAP = laps[0].drive.inputs;

export function challengeOf(fields = {}) {
  const usual = { title: 'Friday', track: 'circuit@1', car: 'classic', result: 'standing' };
  return readChallenge({ ...usual, ...fields });
}

/** That lap, after so many ticks at rest. `fields` are laid over its drive's file. */
export function entryOf(challenge, name, wait = 0, { day = '2027-01-01', ...fields } = {}) {
  const drive = parseDrive({ laps: 1, inputs: [{ ticks: wait }, ...LAP], ...fields });
  return { name, day, drive: packDrive(challenge, drive) };
}

export const judge = (challenge, entry) => complete(judgeInSteps(challenge, entry));

export const addressOf = (kind, challenge, entry?) =>
  SITE + toFragment(linkOf(kind, challenge, entry));

export const replyOf = (challenge, ...entry) =>
  addressOf('reply', challenge, entryOf(challenge, ...entry));
