import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Link, toFragment } from '../../formats/link.ts';
import { type Copy, copyNow } from '../kit/clipboard.ts';
import { Button } from '../kit/controls.tsx';

/** Characters past which chat and mail programs tend to cut a link. */
const LONG_LINK = 2000;

export function addressOf(link: Link): string {
  return new URL(location.pathname + toFragment(link), location.href).href;
}

interface LinkProps {
  address: string;
  /** The copy that has been made already, if it had to begin with the click. */
  copied?: ReturnType<Copy>;
  save(): void;
  children?: ComponentChildren;
}

/** A field with the link, which is copied at once, and buttons to copy it again or save a file. */
export function LinkBox({ address, copied, save, children }: LinkProps): JSX.Element {
  const status = useSignal('');
  const report = async (copying: Promise<void>): Promise<void> => {
    const said = await copying.then(
      () => 'Link copied.',
      () => 'Copy the link from the box.',
    );
    status.value =
      said + (address.length > LONG_LINK ? ' It is long, so a file may travel better.' : '');
  };
  useLayoutEffect(() => void report(copied ?? copyNow(address)), []);
  return (
    <>
      <input
        readOnly
        value={address}
        aria-label="Link"
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p role="status">{status}</p>
      <div class="actions">
        <Button class="primary" onClick={() => report(copyNow(address))}>
          Copy
        </Button>
        <Button onClick={save}>Save file</Button>
        {children}
      </div>
    </>
  );
}
