// Tracks that come from outside. None of them ever replaces one of the user's own.

import { trackOfDraft } from '../../formats/own-track-file.ts';
import { Refusal } from '../../formats/refusal.ts';
import { shorten } from '../../formats/schema.ts';
import { type Draft, parseDraft } from '../../formats/track-file.ts';
import { trackShelf } from '../../storage/shelves.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { closeDialog, showDialog } from '../library/dialog.ts';
import { reportUnsaved } from '../library/shelf-actions.ts';
import { driveTrack, keepAndEdit } from './editing.ts';
import { loadOwnTracks } from './own-tracks.ts';

async function keep(app: App, draft: Draft): Promise<void> {
  const { id, saving } = await trackShelf.add(draft);
  const track = app.ownTracks.value.find((own) => own.id === id)?.track;
  reportUnsaved(app, saving);
  if (track && app.game.track.value === trackOfDraft(draft)) app.game.choose({ track });
}

/** Straight into the car, unless the editor is open or the track is unfinished. */
export async function openTrack(app: App, data: unknown, source: string): Promise<void> {
  const draft = parseDraft(data);
  if (app.editing.value) return keepAndEdit(app, draft);
  await loadOwnTracks(app);
  const twin = trackShelf.twinOf(draft);
  const track = trackOfDraft(twin?.item ?? draft);
  if (track instanceof Refusal) {
    closeDialog();
    app.notices.warn(
      `${source}: ${track.message}`,
      button('Finish it in the editor', () => keepAndEdit(app, draft)),
    );
    return;
  }
  driveTrack(app, track);
  if (!twin)
    app.notices.offer(`You are on “${shorten(track.name)}”.`, 'Keep in My tracks', () =>
      keep(app, draft),
    );
}

/** A map opens in the editor, with an account of what did not carry over. */
export async function openTiled(app: App, text: string, fileName: string): Promise<void> {
  const { importTiled } = await import('../../formats/tiled/import.ts');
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
