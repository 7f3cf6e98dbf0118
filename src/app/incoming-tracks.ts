// Tracks that come from outside. None of them ever replaces one of the user's own.

import { effect } from '@preact/signals-core';
import { finishedTrack } from '../authoring/own-track.ts';
import { findProblems } from '../authoring/problems.ts';
import { InputError } from '../formats/input-error.ts';
import { trackOfDraft } from '../formats/own-track-file.ts';
import { shorten } from '../formats/schema.ts';
import { type Draft, parseDraft } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import { collections } from '../storage/collections.ts';
import { closeDialog, showDialog } from '../ui/kit/dialog.ts';
import { button, h } from '../ui/kit/dom.ts';
import type { App } from './app.ts';
import { driveTrack, keepAndEdit } from './editing.ts';
import { entryOfTrack, keepTrack, loadOwnTracks, trackOfEntry } from './own-tracks.ts';

/** For as long as the track is being driven and has not been kept. */
function offerToKeep(app: App, track: Track, draft: Draft): void {
  const withdraw = app.notices.hold(
    `You are on “${shorten(track.name)}”.`,
    button('Keep in My tracks', () => keepTrack(app, track, draft)),
  );
  effect(function () {
    app.ownTracks.value;
    if (app.game.track.value === track && !entryOfTrack(track)) return;
    withdraw();
    this.dispose();
  });
}

/** Straight into the car, unless the editor is open or the track is unfinished. */
export async function openTrack(app: App, data: unknown, source: string): Promise<void> {
  const draft = parseDraft(data);
  if (app.editing.value) return keepAndEdit(app, draft);
  await loadOwnTracks(app);
  const twin = collections.tracks.twinOf(draft);
  const track = (twin && trackOfEntry(twin)) ?? trackOfDraft(draft);
  const finish = button('Finish it in the editor', () => keepAndEdit(app, draft));
  if (track instanceof InputError) {
    closeDialog();
    app.notices.warn(`${source}: ${track.message}`, finish);
    return;
  }
  driveTrack(app, track);
  if (!entryOfTrack(track)) offerToKeep(app, track, draft);
  if (!finishedTrack(draft))
    app.notices.warn(`${source} cannot be lapped. ${findProblems(draft)[0].message}`, finish);
}

/** A map opens in the editor, with an account of what did not carry over. */
export async function openTiled(app: App, text: string, fileName: string): Promise<void> {
  const { importTiled } = await import('../authoring/tiled/import.ts');
  const { draft, skipped, missing, notes } = importTiled(text, {
    name: fileName.replace(/\.\w+$/, ''),
  });
  await keepAndEdit(app, draft);
  const sections = Object.entries({
    'Still needed': missing,
    Notes: notes,
    Skipped: skipped,
  }).filter(([, lines]) => lines.length > 0);
  if (sections.length === 0) return;
  const report = sections.flatMap(([title, lines]) => [
    h('h3', {}, title),
    h('ul', { class: 'report' }, ...lines.map((line) => h('li', {}, line))),
  ]);
  showDialog(
    app,
    'Imported from Tiled',
    ...report,
    h('div', { class: 'actions' }, button('OK', closeDialog, { class: 'primary' })),
  );
}
