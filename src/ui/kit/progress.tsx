import { effect, signal } from '@preact/signals';
import { Button, setter } from './controls.tsx';
import type { Dialog, Dialogs } from './dialogs.tsx';

/** Milliseconds of work before a dialog is worth showing. */
const PATIENCE_MS = 400;

// Whoever was waiting for cancelled work has nothing more to do.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name === 'AbortError') event.preventDefault();
});

/** Does work that may be long. Cancelling it rejects with an AbortError, which needs no message. */
export async function withProgress<T>(
  dialogs: Dialogs,
  title: string,
  work: (progress: (share: number) => void, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const cancelling = new AbortController();
  const share = signal(0);
  const dialog: Dialog = {
    title,
    content: (
      <>
        <progress aria-label={title} value={share} />
        <div class="actions">
          <Button onClick={() => dialogs.close(dialog)}>Cancel</Button>
        </div>
      </>
    ),
  };
  const timer = setTimeout(() => {
    dialogs.showInFront(dialog);
    effect(function () {
      if (dialogs.open.value.includes(dialog)) return;
      cancelling.abort();
      this.dispose();
    });
  }, PATIENCE_MS);
  try {
    return await work(setter(share), cancelling.signal);
  } finally {
    clearTimeout(timer);
    dialogs.close(dialog);
  }
}
