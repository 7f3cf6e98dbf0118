import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RefusedLink } from '../../race/challenges/chat.ts';
import { Button } from '../kit/controls.tsx';
import { counted } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';

/** What came of opening a link or a chat. */
export interface ChatReport {
  /** Names that are new to the board, or have a better result on it. */
  improved: string[];
  /** Sound entries that changed nothing. */
  unchanged: number;
  refused: RefusedLink[];
  /** Further challenges, which went into the list. */
  others: number;
}

const NAMES_LISTED = 8;

export function PasteBox({ take }: { take(text: string): void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  // A whole chat is never put in the box: laying it out would freeze the page.
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    take(event.clipboardData?.getData('text/plain') ?? '');
  };
  const add = (): void => {
    const field = box.current as HTMLTextAreaElement;
    if (field.value.trim()) take(field.value);
    else field.focus();
    field.value = '';
  };
  return (
    <div class="paste-box">
      <textarea
        ref={box}
        rows={2}
        aria-label="Paste replies, or a whole chat"
        placeholder="Paste replies here, or a whole chat"
        spellcheck={false}
        onPaste={paste}
      />
      <Button onClick={add}>Add replies</Button>
    </div>
  );
}

export function ChatReportBox({ report }: { report: ChatReport | undefined }): JSX.Element {
  const { improved = [], unchanged = 0, refused = [], others = 0 } = report ?? {};
  const [shown, more] = usePages(refused);
  const isEmpty = report && improved.length + unchanged + refused.length + others === 0;
  return (
    <div class="chat-report" role="status">
      {improved.length > 0 && (
        <p>
          <b class="gain">✓ Verified and added:</b>{' '}
          {improved
            .slice(0, NAMES_LISTED)
            .flatMap((name, at) => [at > 0 && ', ', <bdi>{name}</bdi>])}
          {improved.length > NAMES_LISTED && ` and ${improved.length - NAMES_LISTED} more`}
        </p>
      )}
      {unchanged > 0 && (
        <p>
          {counted(unchanged, 'reply was', 'replies were')} no better than the board had already.
        </p>
      )}
      {others > 0 && (
        <p>{counted(others, 'other challenge is', 'other challenges are')} in your list.</p>
      )}
      {isEmpty && <p>No replies were found in that.</p>}
      {refused.length > 0 && (
        <ul data-hud="refused">
          {shown.map(({ name, link, reason }) => (
            <li>
              <b class="loss">Refused</b> {name ? <bdi>{name}</bdi> : <code>{link}…</code>}:{' '}
              {reason}
            </li>
          ))}
        </ul>
      )}
      {more}
    </div>
  );
}
