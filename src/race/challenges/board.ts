// A challenge's leaderboard: each name's best.

import type { Challenge } from '../../formats/challenge-file.ts';
import { asClaimed } from '../../formats/drive.ts';
import { LIMITS } from '../../formats/limits.ts';
import { nameKey } from '../../formats/player-name.ts';
import type { JudgedEntry } from './judge.ts';

export interface ChallengeBoard {
  challenge: Challenge;
  /** Best first. The player's own has an empty name until they have given one. */
  entries: readonly JudgedEntry[];
}

export interface PlacedEntry extends JudgedEntry {
  /** Results that are shown alike share one. */
  place: number;
  /** Seconds or points behind the leader, as the two are shown. */
  gap: number;
}

/** Negative if the first is the better result. */
function compareValues({ result }: Challenge, a: JudgedEntry, b: JudgedEntry): number {
  return result === 'drift' ? b.value - a.value : a.value - b.value;
}

/** For sorting, best first. Ties go by name, so that the order of pasting does not show. */
export function compareEntries(challenge: Challenge, a: JudgedEntry, b: JudgedEntry): number {
  return compareValues(challenge, a, b) || (nameKey(a.name) < nameKey(b.name) ? -1 : 1);
}

/** The very same board, if none of these is a new name or a name's better result. */
export function withEntries<Board extends ChallengeBoard>(
  board: Board,
  offered: readonly JudgedEntry[],
): Board {
  const { challenge } = board;
  const bests = new Map<string, JudgedEntry>();
  for (const entry of [...board.entries, ...offered]) {
    const key = nameKey(entry.name);
    const held = bests.get(key);
    if (!held || compareValues(challenge, entry, held) < 0) bests.set(key, entry);
  }
  const entries = [...bests.values()]
    .sort((a, b) => compareEntries(challenge, a, b))
    .slice(0, LIMITS.names);
  return entries.every((entry, at) => entry === board.entries[at]) ? board : { ...board, entries };
}

export function placed({ entries }: ChallengeBoard): PlacedEntry[] {
  const shown = entries.map(({ value }) => asClaimed(value));
  return entries.map((entry, at) => ({
    ...entry,
    place: shown.indexOf(shown[at]) + 1,
    gap: asClaimed(Math.abs(shown[at] - shown[0])),
  }));
}

/** Its place in the list, or −1. */
export function indexOfName({ entries }: ChallengeBoard, name: string): number {
  const key = nameKey(name);
  return entries.findIndex((entry) => nameKey(entry.name) === key);
}
