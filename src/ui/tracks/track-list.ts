import './track-list.css';
import { BUILT_IN_TRACKS } from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import { drivableOf, type OwnTrack, trackOfDraft } from '../../formats/own-track-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import type { Track } from '../../sim/track.ts';
import type { Shelved } from '../../storage/shelf.ts';
import { trackShelf } from '../../storage/shelves.ts';
import type { App } from '../app.ts';
import { button, type Child, fill, h, required } from '../dom.ts';
import { showDialog } from '../library/dialog.ts';
import { reportUnsaved } from '../library/shelf-actions.ts';
import { drawPlan } from '../plan.ts';
import { shareTrack } from './share-track.ts';

export interface TrackActions {
  drive(track: Track): void;
  editOwn(own: Shelved<OwnTrack>): void;
  editCopy(track: Track): void;
  editBlank(): void;
  editRandom(): void;
}

/** The number keys reach the first three built-in tracks, and then six of the user's own. */
const BUILT_IN_KEYS = 3;
const OWN_KEYS = 6;
const QUIET = { class: 'quiet' };

function tile(
  draft: Draft,
  key: number | false,
  action: string,
  open: () => void,
  ...rest: Child[]
): HTMLElement {
  const plan = h(
    'button',
    { type: 'button', class: 'plan', click: open, 'aria-label': `${action} ${draft.name}` },
    drawPlan(draft),
  );
  return h('li', {}, plan, key !== false && h('kbd', { title: 'Its key' }, String(key)), ...rest);
}

function ownTile(
  app: App,
  actions: TrackActions,
  own: Shelved<OwnTrack>,
  place: number,
  remove: () => void,
): HTMLElement {
  const { id, item } = own;
  const track = drivableOf(item);
  const name = h('input', {
    value: item.name,
    maxlength: LIMITS.nameLength,
    'aria-label': 'Name of the track',
    title: 'Rename',
  });
  name.addEventListener('change', async () => {
    const renamed = name.value.trim() || item.name;
    const lastGood = item.lastGood && { ...item.lastGood, name: renamed };
    reportUnsaved(
      app,
      await trackShelf.put({ id, item: { ...item, name: renamed, lastGood } }, item),
    );
  });
  const copy = async (): Promise<void> => reportUnsaved(app, (await trackShelf.add(item)).saving);
  const edit = (): void => actions.editOwn(own);
  return tile(
    item,
    place < OWN_KEYS && BUILT_IN_KEYS + place + 1,
    track ? 'Drive' : 'Finish',
    track ? () => actions.drive(track) : edit,
    name,
    track !== trackOfDraft(item) &&
      h('small', {}, track ? 'Unfinished; its last good version drives' : 'Unfinished'),
    h(
      'div',
      {},
      button('Edit', edit, QUIET),
      button('Copy', copy, QUIET),
      button('Share', () => shareTrack(app, item), QUIET),
      button('Delete', remove, QUIET),
    ),
  );
}

export function showTrackList(app: App, actions: TrackActions): void {
  const builtIns = BUILT_IN_TRACKS.map(({ track }, place) =>
    tile(
      track,
      place < BUILT_IN_KEYS && place + 1,
      'Drive',
      () => actions.drive(track),
      h(
        'div',
        {},
        h('b', {}, track.name),
        button('Edit a copy', () => actions.editCopy(track), QUIET),
      ),
    ),
  );
  const own = h('ul', { class: 'tiles', 'aria-label': 'My tracks' });
  const deleted = h('div', { role: 'status' });
  const remove = async (shelved: Shelved<OwnTrack>): Promise<void> => {
    const undo = async (): Promise<void> => {
      line.remove();
      reportUnsaved(app, await trackShelf.put(shelved));
    };
    const line = h('p', {}, `Deleted “${shelved.item.name}”. `, button('Undo', undo));
    await trackShelf.remove(shelved.id);
    deleted.append(line);
  };
  const stop = trackShelf.items.subscribe((items) =>
    fill(
      own,
      ...items.map((each, place) => ownTile(app, actions, each, place, () => remove(each))),
    ),
  );
  const dialog = showDialog(
    app,
    'Tracks',
    h('ul', { class: 'tiles', 'aria-label': 'Built-in tracks' }, ...builtIns),
    h('h3', {}, 'My tracks'),
    h(
      'div',
      { class: 'actions' },
      button('New track', actions.editBlank, { class: 'primary' }),
      button('New random track', actions.editRandom),
      button('Open a track or Tiled map', () => required('#file').click()),
    ),
    deleted,
    own,
  );
  dialog.classList.add('wide');
  dialog.addEventListener('close', stop);
}
