import { expect, test } from 'vitest';
import { BUILT_IN_TRACKS, findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseTrack, trackContentHash, trackToJson } from '../../src/formats/track-file.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { worldOf } from '../support/drives.ts';

test('a revision never changes, since saved drives name it', () => {
  const hashes = BUILT_IN_TRACKS.map(({ revision, track }) => [revision, trackContentHash(track)]);
  expect(Object.fromEntries(hashes)).toEqual({
    'circuit@1': '31067f814e6aa889',
    'sprint@1': '6c403aa985f20d98',
    'rally@1': 'b7a145ca8e632d20',
    'crossover@1': 'aa1efc34e891342e',
    'switchback@1': '8ff8ebce8f33452c',
    'marathon@1': 'b302ee98ca486548',
  });
});

test.each(BUILT_IN_TRACKS)('$id is read back as it was written', ({ track }) => {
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
