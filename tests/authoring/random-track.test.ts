import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '../../src/authoring/problems.ts';
import { randomTrack } from '../../src/authoring/random-track.ts';
import { trackContentHash, trackToJson } from '../../src/formats/track-file.ts';
import { LANDSCAPES, SURFACES } from '../../src/sim/track.ts';
import { watchRace } from '../support/races.ts';

test('every seed gives a track with no problem, and the same one each time', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const track = randomTrack(seed);
      expect(findProblems(track)).toEqual([]);
      expect(trackToJson(randomTrack(seed))).toEqual(trackToJson(track));
    }),
    { numRuns: 25 },
  );
});

test('seeds differ in layout, name, setting, surfaces and ground', () => {
  const tracks = Array.from({ length: 40 }, (_, seed) => randomTrack(seed));
  const countOf = (read) => new Set(tracks.flatMap(read)).size;
  const sides = tracks.map(({ size }) => Math.max(size.w, size.h));
  expect(countOf(trackContentHash)).toBe(40);
  expect(countOf(({ name }) => name)).toBeGreaterThan(30);
  expect(countOf(({ setting }) => setting)).toBe(LANDSCAPES.length);
  expect(countOf(({ surfaces }) => surfaces.map(({ kind }) => kind))).toBe(
    Object.keys(SURFACES).length,
  );
  expect(Math.max(...sides)).toBeGreaterThan(1.5 * Math.min(...sides));
});

test.each([1, 2, 4])('eight rivals lap random track %i', (seed) => {
  expect(watchRace(randomTrack(seed), { laps: 1 }).unfinished).toBe(0);
});
