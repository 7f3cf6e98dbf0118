import { expect, test } from 'vitest';
import { LEVELS } from '../../src/ai/levels.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { testTrack } from '../support/drives.ts';
import { generatedTrack } from '../support/generated-tracks.ts';
import { watchRace } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

test.each(RECT_TRACKS)('eight cars of each level finish on $id, tidily', ({ track }) => {
  const races = LEVELS.flatMap((level) => [1, 2].map((seed) => watchRace(track, { level, seed })));
  const perLap = (key) => races.reduce((sum, race) => sum + race[key], 0) / (races.length * 8 * 3);
  expect(perLap('unfinished')).toBe(0);
  expect(perLap('recover')).toBeLessThan(0.02);
  expect(perLap('wall')).toBeLessThan(0.6);
  expect(perLap('crash')).toBeLessThan(1);
});

test.each(Array.from({ length: 15 }, (_, i) => i + 1))(
  'eight cars finish on generated track %i',
  (seed) => {
    const level = LEVELS[seed % 3];
    expect(watchRace(generatedTrack(seed), { seed, level }).unfinished).toBe(0);
  },
);

test('a seed gives one race, and its laps add up to its times', () => {
  const resultsOf = (seed) => watchRace(RECT_TRACKS[0].track, { seed }).results;
  const results = resultsOf(3);
  expect(resultsOf(3)).toEqual(results);
  expect(resultsOf(4)).not.toEqual(results);
  for (const { time, laps } of results) {
    expect(laps).toHaveLength(3);
    expect(laps[0] + laps[1] + laps[2]).toBeCloseTo(time, 9);
  }
});

test.each([
  ['walled in', asciiTrack('S..2.#. .....## .....#1')],
  ['inside a wall', testTrack({ walls: [{ x: 0, y: 0, w: 50, h: 50 }] })],
  [
    'off the ground',
    testTrack({ checkpoints: [900_000, 50].map((x) => ({ x, y: 50, w: 9, h: 9 })) }),
  ],
])('a race with a gate %s ends, with no finishers', (_, file) => {
  const { results } = watchRace(parseTrack(file), { cars: 2 });
  expect(results).toMatchObject([1, 2].map((place) => ({ place, time: null, laps: [] })));
});
