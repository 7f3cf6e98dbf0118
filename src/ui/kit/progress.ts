import { button, h } from './dom.ts';

/** Milliseconds of work before a dialog is worth showing. */
const PATIENCE_MS = 400;

// Whoever was waiting for cancelled work has nothing more to do.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name === 'AbortError') event.preventDefault();
});

/** Does work that may be long. Cancelling it rejects with an AbortError, which needs no message. */
export async function withProgress<T>(
  title: string,
  work: (progress: (share: number) => void, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const cancelling = new AbortController();
  const bar = h('progress', { 'aria-label': title, style: 'width: 100%' });
  const dialog = h(
    'dialog',
    { class: 'card', 'aria-label': title, close: () => cancelling.abort() },
    h('h2', {}, title),
    bar,
    h(
      'div',
      { class: 'actions' },
      button('Cancel', () => dialog.close()),
    ),
  );
  const timer = setTimeout(() => document.body.appendChild(dialog).showModal(), PATIENCE_MS);
  try {
    return await work((share) => {
      bar.value = share;
    }, cancelling.signal);
  } finally {
    clearTimeout(timer);
    dialog.remove();
  }
}
