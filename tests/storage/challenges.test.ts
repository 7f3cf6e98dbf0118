import { expect, test, vi } from 'vitest';
import { challengeOf, entryOf, judge } from '../support/challenges.ts';
import { review } from '../support/review.ts';
import { useProfile } from '../support/storage.ts';

const profile = useProfile();

/** The store's own module, as a page that has just opened has it. */
async function openTab() {
  vi.resetModules();
  const store = await import('../../src/storage/challenge-store.ts');
  const { readChallenge } = await import('../../src/authoring/challenges.ts');
  const challenge = readChallenge({
    title: 'Friday',
    track: 'circuit',
    car: 'classic',
    result: 'standing',
  });
  await store.challengeTable.load();
  const friday = challengeOf();
  return {
    ...store,
    deleted: (await import('../../src/storage/collections.ts')).collections.deleted,
    board: () => store.boardOf(challenge),
    names: () =>
      store.boardOf(challenge).entries.map(({ name, value }) => `${name} ${value.toFixed(2)}`),
    enter: (name, wait) =>
      store.challengeTable.offer(
        store.newBoard(challenge, [judge(friday, entryOf(friday, name, wait))]),
      ),
  };
}

test('two tabs add to one board, and neither loses the other’s entries', async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.enter('Anna', 24);
  await second.enter('Bo', 12);
  await first.enter('anna', 0);
  expect(await second.enter('Anna', 6)).toBe('beaten');
  await profile.deliver();
  for (const tab of [first, second, await openTab()]) {
    await tab.challengeTable.load();
    expect(tab.names()).toEqual(['anna 5.75', 'Bo 5.85']);
  }
});

test('a result driven before the player had a name takes their name, once', async () => {
  const tab = await openTab();
  await tab.enter('', 0);
  await tab.enter('Bo', 12);
  await tab.claimEntries('');
  await tab.claimEntries('Anna');
  await tab.claimEntries('Cy');
  expect((await openTab()).names()).toEqual(['Anna 5.75', 'Bo 5.85']);
});

test('a deleted challenge comes back with its board, beside what has come since', async () => {
  const tab = await openTab();
  const { deleted } = tab;
  await tab.enter('Anna', 0);
  const id = await deleted.deleteChallenge(tab.board());
  expect(tab.challengeTable.items.value.size).toBe(0);
  await tab.enter('Bo', 12);
  expect(await deleted.restore(id)).toBe('saved');
  expect((await openTab()).names()).toEqual(['Anna 5.75', 'Bo 5.85']);
});

test('deleting a challenge loses no entry that another tab has just added', async () => {
  const [other, tab] = [await openTab(), await openTab()];
  await tab.enter('Anna', 0);
  await other.enter('Bo', 12);
  await tab.deleted.restore(await tab.deleted.deleteChallenge(tab.board()));
  expect((await openTab()).names()).toEqual(['Anna 5.75', 'Bo 5.85']);
});

test('one entry is deleted, to make way for that name’s worse ones, and is restored', async () => {
  const tab = await openTab();
  const deleteFirst = () => tab.deleted.deleteEntry(tab.board(), tab.board().entries[0]);
  await tab.enter('Anna', 0);
  await tab.enter('Bo', 12);
  const id = await deleteFirst();
  expect(tab.names()).toEqual(['Bo 5.85']);
  await deleteFirst();
  expect([tab.names(), tab.challengeTable.items.value.size]).toEqual([[], 1]);
  await tab.enter('Anna', 24);
  expect(tab.names()).toEqual(['Anna 5.95']);
  await tab.deleted.restore(id);
  expect((await openTab()).names()).toEqual(['Anna 5.75']);
});

test('an entry that could not be stored is deleted too', async () => {
  const tab = await openTab();
  profile.fill();
  await tab.enter('Anna', 0);
  await tab.enter('Bo', 12);
  await tab.deleted.deleteEntry(tab.board(), tab.board().entries[1]);
  expect(tab.names()).toEqual(['Anna 5.75']);
});

test('a backup’s board is re-driven, so an edited time does not count', async () => {
  const tab = await openTab();
  await tab.enter('Anna', 12);
  const { table, check } = tab.challengePart;
  const [row] = JSON.parse(JSON.stringify(await table.export()));
  const leftOut = [];
  const leaveOut = (field, { message }) => leftOut.push(`${field}: ${message}`);
  const imported = () => check(table.format.parse(row), async (drive) => review(drive), leaveOut);
  row.entries[0].value = 1;
  expect((await imported()).entries[0].value.toFixed(3)).toBe('5.849');
  row.entries[0].drive.tuning.engine = 400;
  expect((await imported()).entries).toHaveLength(row.entries.length - 1);
  expect(leftOut).toEqual([expect.stringContaining('entries[0]: not a legal setup')]);
});
