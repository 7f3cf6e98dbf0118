import './challenges.css';
import type { JSX } from 'preact';
import type { Challenge } from '../../formats/challenge-file.ts';
import {
  type ChallengeBoard,
  compareEntries,
  indexOfName,
  type PlacedEntry,
  placed,
} from '../../race/challenges/board.ts';
import type { JudgedEntry } from '../../race/challenges/judge.ts';
import { formatGap } from '../../race/challenges/words.ts';
import { MAX_GHOSTS } from '../../race/named-ghost.ts';
import type { StoredBoard } from '../../storage/challenge-store.ts';
import { collections } from '../../storage/collections.ts';
import { DeletedNote, useRows } from '../deleted/deletable.tsx';
import { Button } from '../kit/controls.tsx';
import { formatTime } from '../kit/format.ts';

export interface EntryActions {
  /** Those whose ghosts run. */
  raced: readonly JudgedEntry[];
  race(entries: JudgedEntry[]): void;
  watch(entry: JudgedEntry): void;
}

export function formatResult({ result }: Pick<Challenge, 'result'>, value: number): string {
  return result === 'drift' ? `${value} points` : formatTime(value);
}

function GhostBox({ entry, actions }: { entry: JudgedEntry; actions: EntryActions }): JSX.Element {
  const { raced, race } = actions;
  const isRaced = raced.includes(entry);
  return (
    <label>
      <input
        type="checkbox"
        aria-label={`Race the ghost of ${entry.name}`}
        checked={isRaced}
        disabled={!isRaced && raced.length >= MAX_GHOSTS}
        onChange={() => race(isRaced ? raced.filter((each) => each !== entry) : [...raced, entry])}
      />
    </label>
  );
}

function Heads({ challenge }: { challenge: Challenge }): JSX.Element {
  return (
    <>
      <th>
        <span class="unseen">Place</span>
      </th>
      <th>Name</th>
      <th class="value">{challenge.result === 'drift' ? 'Score' : 'Time'}</th>
      <th class="gap">Gap</th>
    </>
  );
}

function Cells(props: { challenge: Challenge; entry: PlacedEntry; isOwn: boolean }): JSX.Element {
  const { challenge, entry, isOwn } = props;
  return (
    <>
      <td>
        <span class={`place place-${entry.place}`}>{entry.place}</span>
      </td>
      <th scope="row" title={`Says that it was driven on ${entry.day}`}>
        <bdi>{entry.name}</bdi> {isOwn && <span class="badge">You</span>}
      </th>
      <td class="value">{formatResult(challenge, entry.value)}</td>
      <td class="gap">{formatGap(challenge, entry.gap)}</td>
    </>
  );
}

/** Only the leader, the player and the rows next to the player's. */
export function ShortLeaderboard(props: { board: ChallengeBoard; ownName: string }): JSX.Element {
  const { challenge } = props.board;
  const own = indexOfName(props.board, props.ownName);
  return (
    <table class="leaderboard" aria-label="Leaderboard" data-hud="leaderboard">
      <thead class="unseen">
        <tr>
          <Heads challenge={challenge} />
        </tr>
      </thead>
      <tbody>
        {placed(props.board).map(
          (entry, at) =>
            (at === 0 || Math.abs(at - own) <= 1) && (
              <tr key={entry.name} class={at === own ? 'own' : ''}>
                <Cells {...{ challenge, entry }} isOwn={at === own} />
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

export function Leaderboard(props: {
  board: StoredBoard;
  ownName: string;
  actions: EntryActions;
}): JSX.Element {
  const { board, ownName, actions } = props;
  const { challenge, entries } = board;
  const own = indexOfName(board, ownName);
  const rows = useRows(
    placed(board).map((shown, at) => ({
      id: `${shown.value} ${shown.name}`,
      shown,
      stored: entries[at],
      isOwn: at === own || !shown.name,
    })),
    (a, b) => compareEntries(challenge, a.stored, b.stored),
    ({ stored }) => collections.deleted.deleteEntry(board, stored),
  );
  if (rows.length === 0) return <p>Nobody has set a result yet.</p>;
  return (
    <table class="leaderboard" aria-label="Leaderboard" data-hud="leaderboard">
      <thead>
        <tr>
          <Heads challenge={challenge} />
          <th class="ghost">Ghost</th>
          <th>
            <span class="unseen">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { id, shown, stored, isOwn } = row.entry;
          const whose = stored.name || 'yours';
          return row.deletedId === undefined ? (
            <tr key={id} class={isOwn ? 'own' : ''}>
              <Cells {...{ challenge, isOwn }} entry={shown} />
              <td class="ghost">{!isOwn && <GhostBox entry={stored} actions={actions} />}</td>
              <td>
                <Button
                  class="quiet"
                  aria-label={`Watch ${whose}`}
                  onClick={() => actions.watch(stored)}
                >
                  Watch
                </Button>
                <Button
                  class="quiet"
                  aria-label={`Delete ${whose}`}
                  title="Delete"
                  onClick={row.remove}
                >
                  ×
                </Button>
              </td>
            </tr>
          ) : (
            <tr key={id}>
              <td colSpan={6}>
                <DeletedNote name={stored.name || 'You'} id={row.deletedId} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
