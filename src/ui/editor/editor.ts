import './editor.css';
import { computed } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { driveLatestVersion, trackOfEntry } from '../../app/own-tracks.ts';
import { finishedTrack } from '../../authoring/own-track.ts';
import { findProblems } from '../../authoring/problems.ts';
import { type OwnTrack, trackOfDraft } from '../../formats/own-track-file.ts';
import { type Draft, trackContentHash } from '../../formats/track-file.ts';
import { isOwnedByFocus } from '../../input/focus.ts';
import type { Entry } from '../../storage/collection.ts';
import { collections } from '../../storage/collections.ts';
import { closeDialog } from '../kit/dialog.ts';
import { button, h, required } from '../kit/dom.ts';
import { followSize } from '../kit/follow-size.ts';
import { Scope } from '../kit/scope.ts';
import { shareTrack } from '../sharing/share-track.ts';
import { Autosave } from './autosave.ts';
import { checkSection } from './checker.ts';
import { commandForKey } from './commands.ts';
import { EditorState } from './editor-state.ts';
import { selectionSection, trackSection } from './inspector.ts';
import { paintMap } from './map-painter.ts';
import { listenToPointers } from './pointer-input.ts';
import { historyButtons, toolButtons, toolOptions, viewButtons } from './toolbox.ts';
import { TrackDocument } from './track-document.ts';

interface Job {
  editor: EditorState;
  autosave: Autosave;
}

/** The last draft edited, kept with its history and view for when the maker comes back from driving. */
let job: Job | undefined;
let openScope: Scope | undefined;

function mapCanvas(editor: EditorState, scope: Scope, holder: HTMLElement): void {
  const canvas = holder.appendChild(
    h('canvas', { role: 'img', 'aria-label': 'Map of the track being edited' }),
  );
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const stop = followSize(canvas, (w, h, pixelRatio) => {
    const before = editor.viewport.size.peek();
    canvas.width = Math.round(w * pixelRatio);
    canvas.height = Math.round(h * pixelRatio);
    pen.scale(pixelRatio, pixelRatio);
    editor.viewport.size.value = { w, h };
    if (before.w !== w) editor.showAll();
  });
  scope.add(stop);
  scope.effect(() => paintMap(pen, editor));
  scope.effect(() => {
    canvas.dataset.tool = editor.tool.value;
  });
  const groundSize = computed(() => JSON.stringify(editor.document.draft.value.size));
  let fitted = groundSize.peek();
  scope.add(
    groundSize.subscribe((size) => {
      if (size !== fitted) editor.showAll();
      fitted = size;
    }),
  );
  listenToPointers(canvas, editor);
}

function drive({ editor: { app, document: piece }, autosave }: Job): void {
  piece.commitTyped();
  const draft = piece.draft.peek();
  const track = finishedTrack(draft);
  if (!track) {
    app.notices.flash(`It cannot be driven yet. ${findProblems(draft)[0].message}`);
    return;
  }
  const entry = autosave.entry.peek();
  // A copy that was only looked at gives way to its original.
  const original = app.game.track.peek();
  const isUntouched = !entry && piece.past.peek().length === 0;
  const isSame = isUntouched && trackContentHash(track) === trackContentHash(original);
  app.game.choose({ track: isSame ? original : ((entry && trackOfEntry(entry)) ?? track) });
  closeEditor();
}

function header(current: Job, scope: Scope, showTracks: () => void): HTMLElement {
  const { editor, autosave } = current;
  const quiet = { class: 'quiet' };
  const leave = (): void => {
    closeEditor();
    driveLatestVersion(editor.app);
  };
  const status = h('span', { class: 'saving', 'data-editor': 'saved' });
  scope.effect(() => {
    status.textContent = autosave.status.value;
  });
  return h(
    'header',
    {},
    h('h1', {}, 'Track editor'),
    ...historyButtons(editor, scope),
    status,
    h('span', { class: 'spacer' }),
    button('Tracks', showTracks, quiet),
    button('Share', () => shareTrack(editor.app, editor.document.draft.peek()), quiet),
    button('Leave', leave, quiet),
    h(
      'button',
      { type: 'button', class: 'primary', click: () => drive(current) },
      'Drive ',
      h('kbd', { 'aria-hidden': 'true' }, 'T'),
    ),
  );
}

function listenToKeys(current: Job, scope: Scope): void {
  const onKey = (event: KeyboardEvent): void => {
    // The key that opened the editor is still on its way here.
    if (event.defaultPrevented || isOwnedByFocus(event)) return;
    if (current.editor.dropGesture) {
      if (event.key === 'Escape') current.editor.dropGesture();
      return;
    }
    const isSwitch = event.code === 'KeyT' && !event.repeat && !event.ctrlKey && !event.metaKey;
    const command = isSwitch ? () => drive(current) : commandForKey(current.editor, event);
    if (command) event.preventDefault();
    command?.();
  };
  addEventListener('keydown', onKey);
  scope.add(() => removeEventListener('keydown', onKey));
}

function show(current: Job, showTracks: () => void): void {
  const { editor, autosave } = current;
  const { app, document: piece } = editor;
  closeDialog();
  closeEditor();
  const scope = new Scope();
  openScope = scope;
  const map = h('div', { class: 'map' });
  const side = h(
    'div',
    { class: 'side' },
    checkSection(editor, scope),
    selectionSection(editor, scope),
    trackSection(editor, scope),
  );
  const element = h(
    'main',
    { id: 'editor' },
    header(current, scope, showTracks),
    toolButtons(editor, scope),
    toolOptions(editor, scope),
    map,
    side,
  );
  app.game.holdOn();
  document.body.append(element);
  mapCanvas(editor, scope, map);
  map.append(viewButtons(editor, scope), app.notices.element);
  scope.add(() => {
    required('#stage').append(app.notices.element);
    element.remove();
    app.editing.value = undefined;
  });
  scope.effect(() => {
    app.editing.value = { id: autosave.entry.value?.id };
  });
  scope.add(() => piece.commitTyped());
  listenToKeys(current, scope);
  // A drive that is opened meanwhile, to watch or to race, needs the picture back.
  const showing = app.game.showing.peek();
  scope.add(app.game.showing.subscribe((now) => now !== showing && closeEditor()));
}

export function closeEditor(): void {
  openScope?.end();
  openScope = undefined;
}

/** Edits one of My tracks, or a new draft, which joins them at its first change. */
export function openEditor(
  app: App,
  source: Entry<OwnTrack> | Draft,
  showTracks: () => void,
): void {
  const entry = 'item' in source ? source : undefined;
  const draft = 'item' in source ? source.item : source;
  const isLast = entry
    ? entry.id === job?.autosave.entry.peek()?.id
    : draft === job?.editor.document.draft.peek();
  if (!job || !isLast) {
    job?.autosave.stop();
    const piece = new TrackDocument(draft);
    job = {
      editor: new EditorState(app, piece),
      autosave: new Autosave(piece, collections.tracks, entry),
    };
    if (draft.checkpoints.length + draft.walls.length === 0) job.editor.tool.value = 'road';
  }
  show(job, showTracks);
}

/** The draft behind a track that came straight from the editor, saved or not. */
export function draftBehind(track: Draft): Draft | undefined {
  const draft = job?.editor.document.draft.peek();
  return draft && trackOfDraft(draft) === track ? draft : undefined;
}
