import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { Table } from '../../src/storage/table.ts';
import { namesIn, useProfile } from '../support/storage.ts';

const profile = useProfile();
const track = (name, laps = 3) => ({ ...findBuiltIn('sprint').track, name, laps });
const contents = ({ tracks }) => tracks.entries.value.map(({ item }) => [item.name, item.laps]);

test('an item is called saved only once it is stored, and every tab follows', async () => {
  const [a, b] = [await profile.openTab(), await profile.openTab()];
  const saving = a.tracks.save('1', track('One'));
  expect(a.tracks.find('1').state).toBe('saving');
  await saving;
  expect(a.tracks.find('1').state).toBe('saved');
  await profile.deliver(b);
  expect(namesIn(b.tracks)).toEqual(['One']);
  await b.deleted.delete('track', '1');
  await profile.deliver(a);
  expect(namesIn(a.tracks)).toEqual([]);
});

test('a write never replaces a version that its tab has not seen', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  const b = await profile.openTab();
  await a.tracks.save('1', track('One', 4));
  await Promise.all([b.tracks.save('1', track('One', 5)), b.tracks.save('1', track('One', 6))]);
  expect(contents(await profile.openTab())).toEqual([
    ['One', 4],
    ['One', 6],
  ]);
  expect(profile.events).toContain('saved as a copy');
});

test('deleting from a list that is out of date, and undoing, brings back the newest version', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('Old'));
  const b = await profile.openTab();
  await a.tracks.save('1', track('New', 9));
  const id = await b.deleted.delete('track', '1');
  expect(contents(await profile.openTab())).toEqual([]);
  const later = await profile.openTab();
  expect(await later.deleted.restore(id)).toBe('saved');
  expect(await b.deleted.restore(id)).toBe('saved');
  const last = await profile.openTab();
  expect([contents(last), namesIn(last.deleted.items)]).toEqual([[['New', 9]], []]);
});

test('a restored track goes beside one that has taken its place', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  const id = await a.deleted.delete('track', '1');
  await a.tracks.save('1', track('One', 4));
  await a.deleted.restore(id);
  expect(contents(a)).toEqual([
    ['One', 4],
    ['One 2', 3],
  ]);
});

test('erasing is for good', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  await a.deleted.erase([await a.deleted.delete('track', '1')]);
  expect(namesIn((await profile.openTab()).deleted.items)).toEqual([]);
});

test('two tabs that merge the same items at once add them once, copies included', async () => {
  const [a, b] = [await profile.openTab(), await profile.openTab()];
  await a.tracks.add(track('One'));
  const items = [track('One'), track('One 2'), track('One', 5), track('x'.repeat(200))];
  await Promise.all([a.tracks.merge(items), b.tracks.merge(items)]);
  await b.tracks.merge(items);
  expect(namesIn((await profile.openTab()).tracks)).toEqual([
    'One',
    'One 2',
    'One 3',
    items[3].name,
  ]);
});

test('what a full store refuses stays in the list, goes into an export, and is stored when there is room', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  const makeRoom = profile.fill();
  await a.tracks.save('1', track('One', 4));
  await a.tracks.merge([track('Two')]);
  expect(a.tracks.entries.value.map(({ state }) => state)).toEqual(['not saved', 'not saved']);
  expect(await a.tracks.export()).toMatchObject([
    { draft: { laps: 4 } },
    { draft: { name: 'Two' } },
  ]);
  makeRoom();
  await a.tracks.flush();
  expect(contents(await profile.openTab())).toEqual(contents(a));
  expect(contents(a)).toHaveLength(2);
});

test('a restore that cannot be stored leaves the item among the deleted', async () => {
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  const id = await a.deleted.delete('track', '1');
  profile.fill();
  expect(await a.deleted.restore(id)).toBe('not saved');
  expect(namesIn((await profile.openTab()).deleted.items)).toEqual(['One']);
});

test.for([false, true])(
  'the next page stores what a closing one left (first write done: %s)',
  async (isDone) => {
    const a = await profile.openTab();
    await a.tracks.save('1', track('One'));
    const { change } = Table.prototype;
    const stalled = {};
    const reached = new Promise((resolve) => {
      stalled.resolve = resolve;
    });
    Table.prototype.change = async function (...args) {
      Table.prototype.change = change;
      if (isDone) await change.apply(this, args);
      stalled.resolve();
      await new Promise(() => {});
    };
    a.tracks.save('1', track('One', 4));
    await reached;
    a.tracks.save('1', track('One', 5));
    a.tracks.leaveJournal();
    expect(contents(await profile.openTab())).toEqual([['One', 5]]);
    expect(Object.keys(localStorage)).toEqual([]);
  },
);

test('a damaged row costs no other, is never overwritten, and goes into an export', async () => {
  await new Table('tracks').change([], () => new Map([['1', { rubbish: 1 }]]));
  const a = await profile.openTab();
  await a.tracks.save('1', track('One'));
  expect(profile.events).toContain('damaged');
  expect(await a.tracks.export()).toMatchObject([{ draft: { name: 'One' } }, { rubbish: 1 }]);
});

test('whatever two tabs do at once, each one’s last edit of a track is stored, deleted or built on', async () => {
  const step = fc.record({
    tab: fc.nat(1),
    act: fc.constantFrom('add', 'edit', 'edit', 'delete', 'restore', 'deliver', 'wait'),
    pick: fc.nat(9),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
      profile.clear();
      const tabs = [await profile.openTab(), await profile.openTab()];
      const wanted = new Set();
      const running = [];
      for (const [serial, { tab, act, pick }] of steps.entries()) {
        const { tracks, deleted } = tabs[tab];
        const from = (act === 'restore' ? deleted.items : tracks).entries.value;
        const entry = from[pick % from.length];
        if (act === 'add' || (act === 'edit' && entry)) {
          if (act === 'edit') wanted.delete(entry.item.laps);
          wanted.add(serial + 1);
          running.push(tracks.save(act === 'add' ? `${serial}` : entry.id, track('T', serial + 1)));
        } else if (act === 'delete' && entry) running.push(deleted.delete('track', entry.id));
        else if (act === 'restore' && entry) running.push(deleted.restore(entry.id));
        else if (act === 'deliver') await profile.deliver();
        else await new Promise((resume) => setImmediate(resume));
      }
      await Promise.all(running);
      await profile.deliver(...tabs);
      const fresh = await profile.openTab();
      const binned = fresh.deleted.items.entries.value.map(({ item }) => item.data.draft.laps);
      const held = [...contents(fresh).map(([, laps]) => laps), ...binned];
      expect(held).toEqual(expect.arrayContaining([...wanted]));
      for (const tab of tabs) expect(contents(tab)).toEqual(contents(fresh));
    }),
    { numRuns: 150 },
  );
});
