// The ways that something comes in from outside: a picked file, a dropped file, or the address.

import { batch, effect } from '@preact/signals-core';
import { hasJournal } from '../storage/journal.ts';
import { Table } from '../storage/table.ts';
import { required } from '../ui/kit/dom.ts';
import { readAddress, withRemembered } from './address.ts';
import type { App } from './app.ts';
import { editing, ownTracks } from './on-demand.ts';

const opening = (): Promise<typeof import('./opening.ts')> => import('./opening.ts');

export function watchForFiles(app: App): void {
  const open = async (file: File | undefined): Promise<void> => {
    if (file) await (await opening()).openFile(app, file);
  };
  const input = required<HTMLInputElement>('#file');
  input.addEventListener('change', async () => {
    await open(input.files?.[0]);
    // Otherwise picking the same file after editing it would do nothing.
    input.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/** A link stays in the address, for a reload, for as long as what it holds is on show. */
async function openLink(app: App, fragment: string): Promise<void> {
  const isOnShow = await (await opening()).openLink(app, fragment);
  effect(function () {
    if (isOnShow?.()) return;
    this.dispose();
    if (location.hash === fragment)
      history.replaceState(null, '', location.pathname + location.search);
  });
}

/** Opens the link, or the one of My tracks, that the address names. */
async function openAddress(app: App, { hash, searchParams }: URL): Promise<void> {
  const [driven, edited] = ['own', 'edit'].map((name) => searchParams.get(name) ?? undefined);
  if (driven || edited) await (await editing()).resumeOwnTrack(app, driven, edited);
  if (hash.length > 1) await openLink(app, hash);
}

/** Shows what the address says, now and after Back or Forward. */
export function followAddress(app: App): void {
  const { race, dialogs, notices, settings } = app;
  addEventListener('popstate', () => {
    const url = new URL(location.href);
    // A link that is opened over a drive leaves that drive where it is.
    if (url.hash.length <= 1)
      batch(() => {
        dialogs.close();
        race.choose(withRemembered(readAddress(notices).selection, settings));
      });
    openAddress(app, url);
  });
  openAddress(app, new URL(location.href));
}

/** Reads My tracks as soon as there are any, here or in another tab. */
export async function watchForOwnTracks(app: App): Promise<void> {
  const table = new Table('tracks');
  const load = async (): Promise<void> => (await ownTracks()).loadOwnTracks(app);
  table.follow((ids) => ids && load());
  if (hasJournal('tracks') || !(await table.isEmpty().catch(() => true))) await load();
}
