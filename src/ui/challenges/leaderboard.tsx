import './challenges.css';
import type { JSX } from 'preact';
import type { Challenge } from '../../formats/challenge-file.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type ChallengeBoard, indexOfName, placed } from '../../race/challenges/board.ts';
import type { JudgedEntry } from '../../race/challenges/judge.ts';
import { formatGap } from '../../race/challenges/words.ts';
import { MAX_GHOSTS } from '../../race/named-ghost.ts';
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

/** With `near`, it shows only the leader and the rows within so many of the player's. */
export function Leaderboard(props: {
  board: ChallengeBoard;
  ownName: string;
  near?: number;
  actions?: EntryActions;
}): JSX.Element {
  const { board, ownName, near = LIMITS.names, actions } = props;
  const { challenge, entries } = board;
  const own = indexOfName(board, ownName);
  const rows = placed(board).map(({ place, name, value, gap, day }, at) => {
    const isOwn = at === own || !name;
    if (at > 0 && Math.abs(at - own) > near) return null;
    return (
      <tr key={name} class={isOwn ? 'own' : ''}>
        <td>
          <span class={`place place-${place}`}>{place}</span>
        </td>
        <th scope="row" title={`Says that it was driven on ${day}`}>
          <bdi>{name}</bdi> {isOwn && <span class="badge">You</span>}
        </th>
        <td class="value">{formatResult(challenge, value)}</td>
        <td class="gap">{formatGap(challenge, gap)}</td>
        {actions && (
          <>
            <td class="ghost">{!isOwn && <GhostBox entry={entries[at]} actions={actions} />}</td>
            <td>
              <Button
                class="quiet"
                aria-label={`Watch ${name || 'yours'}`}
                onClick={() => actions.watch(entries[at])}
              >
                Watch
              </Button>
            </td>
          </>
        )}
      </tr>
    );
  });
  return (
    <table class="leaderboard" aria-label="Leaderboard" data-hud="leaderboard">
      <thead class={actions ? '' : 'unseen'}>
        <tr>
          <th>
            <span class="unseen">Place</span>
          </th>
          <th>Name</th>
          <th class="value">{challenge.result === 'drift' ? 'Score' : 'Time'}</th>
          <th class="gap">Gap</th>
          {actions && (
            <>
              <th class="ghost">Ghost</th>
              <th>
                <span class="unseen">Replay</span>
              </th>
            </>
          )}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}
