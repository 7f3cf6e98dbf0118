import './track-list.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drivableOf, finishedTrack } from '../../authoring/own-track.ts';
import { BUILT_IN_TRACKS, type BuiltInTrack } from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { OwnTrack } from '../../formats/own-track-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import type { Medal } from '../../race/medals.ts';
import type { Track } from '../../sim/track.ts';
import type { Entry } from '../../storage/collection.ts';
import { collections } from '../../storage/collections.ts';
import { MedalBadge } from '../career/medal-badge.tsx';
import { byId, DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { Button } from '../kit/controls.tsx';
import type { Dialogs } from '../kit/dialogs.tsx';
import { usePages } from '../kit/paging.tsx';
import { drawTrackMap } from '../kit/track-map.ts';
import { useInTurn } from '../kit/use-in-turn.ts';
import { shareTrackCard } from '../sharing/track-card.tsx';

interface TrackActions {
  drive(track: Track): void;
  /** Or edits it, if it cannot be driven. */
  driveOwn(own: Entry<OwnTrack>): void;
  afterRename(): void;
  keep(track: Track): void;
  pickFile(): void;
  editOwn(own: Entry<OwnTrack>): void;
  editCopy(track: Track): void;
  editBlank(): void;
  editRandom(): void;
}

interface ListProps {
  dialogs: Dialogs;
  medalOn(track: Track): Medal | undefined;
  actions: TrackActions;
  /** The track being driven, if it came from a link or a file and is not kept yet. */
  received: ReadonlySignal<Track | undefined>;
}

const { tracks, deleted } = collections;
/** The number keys reach the first three built-in tracks, and then six of the user's own. */
const BUILT_IN_KEYS = 3;
const OWN_KEYS = 6;

function Plan(props: {
  of: Draft | BuiltInTrack;
  medalOn?: ListProps['medalOn'];
  action: string;
  number?: number;
  open(): void;
}): JSX.Element {
  const { of, action, number, open } = props;
  const button = useRef<HTMLButtonElement>(null);
  const track = useInTurn(of, () => {
    button.current?.replaceChildren(drawTrackMap('track' in of ? of.track : of));
    return 'track' in of ? of.track : props.medalOn && finishedTrack(of);
  });
  const medal = track && props.medalOn?.(track);
  return (
    <>
      <button
        ref={button}
        type="button"
        class="plan"
        aria-label={`${action} ${of.name}`}
        onClick={open}
      />
      {medal && <MedalBadge medal={medal} />}
      {number && <kbd title="Its key">{number}</kbd>}
    </>
  );
}

/** Saves at each key, so that nothing typed can be lost. */
function NameField({
  onRenamed,
  entry,
}: {
  onRenamed(): void;
  entry: Entry<OwnTrack>;
}): JSX.Element {
  const typed = useSignal<{ text: string; before: string } | undefined>();
  const rename = (text: string): void => {
    const item = tracks.find(entry.id)?.item;
    const before = typed.value?.before ?? entry.item.name;
    typed.value = { text, before };
    if (item) tracks.save(entry.id, { ...item, name: text.trim() || before });
  };
  const finish = (): void => {
    typed.value = undefined;
    onRenamed();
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
  const { dialogs, actions, entry, remove } = props;
  const { item } = entry;
  const fault = useInTurn(item, () => faultOf(item));
  const place = tracks.entries.value.indexOf(entry);
  const edit = (): void => actions.editOwn(entry);
  return (
    <>
      <Plan
        of={item}
        medalOn={props.medalOn}
        action={fault === 'Unfinished' ? 'Finish' : 'Drive'}
        number={place < OWN_KEYS ? BUILT_IN_KEYS + place + 1 : undefined}
        open={() => actions.driveOwn(entry)}
      />
      <NameField onRenamed={actions.afterRename} entry={entry} />
      <div>
        <Button class="quiet" onClick={edit}>
          Edit
        </Button>
        <Button class="quiet" onClick={() => tracks.add(item)}>
          Copy
        </Button>
        <Button class="quiet" onClick={() => dialogs.show(shareTrackCard(item))}>
          Share
        </Button>
        <Button class="quiet" onClick={remove}>
          Delete
        </Button>
      </div>
      {fault && <small>{fault}</small>}
      {entry.state === 'not saved' && <small>Not saved</small>}
    </>
  );
}

function Received({ track, actions }: { track: Track; actions: TrackActions }): JSX.Element {
  return (
    <>
      <h3>Open now, and not in My tracks</h3>
      <ul class="tiles" aria-label="Open now">
        <li>
          <Plan of={track} action="Back to" open={() => actions.drive(track)} />
          <div>
            <b>{track.name}</b>
            <Button onClick={() => actions.keep(track)}>Keep it</Button>
          </div>
        </li>
      </ul>
    </>
  );
}

export function TrackList(props: ListProps): JSX.Element {
  const { dialogs, actions, received } = props;
  const [rows, more] = usePages(
    useRows(tracks.entries.value, byId, ({ id }) => deleted.delete('track', id)),
  );
  return (
    <>
      <div class="actions">
        <Button class="primary" onClick={actions.editBlank}>
          New track
        </Button>
        <Button onClick={actions.editRandom}>New random track</Button>
        <Button onClick={actions.pickFile}>Open a track, outline or map</Button>
        <RestoreButton dialogs={dialogs} />
      </div>
      <ul class="tiles built-in" aria-label="Built-in tracks">
        {BUILT_IN_TRACKS.map((builtIn, place) => (
          <li key={builtIn.id}>
            <Plan
              of={builtIn}
              medalOn={props.medalOn}
              action="Drive"
              number={place < BUILT_IN_KEYS ? place + 1 : undefined}
              open={() => actions.drive(builtIn.track)}
            />
            <div>
              <b>{builtIn.name}</b>
              <Button class="quiet" onClick={() => actions.editCopy(builtIn.track)}>
                Edit a copy
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <h3>My tracks</h3>
      <ul class="tiles" aria-label="My tracks">
        {rows.map((row) => (
          <li key={row.entry.id}>
            {row.deletedId === undefined ? (
              <OwnTile {...props} entry={row.entry} remove={row.remove} />
            ) : (
              <DeletedNote name={row.entry.item.name} id={row.deletedId} />
            )}
          </li>
        ))}
      </ul>
      {more}
      {received.value && <Received track={received.value} actions={actions} />}
    </>
  );
}
