import { expect, test } from 'vitest';
import { racingLineOf } from '../../src/ai/racing-line.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { courseOf } from '../../src/track/course.ts';
import { HARSH_KINDS, harshTrack } from '../support/generated-tracks.ts';
import { STOCK, watchRace } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const [circuit, sprint] = RECT_TRACKS.map(({ track }) => track);

test.each(Object.keys(HARSH_KINDS))(
  'one car and eight finish on %s',
  (kind) => {
    const track = harshTrack(kind, 2);
    for (const cars of [1, 8]) expect(watchRace(track, { cars, laps: 1 }).unfinished).toBe(0);
  },
  30_000,
);

test.each([
  { drag: 0, brakeRatio: 0 },
  { engine: 1500, drag: 0, brakeRatio: 0, gripRate: 0.5, steerRate: 0.5 },
  { engine: 1500, drag: 0, gripRate: 0.5, gripFloor: 0, slipFalloff: 3, wallBounce: 1 },
])('a car laps Circuit with %o', (changes) => {
  const tuning = { ...STOCK, ...changes };
  expect(watchRace(circuit, { cars: 1, laps: 1, tuning }).unfinished).toBe(0);
});

test('in company, the line keeps right both ways along Sprint', () => {
  const { line } = racingLineOf(courseOf(sprint), true);
  const asides = Array.from(line.x, (x, i) => ({ x, aside: (line.y[i] - 300) * line.alongX[i] }));
  const midway = asides.filter(({ x }) => x > 440 && x < 500);
  expect(Math.min(...midway.map(({ aside }) => aside))).toBeGreaterThan(7);
});

test('the line goes round a patch of grass', () => {
  const checkpoints = [600, 60].map((x) => ({ x, y: 280, w: 40, h: 40 }));
  const surfaces = [{ x: 250, y: 240, w: 200, h: 120, kind: 'grass' }];
  const { line } = racingLineOf(courseOf(parseTrack({ checkpoints, walls: [], surfaces })));
  expect(line.surfaces.filter(Boolean).length).toBeLessThan(0.03 * line.last);
});
