// Does what people do, in random order and in two tabs. After each step the store must hold exactly
// what a plain model of it does, and whatever each tab has open must agree. SEED and RUNS search further.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { toFragment } from '../../src/formats/link.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { useGame } from './harness.ts';
import { stored, trackNames } from './making.ts';

const open = useGame();
const { records } = JSON.parse(readFileSync('tests/samples/everything.backup.json', 'utf8'));
const trackFile = (name, laps) => trackToJson({ ...findBuiltIn('sprint').track, name, laps });
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const field = (game, label) => game.page.locator('#editor').getByLabel(label, { exact: true });
const tile = (game, name) =>
  game.page
    .getByRole('listitem')
    .filter({ has: game.page.getByLabel(`Drive ${name}`, { exact: true }) });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

/** Back to the car, from whatever the tab was left on. */
async function leave(tab) {
  if (await tab.page.getByRole('dialog').count()) await tab.click('Close');
  if (tab.editing) await tab.click('Leave');
  tab.editing = tab.list = undefined;
}

async function show(tab, list) {
  if (tab.list === list) return;
  await leave(tab);
  await tab.menu(list);
  await tab.page.getByRole('dialog', { name: list }).waitFor();
  tab.list = list;
}

async function restart(tab, key) {
  await leave(tab);
  await tab.press(key);
  tab.heldEngine = undefined;
}

/** Each returns false if it cannot be done now. `serial` is new at each step. */
const STEPS = {
  async tune({ tab, model, serial }) {
    await leave(tab);
    model.engine = 230 + 5 * serial;
    await tab.tune('engine', model.engine);
    tab.heldEngine &&= model.engine;
  },
  async swapSetups({ tab, model }) {
    await restart(tab, 'KeyR');
    await tab.press('KeyX');
    [model.engine, model.spare] = [model.spare, model.engine];
  },
  swapTrack: ({ tab, pick }) => restart(tab, pick(['Digit1', 'Digit2', 'Digit3'])),
  async driveAndPause({ tab, model }) {
    await restart(tab, 'KeyR');
    await tab.hold('KeyW', 0.1);
    await tab.press('KeyP');
    tab.heldEngine = model.engine;
  },
  async edit({ tab, model, pick, serial }) {
    const track = model.tracks.includes(tab.editing) ? tab.editing : pick(model.tracks);
    if (!track) return false;
    if (tab.editing !== track) {
      await restart(tab, 'Digit1');
      await show(tab, 'Tracks');
      await press(tile(tab, track.name), 'Edit');
      [tab.editing, tab.list] = [track, undefined];
    }
    await field(tab, 'Laps').fill(String(100 + serial));
    await tab.keys.press('Enter');
    track.undo = { tab, laps: track.laps };
    track.laps = 100 + serial;
  },
  async undoEdit({ tab, model }) {
    const track = tab.editing;
    if (!model.tracks.includes(track) || track.undo?.tab !== tab) return false;
    await tab.keys.press('ControlOrMeta+z');
    [track.laps, track.undo] = [track.undo.laps, undefined];
  },
  async rename({ tab, model, pick, serial }) {
    const track = pick(model.tracks);
    if (!track) return false;
    await restart(tab, 'Digit1');
    await show(tab, 'Tracks');
    await tile(tab, track.name).getByLabel('Name of the track').fill(`Named${serial}`);
    track.name = `Named${serial}`;
  },
  async deleteTrack({ tab, model, pick }) {
    const track = pick(model.tracks);
    if (!track) return false;
    await show(tab, 'Tracks');
    await press(tile(tab, track.name), 'Delete');
    model.tracks.splice(model.tracks.indexOf(track), 1);
    model.deleted.push(track);
  },
  async deleteRecord({ tab, model }) {
    if (!model.hasRecord || model.deleted.some(({ laps }) => !laps)) return false;
    await show(tab, 'Records');
    await tab.click('Delete');
    model.hasRecord = false;
    model.deleted.push({ name: 'Circuit' });
  },
  async restore({ tab, model, pick }) {
    const item = pick(model.deleted.filter(({ laps }) => laps || !model.hasRecord));
    if (!item) return false;
    await show(tab, 'Tracks');
    await tab.click('Restore…');
    tab.list = 'Deleted';
    const name = new RegExp(`^${item.name}\\b`);
    await press(tab.page.getByRole('dialog').getByRole('row', { name }), 'Restore');
    model.deleted.splice(model.deleted.indexOf(item), 1);
    if (item.laps) model.tracks.push(item);
    else model.hasRecord = true;
  },
  async importInBoth({ tabs, model, serial }) {
    const track = { name: `Imported${serial}`, laps: 1 };
    const text = JSON.stringify({
      backup: true,
      settings: { 'tuning.grip': { engine: 1000 } },
      records,
      tracks: [{ draft: trackFile(track.name, 1) }],
    });
    for (const tab of tabs) await leave(tab);
    await Promise.all(tabs.map((tab) => tab.openFile('backup.json', text)));
    for (const tab of tabs) await tab.page.getByText('Import finished').waitFor();
    model.tracks.push(track);
    Object.assign(model, { hasRecord: true, setups: ['Car from backup'] });
  },
  async openLink({ tab, model, serial }) {
    const track = { name: `Sent${serial}`, laps: 2 };
    await restart(tab, 'Digit1');
    const link = toFragment({ kind: 'track', data: trackFile(track.name, 2) });
    await tab.page.evaluate((hash) => location.assign(hash), link);
    await tab.click('Keep in My tracks');
    model.tracks.push(track);
    await restart(tab, 'Digit1');
  },
  async reload({ tab, model }) {
    if (!model.tracks.includes(tab.editing)) await leave(tab);
    await tab.page.reload();
    if (tab.editing) await field(tab, 'Laps').waitFor();
    else await tab.ready();
    if (tab.editing) tab.editing.undo = undefined;
    tab.list = tab.heldEngine = undefined;
  },
};

