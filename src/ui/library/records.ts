import { MODES } from '../../modes/index.ts';
import { changedKeys, stockTuning } from '../../sim/tuning.ts';
import type { StoredRecord } from '../../storage/record-file.ts';
import { deleteRecord, listRecords, storeRecord } from '../../storage/record-library.ts';
import type { App } from '../app.ts';
import { button, fill, h, required, table } from '../dom.ts';
import { capitalised, formatBest, nameOfBest } from '../format.ts';
import { describeSetup } from '../setup-name.ts';
import { exportBackup } from './backup.ts';
import { closeDialog, showDialog } from './dialog.ts';
import { watch } from './replay-bar.ts';
import { shareDrive } from './sharing.ts';
import { verify } from './verify.ts';

function actionsFor(app: App, record: StoredRecord, row: HTMLElement): HTMLElement[] {
  const { records } = app.game.around;
  const { drive, lap, kind } = record;
  const watchLap = async (): Promise<void> => {
    const review = await verify(drive);
    watch(app, review, lap > 0 ? review.timings[0].lapEndTick(lap - 1) : 0);
  };
  const race = (): void => {
    closeDialog();
    app.game.challenge({ name: formatBest(record), bests: { [kind]: record } }, drive.setup);
  };
  const remove = async (): Promise<void> => {
    if (!(await deleteRecord(record))) return showRecords(app);
    records.forget(record);
    const undo = async (): Promise<void> => {
      await storeRecord(record);
      records.refresh();
      row.replaceWith(rowFor(app, record));
    };
    fill(row, h('td', { colspan: 5 }, 'Deleted.'), h('td', {}, button('Undo', undo)));
  };
  return [
    button('Watch', watchLap),
    button('Beat it', race),
    button('Share', () => shareDrive(app, drive)),
    button('Delete', remove, { class: 'quiet' }),
  ];
}

function rowFor(app: App, record: StoredRecord): HTMLElement {
  const { mode, track, tuning } = record.drive.setup;
  const row = h('tr');
  const changed = changedKeys(stockTuning(mode.parameters), tuning).map(
    (key) => `${key} ${tuning[key]}`,
  );
  fill(
    row,
    h('td', {}, mode === MODES[0] ? track.name : `${mode.title} · ${track.name}`),
    h('td', { title: changed.join(', ') }, describeSetup(mode, tuning).name),
    h('td', {}, capitalised(nameOfBest(record))),
    h('td', {}, h('b', {}, formatBest(record))),
    h('td', {}, new Date(record.date).toLocaleDateString()),
    h('td', {}, ...actionsFor(app, record, row)),
  );
  return row;
}

export async function showRecords(app: App): Promise<void> {
  const { records, unreadable } = await listRecords();
  const byTrack = (a: StoredRecord, b: StoredRecord): number =>
    a.drive.setup.track.name.localeCompare(b.drive.setup.track.name);
  const heads = ['Track', 'Setup', 'Record', 'Best', 'Date', 'Actions'];
  const rows = records.sort(byTrack).map((record) => rowFor(app, record));
  const dialog = showDialog(
    app,
    'Records',
    rows.length > 0
      ? h('div', { class: 'scroller' }, table({ class: 'list' }, heads, rows))
      : h('p', {}, 'None yet. Finish a lap alone, and it is kept here with its drive.'),
    unreadable.length > 0 &&
      h('p', {}, `Damaged entries: ${unreadable.length}. They are kept, and go into an export.`),
    h(
      'div',
      { class: 'actions' },
      button('Export everything', () => exportBackup(app)),
      button('Import', () => required('#file').click()),
    ),
  );
  dialog.classList.add('wide');
}
