import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/app.ts';
import { isCustom } from '../../formats/built-in-tracks.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import { collections } from '../../storage/collections.ts';
import { isPersistent } from '../../storage/persistence.ts';
import type { StoredRecord } from '../../storage/record-file.ts';
import { listRecords, type RecordEntry } from '../../storage/record-rows.ts';
import { DeletedNote, useRows } from '../deleted/deletable.tsx';
import { RestoreButton } from '../deleted/deleted-list.tsx';
import { showComponent } from '../kit/component-dialog.ts';
import { closeDialog } from '../kit/dialog.ts';
import { required } from '../kit/dom.ts';
import { capitalised, formatBest, nameOfBest } from '../kit/format.ts';
import { usePages } from '../kit/paging.tsx';
import { placeOfRecord } from '../kit/record-words.ts';
import { describeSetup } from '../kit/setup-name.ts';
import { watch } from '../replay/replay-bar.ts';
import { verify } from '../replay/verify.ts';
import { shareDrive } from '../sharing/sharing.ts';
import { exportBackup } from './import-report.tsx';

type Listing = Awaited<ReturnType<typeof listRecords>>;

const HEADS = ['Track', 'Setup', 'Record', 'Best', 'Date', 'Actions'];

/** By track, and then newest first. */
function inOrder({ item: a }: RecordEntry, { item: b }: RecordEntry): number {
  const [first, second] = [a.drive.scenario.track.name, b.drive.scenario.track.name];
  return first.localeCompare(second) || b.date.localeCompare(a.date);
}

async function watchRecord(app: App, { drive, lap }: StoredRecord): Promise<void> {
  const review = await verify(drive);
  watch(app, review, lap > 0 ? review.timings[0].lapEndTick(lap - 1) : 0);
}

function RecordCells(props: { app: App; entry: RecordEntry; remove(): void }): JSX.Element {
  const { app, entry, remove } = props;
  const record = entry.item;
  const { mode, track, tuning } = record.drive.scenario;
  const changed = changedKeys(stockTuning(mode.parameters), tuning);
  const race = (): void => {
    closeDialog();
    app.game.challenge(
      { name: formatBest(record), bests: { [record.kind]: record } },
      record.drive.scenario,
    );
  };
  return (
    <>
      <td class={isCustom(track) ? 'long' : ''}>{placeOfRecord(record)}</td>
      <td title={changed.map((key) => `${key} ${tuning[key]}`).join(', ')}>
        {describeSetup(mode, tuning).name}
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
        <button type="button" onClick={() => watchRecord(app, record)}>
          Watch
        </button>
        <button type="button" onClick={race}>
          Beat it
        </button>
        <button type="button" onClick={() => shareDrive(app, record.drive, record)}>
          Share
        </button>
        <button type="button" class="quiet" onClick={remove}>
          Delete
        </button>
      </td>
    </>
  );
}

function RecordList(props: { app: App; listing: Signal<Listing>; isSafe: boolean }): JSX.Element {
  const { app, listing, isSafe } = props;
  const { entries, damaged } = listing.value;
  const [rows, more] = usePages(
    useRows(entries, inOrder, ({ item }) => collections.deleted.deleteRecord(item)),
  );
  return (
    <>
      {rows.length === 0 ? (
        <p>None yet. Finish a lap alone, and it is kept here with its drive.</p>
      ) : (
        <div class="scroller">
          <table class="list">
            <thead>
              <tr>
                {HEADS.map((head) => (
                  <th key={head}>{head}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.entry.id}>
                  {row.deletedId === undefined ? (
                    <RecordCells app={app} entry={row.entry} remove={row.remove} />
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
            </tbody>
          </table>
        </div>
      )}
      {more}
      {damaged.length > 0 && (
        <p>Damaged entries: {damaged.length}. They are kept, and go into an export.</p>
      )}
      {!isSafe && <p>This browser may clear what you have made. An export keeps it safe.</p>}
      <div class="actions">
        <button type="button" onClick={() => exportBackup(app)}>
          Export everything
        </button>
        <button type="button" onClick={() => required('#file').click()}>
          Import
        </button>
        <RestoreButton app={app} />
      </div>
    </>
  );
}

export async function showRecords(app: App): Promise<void> {
  const { records } = collections;
  const listing = signal<Listing>({ entries: [], damaged: [] });
  // One reading at a time, and one more after any number of changes meanwhile.
  let reading = Promise.resolve();
  let isDue = false;
  const read = (): void => {
    if (isDue) return;
    isDue = true;
    reading = reading.then(async () => {
      isDue = false;
      listing.value = await listRecords(records);
    });
  };
  const stop = records.table.follow(read);
  read();
  const [isSafe] = await Promise.all([isPersistent(), reading]);
  const list = <RecordList app={app} listing={listing} isSafe={isSafe} />;
  const dialog = showComponent(app, 'Records', list);
  dialog.classList.add('wide');
  dialog.addEventListener('close', stop);
}
