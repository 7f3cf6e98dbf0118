import type { Challenge } from '../../formats/challenge-file.ts';
import { nameKey } from '../../formats/player-name.ts';
import { unpackDrive } from '../../formats/reply-file.ts';
import { MAX_GHOSTS, type NamedGhost } from '../named-ghost.ts';
import { type ChallengeBoard, indexOfName } from './board.ts';
import type { JudgedEntry } from './judge.ts';

/**
 * Whose ghosts run: those picked, by the keys of their names. With no pick, they are the leader and
 * those just ahead of the player, whose own record runs anyway.
 */
export function racedEntries(
  board: ChallengeBoard,
  ownName: string,
  picked?: readonly string[],
): JudgedEntry[] {
  const own = indexOfName(board, ownName);
  const others = board.entries.filter((entry, at) => at !== own && entry.name !== '');
  if (picked) return others.filter(({ name }) => picked.includes(nameKey(name)));
  const from = Math.max(1, (own < 0 ? others.length : own) - (MAX_GHOSTS - 1));
  return [...others.slice(0, 1), ...others.slice(from, from + MAX_GHOSTS - 1)];
}

export function ghostOf(challenge: Challenge, entry: JudgedEntry): NamedGhost {
  const { result: kind } = challenge;
  const { name, value, lap, splits } = entry;
  const drive = unpackDrive(challenge, entry.drive);
  return { name, run: kind === 'total' ? drive : { kind, value, lap, splits, drive } };
}