async function storeOf(tab) {
  const [tracks, deleted, setups, records] = await Promise.all(
    ['tracks', 'deleted', 'setups', 'records'].map((table) => stored(tab, table)),
  );
  const tuning = await tab.page.evaluate(() => localStorage['slipline.tuning.grip'] ?? '{}');
  return {
    tracks: sorted(tracks.map(({ draft }) => [draft.name, draft.laps])),
    deleted: sorted(deleted.map(({ name, data }) => [name, data.draft?.laps])),
    setups: setups.map(({ name }) => name),
    records: records.length,
    engine: JSON.parse(tuning).engine ?? 220,
  };
}

async function pageOf(tab) {
  const { page } = tab;
  const lists = {
    Tracks: async () => (await trackNames(tab)).sort(),
    Records: () => page.locator('dialog td b').count(),
    Deleted: () => page.locator('dialog tbody tr').count(),
  };
  return {
    engine: Number(await tab.slider('engine').locator('input').inputValue()),
    list: await lists[tab.list]?.(),
    editor: tab.editing && [
      await field(tab, 'Name').inputValue(),
      Number(await field(tab, 'Laps').inputValue()),
      /^Deleted/.test(await page.locator('[data-editor=saved]').textContent()),
    ],
  };
}

async function check(tabs, model, message) {
  const pairs = (items) => sorted(items.map(({ name, laps }) => [name, laps]));
  const { tracks, deleted, setups, engine } = model;
  const records = Number(model.hasRecord);
  await expect
    .poll(() => storeOf(tabs[0]), { message })
    .toEqual({ tracks: pairs(tracks), deleted: pairs(deleted), setups, records, engine });
  const names = tracks.map(({ name }) => name).sort();
  for (const tab of tabs) {
    const { editing, list, heldEngine } = tab;
    await expect
      .poll(() => pageOf(tab), { message })
      .toEqual({
        engine: heldEngine ?? engine,
        list: { Tracks: names, Records: records, Deleted: deleted.length }[list],
        editor: editing && [editing.name, editing.laps, !tracks.includes(editing)],
      });
  }
}

const firstSeed = Number(process.env.SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.RUNS ?? 1) }, (_, run) => firstSeed + run);

test.for(seeds)('nothing is lost, and both tabs agree with the store (seed %i)', async (seed) => {
  const generator = createGenerator(seed);
  const pick = (items) => items[Math.floor(random(generator) * items.length)];
  const first = await open();
  const tabs = [first, await open('', { context: first.page.context() })];
  const model = { tracks: [], deleted: [], setups: [], hasRecord: false, engine: 220, spare: 220 };
  // Every kind of step is taken three times.
  const due = Object.keys(STEPS).flatMap((name) => [name, name, name]);
  const taken = [];
  for (let serial = 0; due.length > 0 && serial < 150; serial++) {
    const [name, tab] = [pick(due), pick(tabs)];
    if ((await STEPS[name]({ tab, tabs, model, pick, serial })) === false) continue;
    due.splice(due.indexOf(name), 1);
    taken.push(`${name} in tab ${tabs.indexOf(tab)}`);
    await check(tabs, model, taken.join(', '));
  }
  expect(taken.length).toBeGreaterThan(30);
});
