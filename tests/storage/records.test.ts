import { expect, test, vi } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { boardKey, Records } from '../../src/race/bests.ts';
import { checkBackup, exportAll, importAll } from '../../src/storage/backup.ts';
import { listRecords } from '../../src/storage/record-rows.ts';
import { SettingStore } from '../../src/storage/setting-store.ts';
import laps from '../cases/laps.json';
import { review } from '../support/review.ts';
import { namesIn, useProfile } from '../support/storage.ts';

const profile = useProfile();
const lapAfter = (ticks) =>
  review(parseDrive({ inputs: [{ ticks }, ...laps[0].drive.inputs] })).bests.standing;
const [fast, slow] = [lapAfter(0), lapAfter(120)];
const listed = async ({ records }) => (await listRecords(records)).entries;
const times = async (tab) => (await listed(tab)).map(({ item }) => item.value);
const backupOf = async (tab, settings = new SettingStore(() => {})) =>
  JSON.parse(JSON.stringify(await exportAll(tab, settings)));

async function importInto(tab, data, settings = new SettingStore(() => {})) {
  const verify = async (drive) => review(drive);
  return importAll(await checkBackup(data, tab, { verify }), tab, settings);
}

test('a board follows the store: another tab’s better time, a deletion and a restore', async () => {
  const [a, b] = [await profile.openTab(), await profile.openTab()];
  const records = new Records(a.records);
  const board = records.board(boardKey(slow.drive.scenario));
  const becomes = async (value) => {
    await profile.deliver();
    await vi.waitFor(() => expect(board.of('standing')?.value).toBe(value), 60_000);
  };
  records.offer(slow);
  await vi.waitFor(async () => expect(await times(b)).toEqual([slow.value]), 60_000);
  expect(board.of('standing')).toBe(slow);
  await b.records.save(fast);
  await becomes(fast.value);
  const id = await b.deleted.deleteRecord((await listed(b))[0].item);
  await becomes(undefined);
  await b.deleted.restore(id);
  await becomes(fast.value);
});

test('deleting a record that a full store refused leaves the stored one', async () => {
  const tab = await profile.openTab();
  await tab.records.save(slow);
  profile.fill();
  await tab.records.save(fast);
  const [unsaved] = await listed(tab);
  expect(unsaved).toMatchObject({ state: 'not saved', item: { value: fast.value } });
  await tab.deleted.deleteRecord(unsaved.item);
  expect(await listed(tab)).toMatchObject([{ state: 'saved', item: { value: slow.value } }]);
});

test('neither a deletion nor a restore costs a better time set since', async () => {
  const tab = await profile.openTab();
  await tab.records.save(slow);
  const [{ item }] = await listed(tab);
  await tab.records.save(fast);
  const id = await tab.deleted.deleteRecord(item);
  expect(await tab.deleted.restore(id)).toBe('beaten');
  expect([await times(tab), namesIn(tab.deleted.items)]).toEqual([[fast.value], ['Circuit']]);
});

test('a record that an import beats can be restored', async () => {
  const friend = await profile.openTab();
  await friend.records.save(fast);
  const backup = await backupOf(friend);
  profile.clear();
  const tab = await profile.openTab();
  await tab.records.save(slow);
  expect((await importInto(tab, backup)).records).toMatchObject([{ beat: { value: slow.value } }]);
  const [mine] = tab.deleted.items.entries.value;
  await tab.deleted.deleteRecord((await listed(tab))[0].item);
  await tab.deleted.restore(mine.id);
  expect(await times(tab)).toEqual([slow.value]);
});

test('a backup’s cars arrive once each as saved setups, and a bad part stops no other', async () => {
  const tab = await profile.openTab();
  const settings = new SettingStore(() => {});
  const car = settings.declare({ name: 'tuning.grip', initial: {}, parse: (data) => data });
  const data = {
    backup: true,
    settings: {
      'tuning.grip': { engine: 300 },
      'spare.grip': { slot: 'B', tuning: { engine: 400 } },
      'tuning.newtona': {},
      'tuning.lanes': { nonsense: 1 },
    },
    setups: [{ name: 'Big', mode: 'grip', tuning: { engine: 400 } }, 5],
  };
  const report = await importInto(tab, data, settings);
  expect(report.refused).toEqual([
    expect.stringMatching(/^setups\[1\]/),
    expect.stringMatching(/^settings\.tuning\.lanes: nonsense/),
  ]);
  expect(await importInto(tab, data, settings)).toMatchObject({ setups: [], kept: 2 });
  expect([car.value, namesIn(tab.setups)]).toEqual([{}, ['Big', 'Car from backup']]);
});

test('a cancelled import stores nothing', async () => {
  const tab = await profile.openTab();
  const cancelling = new AbortController();
  const setups = [1, 2].map((n) => ({ name: `S${n}`, mode: 'grip', tuning: {} }));
  const checking = { progress: () => cancelling.abort(), signal: cancelling.signal };
  await expect(checkBackup({ backup: true, setups }, tab, checking)).rejects.toThrow(/abort/i);
  expect(namesIn(tab.setups)).toEqual([]);
});
