import type { App } from '../../app/app.ts';
import { button, type Child, h } from './dom.ts';

/** Shows a modal in place of any other, with the game on hold behind it. */
export function showDialog(app: App, title: string, ...content: Child[]): HTMLDialogElement {
  closeDialog();
  app.game.holdOn();
  const close = button('×', closeDialog, { class: 'quiet close', 'aria-label': 'Close' });
  const dialog = h(
    'dialog',
    { class: 'card', 'aria-label': title },
    h('h2', {}, title),
    ...content,
    close,
  );
  dialog.setAttribute('closedby', 'any');
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  const dialog = document.querySelector('dialog');
  dialog?.close();
  dialog?.remove();
}

/** A list of named facts. */
export function facts(rows: Record<string, Child>): HTMLElement {
  const given = Object.entries(rows).filter(([, value]) => value);
  return h(
    'dl',
    { class: 'facts' },
    ...given.flatMap(([name, value]) => [h('dt', {}, name), h('dd', {}, value)]),
  );
}
