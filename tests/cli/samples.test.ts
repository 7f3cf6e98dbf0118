// What users have stored must open in every later release. These samples are never regenerated.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drivableOf } from '../../src/authoring/own-track.ts';
import { parseBackup } from '../../src/formats/backup-file.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseLink } from '../../src/formats/link.ts';
import { parseOwnTrack } from '../../src/formats/own-track-file.ts';
import { parseSetup } from '../../src/formats/setup-file.ts';
import { parseTrack, trackContentHash } from '../../src/formats/track-file.ts';
import { boardKey } from '../../src/race/bests.ts';
import { parseRecord } from '../../src/storage/record-file.ts';
import { ROOT, slipline } from '../support/cli.ts';
import { review } from '../support/review.ts';

const path = (name) => join(ROOT, 'tests/samples', name);
const read = (name) => readFileSync(path(name), 'utf8');
const resultOf = (drive) => JSON.parse(slipline('run', drive, '--json').stdout);

test('the pinned link re-drives, as an argument and from a file', () => {
  const link = `https://example.org/slipline/${read('lap.link.txt').trim()}`;
  expect(resultOf(link)).toMatchObject({ hash: '1a34e11deca4275f', ticks: 690 });
  expect(resultOf(path('lap.link.txt'))).toEqual(resultOf(link));
  expect(slipline('run', link.slice(0, -9))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cut off'),
  });
});

test('the pinned race re-drives', () => {
  expect(resultOf(path('race.drive.json')).hash).toBe('429a311db5892594');
});

test('the pinned record keeps its time, and the key that it is stored under', () => {
  const record = parseRecord(JSON.parse(read('everything.backup.json')).records[0]);
  expect(review(record.drive).bests.standing.value).toBe(record.value);
  expect(boardKey(record.drive.scenario)).toMatchInlineSnapshot(
    `"grip/31067f814e6aa889/514e28b5b4421bbc"`,
  );
});

test('the pinned setup and track links open whole', () => {
  expect(parseSetup(parseLink(read('setup.link.txt')).data)).toMatchObject({
    name: 'Sticky',
    tuning: { gripRate: 7, engine: 220 },
  });
  const track = parseTrack(parseLink(read('track.link.txt')).data);
  expect(track).toEqual({ ...findBuiltIn('sprint@1').track, name: 'My Sprint' });
});

test('the pinned stored setup and unfinished track open, with its last good version', () => {
  const { setups, tracks } = parseBackup(JSON.parse(read('workshop.backup.json')));
  expect(parseSetup(setups[0]).tuning.gripRate).toBe(7);
  const own = parseOwnTrack(tracks[0]);
  expect([own.checkpoints.length, drivableOf(own).checkpoints.length]).toEqual([1, 2]);
});

test('the pinned link of format 2 opens whole, under the same record key', () => {
  const track = parseTrack(parseLink(read('road.link.txt')).data);
  expect(track.roads[0].points[3]).toMatchObject({ width: 120, left: 'grass', right: 'wall' });
  expect([track.given.walls[1].angle, track.surfaces.at(-1).angle]).toEqual([77, 30]);
  expect(trackContentHash(track)).toMatchInlineSnapshot(`"1afc0d5615c4af66"`);
});

test('the pinned chat gives the same boards, under the same ids', () => {
  const chat = path('challenge.chat.txt');
  const boardOf = (...args) => JSON.parse(slipline('board', chat, '--json', ...args).stdout);
  expect(boardOf()).toMatchObject({
    entries: [
      { name: 'Anna', time: 5.749 },
      { name: 'Zoë', time: 5.849 },
      { name: 'Bo', time: 5.949 },
    ],
    refused: [{ name: 'Cy' }, { name: 'Ed' }, { name: 'Di' }],
  });
  const [daily, total] = ['4aa155f5e2ee892e', '8ee0a57ef838ab9b'].map((id) =>
    boardOf('--challenge', id),
  );
  expect(daily.entries).toMatchObject([{ name: 'Ed', time: 22.58 }]);
  expect(total.entries).toMatchObject([{ name: 'Di', time: 28.957 }]);
});
