// The ways into and out of the editor, and the list of tracks, which lead to each other.

import { batch, computed } from '@preact/signals';
import { finishedTrack } from '../authoring/own-track.ts';
import { findProblems } from '../authoring/problems.ts';
import { randomTrack } from '../authoring/random-track.ts';
import { isCustom } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import type { OwnTrack } from '../formats/own-track-file.ts';
import { type Draft, parseDraft, trackContentHash, trackToJson } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import type { Entry } from '../storage/collection.ts';
import { collections } from '../storage/collections.ts';
import { Autosave } from '../ui/editor/autosave.ts';
import { Editor } from '../ui/editor/editor.tsx';
import { EditorState } from '../ui/editor/editor-state.ts';
import { TrackDocument } from '../ui/editor/track-document.ts';
import { TrackList } from '../ui/tracks/track-list.tsx';
import type { Parts } from './app.ts';
import { pickFile } from './commands.ts';
import {
  driveLatestVersion,
  drivenEntry,
  keepTrack,
  loadOwnTracks,
  type OwnTrackParts,
  trackOfEntry,
} from './own-tracks.ts';

export type EditingParts = OwnTrackParts & Parts<'dialogs' | 'notices'>;

interface Job {
  editor: EditorState;
  autosave: Autosave;
}

const { tracks } = collections;

/** The last draft edited, kept with its history and view for when the maker comes back from driving. */
let lastJob: Job | undefined;

function jobFor({ notices }: EditingParts, source: Entry<OwnTrack> | Draft): Job {
  const entry = 'item' in source ? source : undefined;
  const draft = 'item' in source ? source.item : source;
  const isLast = entry
    ? entry.id === lastJob?.autosave.entry.peek()?.id
    : draft === lastJob?.editor.document.draft.peek();
  if (lastJob && isLast) return lastJob;
  lastJob?.autosave.stop();
  const document = new TrackDocument(draft);
  lastJob = {
    editor: new EditorState(notices, document),
    autosave: new Autosave(document, tracks, entry),
  };
  if (!draft.roads && draft.checkpoints.length + draft.walls.length === 0)
    lastJob.editor.tool.value = 'road';
  return lastJob;
}

function driveDraft(app: EditingParts, { editor: { document }, autosave }: Job): void {
  document.commitTyped();
  const draft = document.draft.peek();
  const track = finishedTrack(draft);
  if (!track) {
    app.notices.flash(`It cannot be driven yet. ${findProblems(draft)[0].message}`);
    return;
  }
  const entry = autosave.entry.peek();
  // A copy that was only looked at gives way to its original.
  const original = app.race.track.peek();
  const isUntouched = !entry && document.past.peek().length === 0;
  const isSame = isUntouched && trackContentHash(track) === trackContentHash(original);
  driveTrack(app, isSame ? original : (trackOfEntry(app, entry) ?? track));
}

/** Edits one of My tracks, or a new draft, which joins them at its first change. */
function edit(app: EditingParts, source: Entry<OwnTrack> | Draft): void {
  const { screens, dialogs } = app;
  const job = jobFor(app, source);
  const content = (
    <Editor
      key={job}
      {...job}
      dialogs={dialogs}
      hasKeys={() => screens.keysGoTo.value === 'editor'}
      drive={() => driveDraft(app, job)}
      showTracks={() => showTracks(app)}
      leave={() => screens.back()}
    />
  );
  const id = computed(() => job.autosave.entry.value?.id);
  dialogs.close();
  screens.open({ name: 'editor', id, content, onLeave: () => driveLatestVersion(app) });
}

/** A copy under a name of its own, so that nothing of the user's or of the game's is replaced. */
function editCopy(app: EditingParts, draft: Draft, name = `My ${draft.name}`): void {
  const free = tracks.freeName(name.slice(0, LIMITS.nameLength));
  edit(app, parseDraft(trackToJson({ ...draft, name: free })));
}

function editBlank(app: EditingParts): void {
  editCopy(app, parseDraft({ checkpoints: [], walls: [] }), 'My track');
}

/** Saves a draft in My tracks first, unless it is there already. */
export async function keepAndEdit(app: EditingParts, draft: Draft): Promise<void> {
  await loadOwnTracks(app);
  const [{ entry }] = await tracks.merge([draft]);
  edit(app, entry);
}

/** The track being driven; in a game that has no track to lap, a new one. */
export async function editCurrent(app: EditingParts): Promise<void> {
  await loadOwnTracks(app);
  const track = app.race.track.value;
  const draft = lastJob?.editor.document.draft.peek();
  const source = drivenEntry(app) ?? (draft && finishedTrack(draft) === track ? draft : undefined);
  if (source) edit(app, source);
  else if (track.checkpoints.length > 0) editCopy(app, track);
  else editBlank(app);
}

export function driveTrack({ race, dialogs }: EditingParts, track: Track): void {
  batch(() => {
    dialogs.close();
    race.choose({ track });
  });
}

export async function showTracks(app: EditingParts): Promise<void> {
  const [{ medalOn }] = await Promise.all([import('./progress.ts'), loadOwnTracks(app)]);
  const { race, dialogs } = app;
  const received = computed(() =>
    isCustom(race.track.value) && !drivenEntry(app) ? race.track.value : undefined,
  );
  const content = (
    <TrackList
      dialogs={dialogs}
      medalOn={medalOn}
      received={received}
      actions={{
        drive: (track) => driveTrack(app, track),
        driveOwn(entry) {
          const track = trackOfEntry(app, entry);
          if (track) driveTrack(app, track);
          else edit(app, entry);
        },
        afterRename: () => driveLatestVersion(app),
        keep: (track) => keepTrack(app, track),
        pickFile,
        editOwn: (entry) => edit(app, entry),
        editCopy: (track) => editCopy(app, track),
        editBlank: () => editBlank(app),
        editRandom: () => keepAndEdit(app, randomTrack(race.services.newSeed())),
      }}
    />
  );
  dialogs.show({ title: 'Tracks', content, isWide: true });
}

/** Takes up what the address says was being driven or edited. */
export async function resumeOwnTrack(
  app: EditingParts,
  driven?: string,
  edited?: string,
): Promise<void> {
  await loadOwnTracks(app);
  const [drivenOwn, editedOwn] = [tracks.find(driven), tracks.find(edited)];
  const track = trackOfEntry(app, drivenOwn);
  if (track && track !== app.race.track.value) app.race.choose({ track });
  if (editedOwn) edit(app, editedOwn);
  if ((driven && !drivenOwn) || (edited && !editedOwn))
    app.notices.warn('That track is not in this browser. To send a track to someone, use Share.');
}
