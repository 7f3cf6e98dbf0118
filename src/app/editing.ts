// The ways into the editor, and the list of tracks, which lead to each other.

import { randomTrack } from '../authoring/random-track.ts';
import { LIMITS } from '../formats/limits.ts';
import type { OwnTrack } from '../formats/own-track-file.ts';
import { type Draft, parseDraft, trackToJson } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import type { Entry } from '../storage/collection.ts';
import { collections } from '../storage/collections.ts';
import { closeEditor, draftBehind, openEditor } from '../ui/editor/editor.ts';
import { closeDialog } from '../ui/kit/dialog.ts';
import { showTrackList } from '../ui/tracks/track-list.tsx';
import type { App } from './app.ts';
import { entryOfTrack, loadOwnTracks, trackOfEntry } from './own-tracks.ts';

const { tracks } = collections;

function edit(app: App, source: Entry<OwnTrack> | Draft): void {
  openEditor(app, source, () => showTracks(app));
}

/** A copy under a name of its own, so that nothing of the user's or of the game's is replaced. */
function editCopy(app: App, draft: Draft, name: string): void {
  edit(app, parseDraft(trackToJson({ ...draft, name: tracks.freeName(name) })));
}

/** Saves a draft in My tracks first, unless it is there already. */
export async function keepAndEdit(app: App, draft: Draft): Promise<void> {
  await loadOwnTracks(app);
  const [{ entry }] = await tracks.merge([draft]);
  edit(app, entry);
}

function editTrack(app: App, track: Track): void {
  const source = entryOfTrack(track) ?? draftBehind(track);
  if (source) edit(app, source);
  else editCopy(app, track, `My ${track.name}`.slice(0, LIMITS.nameLength));
}

function editBlank(app: App): void {
  editCopy(app, parseDraft({ checkpoints: [], walls: [] }), 'My track');
}

/** The track being driven; in a game that has no track to lap, a new one. */
export async function editCurrent(app: App): Promise<void> {
  await loadOwnTracks(app);
  if (app.game.track.value.checkpoints.length > 0) editTrack(app, app.game.track.value);
  else editBlank(app);
}

export function driveTrack(app: App, track: Track): void {
  closeDialog();
  closeEditor();
  app.game.choose({ track });
}

export async function showTracks(app: App): Promise<void> {
  await loadOwnTracks(app);
  showTrackList(app, {
    drive: (track) => driveTrack(app, track),
    editOwn: (own) => edit(app, own),
    editCopy: (track) => editTrack(app, track),
    editBlank: () => editBlank(app),
    editRandom: () => keepAndEdit(app, randomTrack(app.game.around.newSeed())),
  });
}

/** Takes up what the address says was being driven or edited. */
export async function resumeOwnTrack(app: App, driven?: string, edited?: string): Promise<void> {
  await loadOwnTracks(app);
  const entry = tracks.find(driven);
  const track = entry && trackOfEntry(entry);
  const draft = tracks.find(edited);
  if (track) app.game.choose({ track });
  if (draft) edit(app, draft);
  if ((driven && !entry) || (edited && !draft)) {
    app.notices.warn('That track is not in this browser. To send a track to someone, use Share.');
  }
}
