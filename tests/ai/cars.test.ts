import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundle } from '../support/bundle.ts';
import type * as support from '../support/rivals.ts';

const rivals: typeof support = await bundle(join(import.meta.dirname, '../support/rivals.ts'));
const { CAR_IDS, TRACK_IDS, lapOf, paceFor, raceOf, traceOf } = rivals;

const shareOf = (list, isCounted) => list.filter(isCounted).length / list.length;
const topSpeedOf = (ticks) => Math.max(...ticks.map(({ speed }) => speed));

test('a mixed field finishes every built-in, and races cleanly', () => {
  const races = TRACK_IDS.map((id) => raceOf(id, 'gt', { isMixed: true }));
  const perCar = (key) => races.reduce((sum, race) => sum + race[key], 0) / (8 * races.length);
  expect(perCar('unfinished')).toBe(0);
  expect(perCar('wall')).toBeLessThan(0.6);
  expect(perCar('crash')).toBeLessThan(0.6);
  expect(perCar('recover')).toBeLessThan(0.1);
});

describe.each(CAR_IDS.slice(1))('a rival in the %s', (car) => {
  test('brakes for corners, and keeps off the walls', () => {
    const ticks = traceOf('harbourside', car);
    expect(shareOf(ticks, ({ asked }) => asked.brake > 0.2)).toBeGreaterThan(0.04);
    expect(ticks.at(-1).wallHits).toBeLessThanOrEqual(1);
  });

  test.each([1, 2, 3, 4, 5, 6])('finishes with odd setup %i', (seed) => {
    const tuning = rivals.oddTuning(car, seed);
    expect(raceOf(seed % 2 ? 'rally' : 'paddock', car, { cars: 2, tuning }).unfinished).toBe(0);
  });

  test.each([
    ['nose to a wall', 'circuit', () => ({ x: 350, y: 412, heading: -90 })],
    ['nose in a corner', 'circuit', () => ({ x: 672, y: 572, heading: 45 })],
    ['facing backwards', 'circuit', (start) => ({ ...start, heading: 180 })],
    [
      'backwards on gravel',
      'bracken-wood',
      (start) => ({ ...start, heading: start.heading + 180 }),
    ],
  ])('started %s is under way within 5 s, and finishes', (_, id, place) => {
    for (const level of ['easy', 'hard']) {
      const { seconds, finishes } = rivals.setOff(id, car, level, place);
      expect([seconds < 5, finishes]).toEqual([true, true]);
    }
  });

  test('parks at the end of a stage', () => {
    const world = rivals.driveField('ibex-pass', car, 50);
    const { sections, length } = world.course.track.layout.lines[0];
    const end = sections.at(-1);
    for (const { x, y, vx, vy } of world.state.cars) {
      const along = end.distance + (x - end.x) * end.alongX + (y - end.y) * end.alongY;
      expect(along - length).toBeGreaterThan(30);
      expect(Math.hypot(vx, vy)).toBeLessThan(10);
    }
  });
});

test('the Drift car’s rival drifts, and the GT’s does not', () => {
  const sliding = (car) => shareOf(traceOf('firefly', car), ({ slip }) => Math.abs(slip) > 0.35);
  expect(sliding('drift')).toBeGreaterThan(0.15);
  expect(sliding('gt')).toBeLessThan(0.02);
});

test('a hard driver passes most of a medium field', () => {
  const places = ['kingsmead', 'bowline', 'cider-mill'].flatMap((id) =>
    CAR_IDS.map((car) => rivals.placeFromTheBack(id, car)),
  );
  expect(shareOf(places, (place) => place <= 3)).toBeGreaterThan(0.7);
});

test('a field runs in the tow, and is faster on the straight for it', () => {
  let fastest = 0;
  const tows = [];
  rivals.driveField('dustbowl', 'gt', 15, ({ state, axles }) => {
    tows.push(...axles.map(({ tow }) => tow));
    for (const { vx, vy } of state.cars) fastest = Math.max(fastest, Math.hypot(vx, vy));
  });
  expect(shareOf(tows, (tow) => tow > 0.2)).toBeGreaterThan(0.4);
  expect(fastest).toBeGreaterThan(topSpeedOf(traceOf('dustbowl', 'gt')));
});

test.each(CAR_IDS)('the prediction keeps near the real %s for half a second', (car) => {
  const errors = ['firefly', 'cider-mill'].flatMap((id) => rivals.predictionErrors(id, car, 5));
  expect(shareOf(errors, (error) => error < 5)).toBeGreaterThan(0.9);
});

describe.each(CAR_IDS)('pace in the %s', (car) => {
  test.each(['circuit', 'marathon', 'kingsmead', 'cider-mill'])(
    'gives a like multiple of the hard lap on %s, and can be found from a lap',
    (id) => {
      const hard = lapOf(id, car, 'hard', [1, 2]);
      for (const pace of [0.5, 0.67, 0.84]) {
        const lap = lapOf(id, car, pace);
        expect(Math.abs((lap * pace) / hard - 1)).toBeLessThan(0.11);
        expect(Math.abs(paceFor(id, car, lap) / pace - 1)).toBeLessThan(0.06);
      }
    },
  );

  test('shortens the lap at every step', () => {
    const laps = [0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1].map((pace) => lapOf('bowline', car, pace, [1]));
    expect(laps).toEqual(laps.toSorted((a, b) => b - a));
  });
});

test('a slow rival still speeds up on straights and slows for corners', () => {
  const spreadOf = (level) => {
    const ticks = traceOf('harbourside', 'gt', level).slice(360);
    return topSpeedOf(ticks) / Math.min(...ticks.map(({ speed }) => speed));
  };
  expect(spreadOf(0.5)).toBeGreaterThan(0.75 * spreadOf('hard'));
});

test('a lap beyond the range of paces gets the nearest, and a flying lap a slower one', () => {
  expect([1, 999].map((seconds) => paceFor('circuit', 'classic', seconds))).toEqual([1, 0.4]);
  expect(paceFor('circuit', 'gt', 9, 'flying')).toBeLessThan(paceFor('circuit', 'gt', 9));
});
