import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Challenge } from '../../formats/challenge-file.ts';
import { indexOfName } from '../../race/challenges/board.ts';
import { racedEntries } from '../../race/challenges/ghosts.ts';
import { tableLines, WHAT_VERIFYING_PROVES } from '../../race/challenges/words.ts';
import { boardOf, challengeTable } from '../../storage/challenge-store.ts';
import { copyNow } from '../kit/clipboard.ts';
import { Button } from '../kit/controls.tsx';
import { counted } from '../kit/format.ts';
import { type EntryActions, formatResult, Leaderboard } from './leaderboard.tsx';
import { type ChatReport, ChatReportBox, PasteBox } from './paste-box.tsx';
import { Rules } from './rules.tsx';

interface BoardProps extends Omit<EntryActions, 'raced'> {
  challenge: Challenge;
  today: string;
  ownName: ReadonlySignal<string>;
  /** By the id of their challenge, the keys of the names whose ghosts the player has picked. */
  picks: ReadonlySignal<Record<string, string[]>>;
  report: ReadonlySignal<ChatReport | undefined>;
  take(text: string): void;
  drive(): void;
  reply(): void;
  invite(): void;
}

export function BoardCard(props: BoardProps): JSX.Element {
  const { challenge, race, watch } = props;
  const [board, ownName] = [boardOf(challenge), props.ownName.value];
  const { entries } = board;
  const raced = racedEntries(board, ownName, props.picks.value[board.id]);
  const hasOwn = indexOfName(board, ownName) >= 0;
  const copied = useSignal<boolean | undefined>(undefined);
  const named = entries.map((entry) => ({ ...entry, name: entry.name || '(no name)' }));
  const text = tableLines({ challenge, entries: named }, (value) =>
    formatResult(challenge, value),
  ).join('\n');
  const copy = async (): Promise<void> => {
    copied.value = await copyNow(text).then(
      () => true,
      () => false,
    );
  };
  return (
    <div class="challenge-board">
      <Rules challenge={challenge} today={props.today} />
      <div class="actions">
        <Button class="primary" onClick={props.drive}>
          {raced.length === 0 ? 'Drive' : `Race ${counted(raced.length, 'ghost')}`}
        </Button>
        {hasOwn && <Button onClick={props.reply}>Send my reply</Button>}
        <Button onClick={props.invite}>Invite friends</Button>
        {entries.length > 0 && <Button onClick={copy}>Copy table</Button>}
      </div>
      <p role="status">{copied.value && 'Table copied.'}</p>
      {copied.value === false && (
        <textarea readOnly rows={5} aria-label="The table, to copy" value={text} />
      )}
      <PasteBox take={props.take} />
      <ChatReportBox report={props.report.value} />
      <Leaderboard board={board} ownName={ownName} actions={{ raced, race, watch }} />
      {challengeTable.unsaved.has(board.id) && <p class="loss">Not saved yet.</p>}
      <p class="small-print">{WHAT_VERIFYING_PROVES}</p>
    </div>
  );
}
