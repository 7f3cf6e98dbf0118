import { expect, test } from 'vitest';
import { toFragment } from '../../src/formats/link.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';
import { stored } from './making.ts';

const openGame = useGame();
/** The harness's own setting would count in every backup. */
const open = (address, options) => openGame(address, { inKmh: true, ...options });
const SLOWER_LAP = [
  { ticks: 1, steer: 1 },
  { ticks: 1, steer: -1 },
  { ticks: 118 },
  ...BEST_CIRCUIT_LAP,
];

async function listedTimes(game) {
  await game.menu('Records');
  await game.page.getByRole('dialog').waitFor();
  const times = await game.page.locator('dialog td b').allTextContents();
  await game.click('Close');
  return times;
}

async function exported(game) {
  await game.menu('Records');
  const text = await game.download(() => game.click('Export everything'));
  await game.click('Close');
  return text;
}

async function importInto(game, text) {
  await game.openFile('backup.json', text);
  const report = await game.page.getByRole('dialog', { name: 'Import finished' }).textContent();
  await game.click('Close');
  return report;
}

test('two tabs keep each other’s tuning and the better time, which comes back after a reload with its ghost', async () => {
  const first = await open();
  const second = await open('', { context: first.page.context() });
  await first.replay(BEST_CIRCUIT_LAP);
  await expect.poll(() => listedTimes(first)).toEqual(['5.749']);
  await second.replay(SLOWER_LAP);
  expect(await listedTimes(second)).toEqual(['5.749']);
  await first.tune('wallBounce', 1);
  await second.tune('wallFriction', 1);
  const stored = await first.page.evaluate(() => JSON.parse(localStorage['slipline.tuning.grip']));
  expect(stored).toMatchObject({ wallBounce: 1, wallFriction: 1 });
  await first.page.evaluate(() => localStorage.clear());
  await second.reload();
  await second.until('best-lap', '5.749');
  await second.replay(SLOWER_LAP.slice(0, 150));
  expect(await second.hud('ghost-gap')).toBe('+1.00');
});

test('an import merges, never loses a better time and refuses a forged one', async () => {
  const [fast, slow] = [await open(), await open()];
  await fast.replay(BEST_CIRCUIT_LAP);
  await slow.replay(SLOWER_LAP);
  await expect.poll(() => listedTimes(slow)).toEqual(['6.749']);
  const [fastBackup, slowBackup] = [await exported(fast), await exported(slow)];
  // The record, and the recent laps.
  expect(await importInto(fast, slowBackup)).toContain('Added0Yours kept2');
  expect(await importInto(fast, slowBackup.replace('"value":6.', '"value":4.'))).toContain(
    'records[0]: its drive does not give 4.',
  );
  expect(await importInto(slow, fastBackup)).toContain('Added1');
  expect([await listedTimes(fast), await listedTimes(slow)]).toEqual([['5.749'], ['5.749']]);
});

test('a corrupt entry is reported and kept, and a new record is stored beside it', async () => {
  const game = await open();
  await game.replay(BEST_CIRCUIT_LAP);
  await expect.poll(() => listedTimes(game)).toEqual(['5.749']);
  await game.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const store = (await done(indexedDB.open('slipline.records')))
      .transaction('records', 'readwrite')
      .objectStore('records');
    await done(store.put({ rubbish: 1 }, (await done(store.getAllKeys()))[0]));
  });
  await game.reload();
  await game.page.getByText('A stored record is damaged').waitFor();
  await game.replay(SLOWER_LAP);
  await expect.poll(() => listedTimes(game)).toEqual(['6.749']);
  expect(JSON.parse(await exported(game)).records).toContainEqual({ rubbish: 1 });
});

