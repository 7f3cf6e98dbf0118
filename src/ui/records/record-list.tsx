import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isCustom } from '../../formats/built-in-tracks.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import { collections } from '../../storage/collections.ts';
import { isPersistent } from '../../storage/persistence.ts';
import type { StoredRecord } from '../../storage/record-file.ts';
import { listRecords, type RecordEntry } from '../../storage/record-rows.ts';
import { DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { Button, Table } from '../kit/controls.tsx';
import type { Dialogs } from '../kit/dialogs.tsx';
import { capitalised, formatBest, nameOfBest } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { placeOfRecord } from '../kit/record-words.ts';
import { describeCar, describeValue } from '../kit/setup-name.ts';

type Listing = Awaited<ReturnType<typeof listRecords>>;

const HEADS = ['Track', 'Setup', 'Record', 'Best', 'Date', 'Actions'];

/** By track, and then newest first. */
function inOrder({ item: a }: RecordEntry, { item: b }: RecordEntry): number {
  const [first, second] = [a.drive.scenario.track.name, b.drive.scenario.track.name];
  return first.localeCompare(second) || b.date.localeCompare(a.date);
}

export interface RecordActions {
  watch(record: StoredRecord): void;
  beat(record: StoredRecord): void;
  share(record: StoredRecord): void;
  exportAll(): void;
  pickFile(): void;
}

function RecordCells(props: {
  actions: RecordActions;
  entry: RecordEntry;
  remove(): void;
}): JSX.Element {
  const { actions, entry, remove } = props;
  const record = entry.item;
  const { vehicle, track, tuning } = record.drive.scenario;
  const changed = changedKeys(stockTuning(vehicle.parameters), tuning);
  return (
    <>
      <td class={isCustom(track) ? 'long' : ''}>{placeOfRecord(record)}</td>
      <td
        title={changed
          .map((key) => `${key} ${describeValue(vehicle.parameters[key], tuning[key])}`)
          .join(', ')}
      >
        {describeCar(vehicle, tuning)}
      </td>
      <td>{capitalised(nameOfBest(record))}</td>
      <td>
        <b>{formatBest(record)}</b>
      </td>
      {entry.state === 'saved' ? (
        <td>{new Date(record.date).toLocaleDateString()}</td>
      ) : (
        <td class="unsaved">Not saved</td>
      )}
      <td>
        <Button onClick={() => actions.watch(record)}>Watch</Button>
        <Button onClick={() => actions.beat(record)}>Beat it</Button>
        <Button onClick={() => actions.share(record)}>Share</Button>
        <Button class="quiet" onClick={remove}>
          Delete
        </Button>
      </td>
    </>
  );
}

/** One reading of the store at a time, and one more after any number of changes meanwhile. */
function useListing(first: Listing): Listing {
  const listing = useSignal(first);
  useLayoutEffect(() => {
    let reading = Promise.resolve();
    let isDue = false;
    const read = (): void => {
      if (isDue) return;
      isDue = true;
      reading = reading.then(async () => {
        isDue = false;
        listing.value = await listRecords(collections.records);
      });
    };
    read();
    return collections.records.table.follow(read);
  }, []);
  return listing.value;
}

function RecordList(props: {
  dialogs: Dialogs;
  actions: RecordActions;
  first: Listing;
  isSafe: boolean;
}): JSX.Element {
  const { dialogs, actions, isSafe } = props;
  const { entries, damaged } = useListing(props.first);
  const [rows, more] = usePages(
    useRows(entries, inOrder, ({ item }) => collections.deleted.deleteRecord(item)),
  );
  return (
    <>
      {rows.length === 0 ? (
        <p>None yet. Finish a lap alone, and it is kept here with its drive.</p>
      ) : (
        <div class="scroller">
          <Table class="list" heads={HEADS}>
            {rows.map((row) => (
              <tr key={row.entry.id}>
                {row.deletedId === undefined ? (
                  <RecordCells actions={actions} entry={row.entry} remove={row.remove} />
                ) : (
                  <td colSpan={HEADS.length}>
                    <DeletedNote
                      name={row.entry.item.drive.scenario.track.name}
                      id={row.deletedId}
                    />
                  </td>
                )}
              </tr>
            ))}
          </Table>
        </div>
      )}
      {more}
      {damaged.length > 0 && (
        <p>Damaged entries: {damaged.length}. They are kept, and go into an export.</p>
      )}
      {!isSafe && <p>This browser may clear what you have made. An export keeps it safe.</p>}
      <div class="actions">
        <Button onClick={actions.exportAll}>Export everything</Button>
        <Button onClick={actions.pickFile}>Import</Button>
        <RestoreButton dialogs={dialogs} />
      </div>
    </>
  );
}

export async function showRecords(dialogs: Dialogs, actions: RecordActions): Promise<void> {
  const [first, isSafe] = await Promise.all([listRecords(collections.records), isPersistent()]);
  const content = <RecordList {...{ dialogs, actions, first, isSafe }} />;
  dialogs.show({ title: 'Records', content, isWide: true });
}
