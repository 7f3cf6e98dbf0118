// Tracks that come from outside. None of them ever replaces one of the user's own.

import { effect } from '@preact/signals';
import { finishedTrack } from '../authoring/own-track.ts';
import { findProblems } from '../authoring/problems.ts';
import { InputError } from '../formats/input-error.ts';
import { trackOfDraft } from '../formats/own-track-file.ts';
import { shorten } from '../formats/schema.ts';
import { type Draft, parseDraft } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import { collections } from '../storage/collections.ts';
import { driveTrack, type EditingParts, keepAndEdit } from './editing.tsx';
import { drivenEntry, keepTrack, loadOwnTracks, trackOfEntry } from './own-tracks.ts';

/** For as long as the track is being driven and has not been kept. */
function offerToKeep(app: EditingParts, track: Track, draft: Draft): void {
  const notice = app.notices.hold(`You are on “${shorten(track.name)}”.`, {
    label: 'Keep in My tracks',
    act: () => keepTrack(app, track, draft),
  });
  effect(function () {
    if (app.race.track.value === track && !drivenEntry(app)) return;
    app.notices.dismiss(notice);
    this.dispose();
  });
}

/** Straight into the car, unless the editor is open or the track is unfinished. Returns whether it is still being driven. */
export async function openTrack(
  app: EditingParts,
  data: unknown,
  source: string,
): Promise<(() => boolean) | undefined> {
  const { race, screens, notices } = app;
  const draft = parseDraft(data);
  if (screens.name.value === 'editor') return void (await keepAndEdit(app, draft));
  await loadOwnTracks(app);
  const track = trackOfEntry(app, collections.tracks.twinOf(draft)) ?? trackOfDraft(draft);
  const finish = { label: 'Finish it in the editor', act: () => keepAndEdit(app, draft) };
  if (track instanceof InputError) return void notices.warn(`${source}: ${track.message}`, finish);
  driveTrack(app, track);
  if (!drivenEntry(app)) offerToKeep(app, track, draft);
  if (!finishedTrack(draft))
    notices.warn(`${source} cannot be lapped. ${findProblems(draft)[0].message}`, finish);
  return () => race.track.value === track;
}
