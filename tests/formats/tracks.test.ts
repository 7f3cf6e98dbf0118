import { expect, test } from 'vitest';
import { findBuiltIn, NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { parseTrack, trackContentHash, trackToJson } from '../../src/formats/track-file.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { worldOf } from '../support/drives.ts';

test('a revision never changes, since saved drives name it', () => {
  const hashes = NAMED_TRACKS.map(({ revision, track }) => [revision, trackContentHash(track)]);
  expect(Object.fromEntries(hashes)).toEqual({
    'circuit@1': '31067f814e6aa889',
    'sprint@1': '6c403aa985f20d98',
    'rally@1': 'b7a145ca8e632d20',
    'crossover@1': 'aa1efc34e891342e',
    'switchback@1': '8ff8ebce8f33452c',
    'marathon@1': 'b302ee98ca486548',
    'paddock@1': '1577a5d8b790d2c3',
    'kingsmead@1': '5ab193d6cd37be6a',
    'dustbowl@1': '89f81e45264401e1',
    'bowline@1': '320724be7737bd89',
    'harbourside@1': 'd7ba44d60c1bd6ce',
    'firefly@1': '08de49bbbd977147',
    'cider-mill@1': '633b922b7b52dc25',
    'frozen-tarn@1': '82c0a83456c87594',
    'long-night@1': '5dd96ddd22a394e7',
    'ibex-pass@1': '508a8bd3e253bba2',
    'dry-wash@1': 'dfa19caf89b952bd',
    'bracken-wood@1': '0d20a460ee68657b',
  });
});

test.each(NAMED_TRACKS)('$id is read back as it was written', ({ track }) => {
  expect(parseTrack(JSON.parse(JSON.stringify(trackToJson(track))))).toEqual(track);
});

test('the content hash ignores looks and the order of walls, but not a moved wall', () => {
  const { track } = findBuiltIn('Circuit');
  const restyled = { ...track, name: 'Mine', setting: 'desert', walls: track.walls.toReversed() };
  const moved = { ...track, walls: track.walls.with(4, { ...track.walls[4], x: 221 }) };
  expect(trackContentHash(restyled)).toBe(trackContentHash(track));
  expect(trackContentHash(moved)).not.toBe(trackContentHash(track));
});

test('a bare track starts in its last checkpoint, facing the first', () => {
  const checkpoints = [100, 400].map((y) => ({ x: 100, y, w: 40, h: 20 }));
  expect(parseTrack({ checkpoints, walls: [], author: 'me' })).toMatchObject({
    size: { w: 700, h: 600 },
    laps: 3,
    start: { x: 120, y: 410, heading: -90 },
    surfaces: [],
  });
});

test('Rally’s gates reach from wall to wall', () => {
  const { walls, track } = worldOf({ track: 'rally' }).course;
  for (const { x, y, w, h } of track.checkpoints) {
    for (const end of [0, 1]) {
      const [endX, endY] = w > h ? [x + end * w, y + h / 2] : [x + w / 2, y + end * h];
      expect(clearanceAt(walls, endX, endY, 10)).toBe(0);
    }
  }
});
