import * as v from 'valibot';
import { readChallenge } from '../authoring/challenges.ts';
import { type Challenge, challengeId, challengeToJson } from '../formats/challenge-file.ts';
import { within } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { ENTRY_FIELDS, playerName } from '../formats/reply-file.ts';
import { fields, finite, formatVersion, list, parse, whole } from '../formats/schema.ts';
import { type ChallengeBoard, withEntries } from '../race/challenges/board.ts';
import { type JudgedEntry, judged, lawfulDrive } from '../race/challenges/judge.ts';
import type { BackupPart } from './backup-part.ts';
import type { BestFormat } from './best-rows.ts';
import { BestTable } from './best-table.ts';
import { timestamp } from './row-fields.ts';

const FORMAT = 1;

export interface StoredBoard extends ChallengeBoard {
  id: string;
  /** When the challenge first came here, in ISO 8601. */
  joined: string;
  /** The name under which the entry that had none now stands. */
  claimedBy?: string;
}

const entrySchema = fields({
  ...ENTRY_FIELDS,
  name: v.union([v.literal(''), playerName]),
  value: finite,
  lap: whole(0, LIMITS.laps),
  splits: list(finite),
});

const boardSchema = fields({
  format: formatVersion(FORMAT),
  challenge: v.unknown(),
  joined: timestamp,
  claimedBy: v.optional(playerName),
  entries: list(entrySchema, LIMITS.names),
});

function merged(held: StoredBoard, offered: StoredBoard): StoredBoard {
  const claimedBy = held.claimedBy ?? offered.claimedBy;
  const named = ({ entries }: StoredBoard): JudgedEntry[] =>
    entries.map((entry) => (entry.name || !claimedBy ? entry : { ...entry, name: claimedBy }));
  if (claimedBy === held.claimedBy) return withEntries(held, named(offered));
  return withEntries({ ...held, claimedBy, entries: [] }, [...named(held), ...named(offered)]);
}

export const BOARD_FORMAT: BestFormat<StoredBoard> = {
  keyOf: ({ id }) => id,
  parse(data) {
    const { format: _, entries, ...row } = parse(boardSchema, data);
    const challenge = within('challenge', () => readChallenge(row.challenge));
    const empty: StoredBoard = { ...row, id: challengeId(challenge), challenge, entries: [] };
    return withEntries(empty, entries);
  },
  toJson: ({ challenge, joined, claimedBy, entries }) => ({
    format: FORMAT,
    challenge: challengeToJson(challenge),
    joined,
    claimedBy,
    entries,
  }),
  better: merged,
};

export const challengeTable = new BestTable('challenges', BOARD_FORMAT);

export function newBoard(challenge: Challenge, entries: readonly JudgedEntry[] = []): StoredBoard {
  const joined = new Date().toISOString();
  return withEntries<StoredBoard>(
    { id: challengeId(challenge), challenge, joined, entries: [] },
    entries,
  );
}

/** As it stands, in every tab. A challenge that is not stored has an empty one. */
export function boardOf(challenge: Challenge): StoredBoard {
  return challengeTable.items.value.get(challengeId(challenge)) ?? newBoard(challenge);
}

/** Gives the player's name, if they have one, to the results that they drove without. */
export async function claimEntries(claimedBy: string): Promise<void> {
  await challengeTable.load();
  for (const board of challengeTable.items.peek().values()) {
    if (claimedBy && board.entries.some(({ name }) => !name))
      await challengeTable.offer({ ...board, claimedBy, entries: [] });
  }
}

export const challengePart: BackupPart<StoredBoard> = {
  name: 'challenges',
  title: 'Challenges',
  table: challengeTable,
  async check(board, verify, leaveOut) {
    const { challenge } = board;
    const entries: JudgedEntry[] = [];
    for (const [at, entry] of board.entries.entries()) {
      try {
        entries.push(judged(challenge, entry, await verify(lawfulDrive(challenge, entry))));
      } catch (error) {
        leaveOut(`entries[${at}]`, error);
      }
    }
    return withEntries<StoredBoard>({ ...board, entries: [] }, entries);
  },
  describe: ({ challenge, entries }) =>
    `${challenge.title}: ${entries.length} ${entries.length === 1 ? 'name' : 'names'}`,
};