test.each([
  [
    'full',
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    },
  ],
  [
    'blocked',
    () => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('denied', 'SecurityError');
          },
        });
      }
    },
  ],
])('with storage %s the game runs, says so and offers an export', async (_, before) => {
  const game = await open('', { before });
  await game.replay(BEST_CIRCUIT_LAP);
  expect(await game.hud('best-lap')).toBe('5.749');
  const notice = game.page.getByRole('alert').filter({ hasText: 'the new record lasts only' });
  const backup = JSON.parse(
    await game.download(() => notice.getByRole('button', { name: 'Export' }).click()),
  );
  expect(backup.records[0].value).toBeCloseTo(5.749, 3);
});

test('a time that another tab has beaten is no new best', async () => {
  const first = await open('?play=trial');
  const second = await open('', { context: first.page.context() });
  await second.replay(BEST_CIRCUIT_LAP);
  await first.until('best-lap', '5.749');
  await first.replay(SLOWER_LAP);
  expect(await first.page.locator('.results h2').textContent()).toBe('Finished');
});

test('a deleted record is restored after a reload', async () => {
  const game = await open();
  await game.replay(BEST_CIRCUIT_LAP);
  await game.menu('Records');
  await game.click('Delete');
  await game.until('best-lap', '–');
  await game.reload();
  await game.menu('Records');
  await game.click('Restore…');
  await game.page.getByRole('cell', { name: 'Circuit, standing lap 5.749' }).waitFor();
  await game.click('Restore');
  await game.until('best-lap', '5.749');
});

test('a double click deletes one setup', async () => {
  const game = await open();
  await game.menu('Bench');
  await game.click('Setups');
  for (const name of ['One', 'Two', 'Three']) {
    await game.page.getByLabel('Setup name').fill(name);
    await game.keys.press('Enter');
    await game.page.getByRole('button', { name }).waitFor();
  }
  const remove = game.page.getByRole('button', { name: 'Delete' }).first();
  await remove.hover();
  await game.page.mouse.down();
  await game.page.mouse.up();
  await game.page.getByText('Deleted “One”').waitFor();
  await game.page.mouse.down();
  await game.page.mouse.up();
  await game.click('Restore…');
  await game.page.getByRole('dialog').waitFor();
  expect((await stored(game, 'setups')).map(({ name }) => name)).toEqual(['Two', 'Three']);
});

test('neither a tuning file nor a backup changes the car without a choice', async () => {
  const game = await open();
  await game.openFile('fast.tuning.json', '{"engine": 400}');
  await game.page.getByText('fast, for Classic').waitFor();
  await game.click('Close');
  const backup = { backup: true, settings: { 'tuning.grip': { engine: 300 }, ghost: false } };
  await game.openFile('backup.json', JSON.stringify(backup));
  const report = game.page.getByRole('dialog', { name: 'Import finished' });
  expect(await report.textContent()).toMatch(/Added2.*Settings changedGhost.*Car from backup/);
  expect(await game.hud('setup')).toBe('Stock');
  await game.click('Use it');
  expect(await game.slider('engine').locator('input').inputValue()).toBe('300');
});

test('a received track can be kept for as long as it is open, and persistence is asked for', async () => {
  const checkpoints = [500, 100].map((x) => ({ x, y: 100, w: 30, h: 90 }));
  const link = toFragment({ kind: 'track', data: { name: 'Gift', checkpoints, walls: [] } });
  const game = await open(link, {
    before: () => {
      navigator.storage.persist = async () => !Object.assign(window, { wasAsked: true });
    },
  });
  await game.until('track', 'Gift');
  const isOwn = () => new URL(game.page.url()).searchParams.has('own');
  expect(isOwn()).toBe(false);
  await game.click('Dismiss');
  await game.menu('Tracks');
  expect(await game.page.evaluate(() => window.wasAsked)).toBeUndefined();
  await game.click('Keep it');
  await expect.poll(isOwn).toBe(true);
  await game.click('Close');
  const backup = JSON.parse(await game.download(() => game.click('Save a backup')));
  expect(backup.tracks).toMatchObject([{ draft: { name: 'Gift' } }]);
  expect(await game.page.evaluate(() => window.wasAsked)).toBe(true);
});
