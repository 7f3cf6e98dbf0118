import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drivableOf } from '../../src/authoring/own-track.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { Autosave } from '../../src/ui/editor/autosave.ts';
import { addRect, amend } from '../../src/ui/editor/edits.ts';
import { START } from '../../src/ui/editor/items.ts';
import { TrackDocument } from '../../src/ui/editor/track-document.ts';
import { inEditorWords } from '../../src/ui/editor/wording.ts';
import { namesIn, useProfile } from '../support/storage.ts';

const profile = useProfile();
const sprint = findBuiltIn('sprint').track;
const ACROSS = { x: 200, y: 200, w: 40, h: 200 };
const changed = (document, fields) => ({
  draft: { ...document.draft.value, ...fields },
  selection: [],
});
const set = (document, fields) => document.commit(changed(document, fields));

async function openEditor(id) {
  const tab = await profile.openTab();
  const entry = tab.tracks.find(id);
  const document = new TrackDocument(entry?.item ?? sprint);
  return { ...tab, document, autosave: new Autosave(document, tab.tracks, entry) };
}

test('undo and redo walk a plain list of versions', () => {
  const step = fc.oneof(fc.integer({ min: 0, max: 4 }), fc.constantFrom('undo', 'redo'));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
      const document = new TrackDocument(sprint);
      let [versions, at] = [[sprint.laps], 0];
      for (const each of steps) {
        if (typeof each === 'string') {
          document[each]();
          at = each === 'undo' ? Math.max(0, at - 1) : Math.min(versions.length - 1, at + 1);
        } else {
          expect(set(document, { laps: each }) !== undefined).toBe(each === 0);
          if (each > 0 && each !== versions[at]) versions = [...versions.slice(0, ++at), each];
        }
        expect(document.draft.value.laps).toBe(versions[at]);
      }
    }),
  );
});

test('typing is one step, and a refused value leaves none of its digits behind', () => {
  const document = new TrackDocument(sprint);
  for (const laps of [1, 12]) document.type(changed(document, { laps }));
  expect([document.draft.value.laps, document.latest.value.laps]).toEqual([3, 12]);
  document.commitTyped();
  for (const laps of [5, 50, 500, 5000]) document.type(changed(document, { laps }));
  expect([document.latest.value.laps, document.past.value.length]).toEqual([12, 1]);
});

test('refusals are put in the editor’s words', () => {
  const document = new TrackDocument(sprint);
  const state = document.state.value;
  const edits = [
    changed(document, { size: { w: 9000, h: 600 } }),
    changed(document, { laps: 1.5 }),
    changed(document, { walls: Array(2001).fill(ACROSS) }),
    amend(state, { list: 'checkpoints', index: 1 }, { w: -5 }),
    amend(state, START, { x: 1e9 }),
  ];
  expect(edits.map((edit) => inEditorWords(document.commit(edit)))).toEqual([
    'Ground width must be at most 8192, not 9000.',
    'Laps must be a whole number, not 1.5.',
    'A track can have at most 2000 walls.',
    'Gate 2: Width must be positive, not -5.',
    'Start: X must be from -1000000 to 1000000, not 1000000000.',
  ]);
});

test('a draft joins My tracks at its first change, and says what the store says', async () => {
  const { document, autosave, tracks } = await openEditor();
  expect([autosave.status.value, namesIn(tracks)]).toEqual(['', []]);
  document.type(changed(document, { name: 'Typed' }));
  expect(autosave.status.value).toBe('Saving…');
  await tracks.flush();
  expect(autosave.status.value).toBe('Saved');
  profile.fill();
  set(document, { laps: 4 });
  await tracks.flush();
  expect(autosave.status.value).toBe('Not saved');
  expect(namesIn((await profile.openTab()).tracks)).toEqual(['Typed']);
});

test.for([
  ['a gate out of reach', (state) => addRect(state, 'walls', ACROSS)],
  ['a gate in a wall', (state) => addRect(state, 'walls', { ...sprint.checkpoints[0] })],
  ['a gate off the ground', (state) => amend(state, { list: 'checkpoints', index: 0 }, { x: 900 })],
  ['a start in a wall', (state) => amend(state, START, { y: 10 })],
])('%s keeps the last good version, over further edits and a reload', async ([, spoil]) => {
  const first = await openEditor();
  set(first.document, { laps: 4 });
  first.document.commit(spoil(first.document.state.value));
  await first.tracks.flush();
  const { document, autosave } = await openEditor(first.autosave.entry.value.id);
  set(document, { laps: 5, name: 'Mine' });
  expect(drivableOf(autosave.entry.value.item)).toEqual({ ...sprint, laps: 4, name: 'Mine' });
  set(document, { ...sprint, laps: 6 });
  expect(autosave.entry.value.item).toMatchObject({ laps: 6, lastGood: undefined });
});

test('a new name from elsewhere goes through the history, and other work ends it', async () => {
  const a = await openEditor();
  set(a.document, { laps: 4 });
  await a.tracks.flush();
  const b = await openEditor(a.autosave.entry.value.id);
  set(b.document, { name: 'Renamed' });
  await b.tracks.flush();
  await profile.deliver(a);
  expect(a.document.past.value).toMatchObject([{ draft: { name: 'Renamed', laps: 3 } }]);
  set(b.document, { laps: 9 });
  await b.tracks.flush();
  await profile.deliver(a);
  a.document.undo();
  expect([a.document.draft.value.laps, namesIn(a.tracks)]).toEqual([9, ['Renamed']]);
});

test('two tabs that edit at the same moment both keep their work, and go on apart', async () => {
  const a = await openEditor();
  set(a.document, { laps: 4 });
  await a.tracks.flush();
  const b = await openEditor(a.autosave.entry.value.id);
  set(a.document, { laps: 5 });
  set(b.document, { laps: 6 });
  await profile.deliver(a, b);
  set(b.document, { laps: 7 });
  await profile.deliver(a, b);
  const { entries } = (await profile.openTab()).tracks;
  expect(entries.value.map(({ item }) => item.laps)).toEqual([5, 7]);
});
