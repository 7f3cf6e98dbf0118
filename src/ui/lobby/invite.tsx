import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { copyNow } from '../kit/clipboard.ts';
import { Button } from '../kit/controls.tsx';
import type { Invitation } from './links.ts';

/** Modules of light ground that a scanner needs on every side. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  return useMemo(() => {
    const { size, data } = encode(text, { border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return (
      <svg
        class="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label="QR code of the room’s link"
      >
        <path d={squares.join('')} />
      </svg>
    );
  }, [text]);
}

export function Invite({ code, link, isLocal }: Invitation & { code: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const outcome = useSignal('');
  const copy = async (): Promise<void> => {
    try {
      await copyNow(link);
      outcome.value = 'Copied';
    } catch {
      field.current?.select();
      outcome.value = 'Copy it from the box';
    }
  };
  return (
    <section class="invite" aria-label="Invite friends">
      <header>
        <h3>Invite friends</h3>
        <p role="status">{outcome.value}</p>
      </header>
      <QrCode text={link} />
      <b class="code" data-hud="room" translate={false}>
        {code}
      </b>
      <div class="row">
        <input
          ref={field}
          aria-label="Link to this room"
          readOnly
          value={link}
          onClick={() => field.current?.select()}
        />
        <Button onClick={copy}>Copy</Button>
      </div>
      {isLocal && (
        <p class="caution">
          Only this computer can join. For friends, start the game with <code>slipline --lan</code>.
        </p>
      )}
    </section>
  );
}
