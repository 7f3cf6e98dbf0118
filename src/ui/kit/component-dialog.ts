import '../deleted/lists.css';
import { type ComponentChild, render } from 'preact';
import type { App } from '../../app/app.ts';
import { showDialog } from './dialog.ts';
import { h } from './dom.ts';

/** `showDialog` for a component, which lives until the dialog closes. */
export function showComponent(app: App, title: string, content: ComponentChild): HTMLDialogElement {
  const holder = h('div', { style: 'display: contents' });
  render(content, holder);
  const dialog = showDialog(app, title, holder);
  dialog.addEventListener('close', () => render(null, holder));
  return dialog;
}
