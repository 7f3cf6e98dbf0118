import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dayTitle } from '../../authoring/challenges.ts';
import type { Challenge } from '../../formats/challenge-file.ts';
import { indexOfName, placed } from '../../race/challenges/board.ts';
import { describeResult } from '../../race/challenges/words.ts';
import { challengeTable, type StoredBoard } from '../../storage/challenge-store.ts';
import { collections } from '../../storage/collections.ts';
import { DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { Button } from '../kit/controls.tsx';
import type { Dialogs } from '../kit/dialogs.tsx';
import { counted } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { TrackMap } from '../kit/track-identity.tsx';
import { formatResult } from './leaderboard.tsx';
import { type ChatReport, ChatReportBox, PasteBox } from './paste-box.tsx';

/** Each has a map to draw. */
const PAGE = 12;

interface ListProps {
  dialogs: Dialogs;
  today: string;
  ownName: ReadonlySignal<string>;
  report: ReadonlySignal<ChatReport | undefined>;
  make(): void;
  rename(): void;
  open(challenge: Challenge): void;
  take(text: string): void;
}

/** Every day that is driven has a board, which is worth listing once a friend is on it. */
function isListed(board: StoredBoard, ownName: string): boolean {
  const { challenge, entries } = board;
  const hasOwn = indexOfName(board, ownName) >= 0;
  // Known by its title, since a year of days' roads would take seconds to lay.
  const isDays =
    challenge.daily && !challenge.made && challenge.title === dayTitle(challenge.daily);
  return entries.length > Number(hasOwn) || !isDays;
}

function Standing({ board, ownName }: { board: StoredBoard; ownName: string }): JSX.Element {
  const rows = placed(board);
  const [first] = rows;
  const own = rows[indexOfName(board, ownName)];
  if (!first) return <span>No results yet</span>;
  return (
    <span>
      <bdi>{first.name || 'You'}</bdi> {formatResult(board.challenge, first.value)} ·{' '}
      {own ? `you are ${own.place} of ${rows.length}` : counted(rows.length, 'name')}
    </span>
  );
}

function Summary(props: { board: StoredBoard; ownName: string; today: string }): JSX.Element {
  const { board, ownName, today } = props;
  const { title, vehicle, result, laps, lastDay } = board.challenge;
  // Few days' roads are remembered, so a long list would lay them all again at each change.
  const track = useMemo(() => board.challenge.track, [board.id]);
  return (
    <>
      <span aria-hidden="true">
        <TrackMap track={track} />
      </span>
      <span class="words">
        <b>
          <bdi>{title}</bdi>
        </b>
        <span>
          {describeResult({ track, result, laps })} · {vehicle.title}
          {lastDay && (today > lastDay ? ' · closed' : ` · until ${lastDay}`)}
        </span>
        <Standing board={board} ownName={ownName} />
      </span>
    </>
  );
}

export function ChallengeList(props: ListProps): JSX.Element {
  const ownName = props.ownName.value;
  const boards = [...challengeTable.items.value.values()].filter((each) => isListed(each, ownName));
  const [rows, more] = usePages(
    useRows(
      boards,
      (a, b) => b.joined.localeCompare(a.joined),
      (board) => collections.deleted.deleteChallenge(board),
    ),
    PAGE,
  );
  return (
    <div class="challenge-board">
      <p>Set a track, a car and the rules, and send one link. Friends reply with theirs.</p>
      <div class="actions">
        <Button class="primary" onClick={props.make}>
          New challenge
        </Button>
        <Button onClick={props.rename}>
          {ownName ? ['Name: ', <bdi>{ownName}</bdi>] : 'Choose a name'}
        </Button>
        <RestoreButton dialogs={props.dialogs} />
      </div>
      {rows.length > 0 && (
        <ul class="challenge-list" aria-label="My challenges">
          {rows.map((row) => {
            const { challenge, id } = row.entry;
            return (
              <li key={id}>
                {row.deletedId === undefined ? (
                  <>
                    <Button class="open" onClick={() => props.open(challenge)}>
                      <Summary board={row.entry} ownName={ownName} today={props.today} />
                    </Button>
                    <Button
                      class="quiet"
                      aria-label={`Delete ${challenge.title}`}
                      onClick={row.remove}
                    >
                      Delete
                    </Button>
                  </>
                ) : (
                  <DeletedNote name={challenge.title} id={row.deletedId} />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {more}
      <ChatReportBox report={props.report.value} />
      <PasteBox take={props.take} />
    </div>
  );
}
