import './track-list.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { App } from '../../app/app.ts';
import { driveLatestVersion, entryOfTrack, keepTrack, trackOfEntry } from '../../app/own-tracks.ts';
import { drivableOf, finishedTrack } from '../../authoring/own-track.ts';
import { BUILT_IN_TRACKS, isCustom } from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { OwnTrack } from '../../formats/own-track-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import type { Track } from '../../sim/track.ts';
import type { Entry } from '../../storage/collection.ts';
import { collections } from '../../storage/collections.ts';
import { byId, DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { showComponent } from '../kit/component-dialog.ts';
import { required } from '../kit/dom.ts';
import { usePages } from '../kit/paging.tsx';
import { drawTrackMap } from '../kit/track-map.ts';
import { shareTrack } from '../sharing/share-track.ts';

export interface TrackActions {
  drive(track: Track): void;
  editOwn(own: Entry<OwnTrack>): void;
  editCopy(track: Track): void;
  editBlank(): void;
  editRandom(): void;
}

interface ListProps {
  app: App;
  actions: TrackActions;
}

const { tracks, deleted } = collections;
/** The number keys reach the first three built-in tracks, and then six of the user's own. */
const BUILT_IN_KEYS = 3;
const OWN_KEYS = 6;

let turn: Promise<unknown> = Promise.resolve();

/** Works something out for one tile at a time, with the page free in between, however many there are. */
function useInTurn<T>(draft: Draft, work: () => T): T | undefined {
  const result = useSignal<T | undefined>();
  useEffect(() => {
    let isWanted = true;
    turn = turn.then(async () => {
      if (!isWanted) return;
      result.value = work();
      await new Promise((resume) => setTimeout(resume));
    });
    return () => {
      isWanted = false;
    };
  }, [draft]);
  return result.value;
}

function Plan(props: { draft: Draft; action: string; number?: number; open(): void }): JSX.Element {
  const { draft, action, number, open } = props;
  const button = useRef<HTMLButtonElement>(null);
  useInTurn(draft, () => button.current?.replaceChildren(drawTrackMap(draft)));
  return (
    <>
      <button
        ref={button}
        type="button"
        class="plan"
        aria-label={`${action} ${draft.name}`}
        onClick={open}
      />
      {number && <kbd title="Its key">{number}</kbd>}
    </>
  );
}

function Action(props: { children: ComponentChildren; act(): void }): JSX.Element {
  return (
    <button type="button" class="quiet" onClick={props.act}>
      {props.children}
    </button>
  );
}

/** Saves at each key, so that nothing typed can be lost. */
function NameField({ app, entry }: { app: App; entry: Entry<OwnTrack> }): JSX.Element {
  const typed = useSignal<{ text: string; before: string } | undefined>();
  const rename = (text: string): void => {
    const item = tracks.find(entry.id)?.item;
    const before = typed.value?.before ?? entry.item.name;
    typed.value = { text, before };
    if (item) tracks.save(entry.id, { ...item, name: text.trim() || before });
  };
  const finish = (): void => {
    typed.value = undefined;
    driveLatestVersion(app);
  };
  return (
    <input
      aria-label="Name of the track"
      title="Rename"
      maxLength={LIMITS.nameLength}
      value={typed.value?.text ?? entry.item.name}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
      onChange={finish}
    />
  );
}

function faultOf(own: OwnTrack): string {
  if (finishedTrack(own)) return '';
  return drivableOf(own) ? 'Unfinished; its last good version drives' : 'Unfinished';
}

function OwnTile(props: ListProps & { entry: Entry<OwnTrack>; remove(): void }): JSX.Element {
  const { app, actions, entry, remove } = props;
  const { item } = entry;
  const fault = useInTurn(item, () => faultOf(item));
  const place = tracks.entries.value.indexOf(entry);
  const edit = (): void => actions.editOwn(entry);
  const open = (): void => {
    const track = trackOfEntry(entry);
    if (track) actions.drive(track);
    else edit();
  };
  return (
    <>
      <Plan
        draft={item}
        action={fault === 'Unfinished' ? 'Finish' : 'Drive'}
        number={place < OWN_KEYS ? BUILT_IN_KEYS + place + 1 : undefined}
        open={open}
      />
      <NameField app={app} entry={entry} />
      <div>
        <Action act={edit}>Edit</Action>
        <Action act={() => tracks.add(item)}>Copy</Action>
        <Action act={() => shareTrack(app, item)}>Share</Action>
        <Action act={remove}>Delete</Action>
      </div>
      {fault && <small>{fault}</small>}
      {entry.state === 'not saved' && <small>Not saved</small>}
    </>
  );
}

/** The track being driven, if it came from a link or a file and is not kept yet. */
function Received({ app, actions }: ListProps): JSX.Element | null {
  const track = app.game.track.value;
  app.ownTracks.value;
  return !isCustom(track) || entryOfTrack(track) ? null : (
    <>
      <h3>Open now, and not in My tracks</h3>
      <ul class="tiles" aria-label="Open now">
        <li>
          <Plan draft={track} action="Back to" open={() => actions.drive(track)} />
          <div>
            <b>{track.name}</b>
            <button type="button" onClick={() => keepTrack(app, track)}>
              Keep it
            </button>
          </div>
        </li>
      </ul>
    </>
  );
}

function TrackList({ app, actions }: ListProps): JSX.Element {
  const [rows, more] = usePages(
    useRows(tracks.entries.value, byId, ({ id }) => deleted.delete('track', id)),
  );
  return (
    <>
      <ul class="tiles" aria-label="Built-in tracks">
        {BUILT_IN_TRACKS.map(({ id, track }, place) => (
          <li key={id}>
            <Plan
              draft={track}
              action="Drive"
              number={place < BUILT_IN_KEYS ? place + 1 : undefined}
              open={() => actions.drive(track)}
            />
            <div>
              <b>{track.name}</b>
              <Action act={() => actions.editCopy(track)}>Edit a copy</Action>
            </div>
          </li>
        ))}
      </ul>
      <h3>My tracks</h3>
      <div class="actions">
        <button type="button" class="primary" onClick={actions.editBlank}>
          New track
        </button>
        <button type="button" onClick={actions.editRandom}>
          New random track
        </button>
        <button type="button" onClick={() => required('#file').click()}>
          Open a track or Tiled map
        </button>
        <RestoreButton app={app} />
      </div>
      <ul class="tiles" aria-label="My tracks">
        {rows.map((row) => (
          <li key={row.entry.id}>
            {row.deletedId === undefined ? (
              <OwnTile app={app} actions={actions} entry={row.entry} remove={row.remove} />
            ) : (
              <DeletedNote name={row.entry.item.name} id={row.deletedId} />
            )}
          </li>
        ))}
      </ul>
      {more}
      <Received app={app} actions={actions} />
    </>
  );
}

export function showTrackList(app: App, actions: TrackActions): void {
  showComponent(app, 'Tracks', <TrackList app={app} actions={actions} />).classList.add('wide');
}
