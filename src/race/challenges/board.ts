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

/** The very same board, if none of these is a new name or a name's better result. */
export function withEntries<Board extends ChallengeBoard>(
  board: Board,
  offered: readonly JudgedEntry[],
): Board {
  const sign = board.challenge.result === 'drift' ? -1 : 1;
  const bests = new Map<string, JudgedEntry>();
  for (const entry of [...board.entries, ...offered]) {
    const key = nameKey(entry.name);
    const held = bests.get(key);
    if (!held || sign * entry.value < sign * held.value) bests.set(key, entry);
  }
  // Ties go by name, so that the order of pasting does not show.
  const entries = [...bests]
    .sort(([aKey, a], [bKey, b]) => sign * (a.value - b.value) || (aKey < bKey ? -1 : 1))
    .slice(0, LIMITS.names)
    .map(([, entry]) => entry);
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
