import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findProblems } from '../../src/authoring/problems.ts';
import { brushRoad } from '../../src/authoring/road-brush.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { centreOf } from '../../src/sim/geometry.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { courseOf } from '../../src/track/course.ts';
import { watchRace } from '../support/races.ts';
import { curve, dragThrough, randomStroke } from './strokes.ts';

const GROUND = { w: 700, h: 600 };
const brushed = ({ route, width = 80, size = GROUND }) =>
  parseTrack({ size, ...brushRoad(route, width, size) });

const BOX = [
  [300, 500],
  [600, 490],
  [610, 100],
  [100, 110],
  [90, 500],
  [280, 505],
];

test.each([
  ['dense and shaky', { step: 1, jitter: 6 }],
  ['sparse', { step: 1000, jitter: 0 }],
])('a %s box becomes five walls, with a gate on each side', (_, hand) => {
  const track = brushed({ route: dragThrough(BOX, hand) });
  expect(track.walls).toHaveLength(5);
  expect(track.checkpoints.map(({ w, h }) => Math.max(w, h))).toEqual([80, 80, 80, 80]);
  expect(track.start.heading).toBe(0);
});

test('a stroke that runs on past its beginning is still a loop', () => {
  const track = brushed({ route: dragThrough([...BOX, [520, 500]]) });
  expect([track.walls.length, track.checkpoints.length]).toEqual([5, 4]);
});

test('an open stroke is driven out and back, with a bay to turn in at each end', () => {
  const route = [100, 600].map((x) => ({ x, y: 300 }));
  const track = brushed({ route, width: 40 });
  const room = (x) => clearanceAt(courseOf(track).walls, x, 300, 100);
  const xs = track.checkpoints.map((gate) => centreOf(gate).x);
  expect(room(350)).toBeLessThanOrEqual(20);
  expect(Math.min(room(100), room(600))).toBeGreaterThanOrEqual(70);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(400);
  expect(watchRace(track, { cars: 1, laps: 2 })).toMatchObject({ unfinished: 0, recover: 0 });
});

test('a figure of eight has gates round both of its lobes, and they reach the walls', () => {
  const route = dragThrough(curve((a) => [700 + 600 * Math.cos(a), 450 + 330 * Math.sin(2 * a)]));
  const track = brushed({ route, size: { w: 1400, h: 900 } });
  const quarters = track.checkpoints.map(centreOf).map(({ x, y }) => `${x < 700} ${y < 450}`);
  expect(new Set(quarters).size).toBe(4);
  for (const { x, y, w, h } of track.checkpoints) {
    for (const end of [0, 1]) {
      const [endX, endY] = w > h ? [x + end * w, y + h / 2] : [x + w / 2, y + end * h];
      expect(clearanceAt(courseOf(track).walls, endX, endY, 10)).toBe(0);
    }
  }
});

test('the narrowest road round the largest ground takes few walls', () => {
  const route = dragThrough(curve((a) => [2048 + 1900 * Math.cos(a), 2048 + 1900 * Math.sin(a)]));
  const track = brushed({ route, width: 40, size: { w: 4096, h: 4096 } });
  expect(track.walls.length).toBeLessThan(500);
  expect(findProblems(track)).toEqual([]);
});

test.each([
  [[], GROUND, /too short/],
  [[{ x: 300, y: 300 }], GROUND, /too short/],
  [[300, 400].map((x) => ({ x, y: 300 })), GROUND, /Drag at least 200 units/],
  [[0, 700].map((x) => ({ x, y: 30 })), { w: 700, h: 60 }, /ground is too small/],
])('%j on %j is refused', (route, size, message) => {
  expect(() => brushRoad(route, 80, size)).toThrow(message);
});

test('a stroke of any shape and width gives a track with no problem', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      expect(findProblems(brushed(randomStroke(seed)))).toEqual([]);
    }),
  );
});

test('any points at all give a track with no problem, or a refusal', () => {
  const coordinate = fc.oneof(fc.integer({ min: -100, max: 800 }), fc.double());
  const routes = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 30 });
  fc.assert(
    fc.property(routes, fc.integer({ min: 40, max: 200 }), (route, width) => {
      let road;
      try {
        road = brushRoad(route, width, GROUND);
      } catch (error) {
        return error instanceof InputError;
      }
      expect(findProblems(parseTrack(road))).toEqual([]);
    }),
  );
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 783])('a rival laps brushed track %i', (seed) => {
  expect(watchRace(brushed(randomStroke(seed)), { cars: 1, laps: 1 }).unfinished).toBe(0);
});
