// The ways that something comes in from outside: a picked file, a dropped file, or a link.

import { hasJournal } from '../storage/journal.ts';
import { Table } from '../storage/table.ts';
import { h } from '../ui/kit/dom.ts';
import type { App } from './app.ts';
import { library, ownTracks, tracks } from './on-demand.ts';

/** Returns the function that asks for a file; one dropped anywhere on the page opens too. */
export function filePicker(app: App): () => void {
  const open = async (file: File | undefined): Promise<void> => {
    if (file) await (await library()).openFile(app, file);
  };
  const input = h('input', { type: 'file', id: 'file', hidden: true });
  input.addEventListener('change', async () => {
    await open(input.files?.[0]);
    // Otherwise picking the same file after editing it would do nothing.
    input.value = '';
  });
  document.body.append(input);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  return () => input.click();
}

export function watchForLinks(app: App): void {
  const open = async (): Promise<void> => {
    if (location.hash.length > 1) (await library()).openLink(app, location.hash);
  };
  addEventListener('hashchange', open);
  open();
}

/** Reads My tracks, as soon as there are any, and takes up the one that the address names. */
export async function restoreOwnTracks(app: App): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [driven, edited] = ['own', 'edit'].map((name) => query.get(name) ?? undefined);
  const table = new Table('tracks');
  const load = async (): Promise<void> => (await ownTracks()).loadOwnTracks(app);
  table.follow((ids) => ids && load());
  if (driven || edited) await (await tracks()).resumeOwnTrack(app, driven, edited);
  else if (hasJournal('tracks') || !(await table.isEmpty().catch(() => true))) await load();
}
