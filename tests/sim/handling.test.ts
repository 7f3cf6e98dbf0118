import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTuning } from '../../src/formats/tuning-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { copyState } from '../../src/sim/world.ts';
import { inputs } from '../support/arbitraries.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';

const everywhere = (kind) => ({ x: 0, y: 0, w: 700, h: 600, kind });

function slide(surfaces, tuning = {}) {
  const start = { vx: 200, vy: 80 };
  const turn = [{ ticks: 90, throttle: 1, steer: -0.5 }];
  return drive({ track: testTrack({ surfaces }), tuning, start, inputs: turn });
}

test.each([
  ['gravel', 0.6, 2],
  ['grass', 0.8, 4],
  ['ice', 0.2, 1],
])('%s scales gripRate by %d and drag by %d', (kind, gripScale, dragScale) => {
  const tuning = { gripRate: 5 * gripScale, drag: 0.4 * dragScale };
  expect(slide([everywhere(kind)])).toEqual(slide([], tuning));
});

test('the last surface listed wins', () => {
  expect(slide([everywhere('grass'), everywhere('ice')])).toEqual(slide([everywhere('ice')]));
});

test('a surface under the body but not its centre does nothing', () => {
  const surfaces = [{ x: 0, y: 301, w: 700, h: 50, kind: 'grass' }];
  const launch = [{ ticks: 120, throttle: 1 }];
  expect(drive({ track: testTrack({ surfaces }), inputs: launch })).toEqual(
    drive({ track: testTrack(), inputs: launch }),
  );
});

test('left mirrors right', () => {
  const [left, right] = [-1, 1].map((steer) =>
    drive({ track: testTrack(), inputs: [{ ticks: 400, throttle: 1, steer }] }),
  );
  expect(left.x).toBeCloseTo(right.x, 9);
  expect(300 - left.y).toBeCloseTo(right.y - 300, 9);
  expect(left.slip).toBeCloseTo(-right.slip, 9);
});

test('the tyre presets are in range, and Road is stock', () => {
  const tunings = Object.values(classic.presets).map((each) =>
    parseTuning(each, classic.parameters),
  );
  expect(Object.keys(classic.presets)).toEqual(['Road', 'Slick', 'Drift']);
  expect(tunings[0]).toEqual(parseTuning({}, classic.parameters));
});

test('a copied state continues identically in another world, and shares nothing', () => {
  const play = (world, runs, recover) => {
    hold(world, 1, { recover });
    for (const { ticks, ...controls } of runs) hold(world, ticks, controls);
    return hashOf(world.state);
  };
  fc.assert(
    fc.property(inputs, inputs, fc.boolean(), fc.boolean(), (before, after, early, late) => {
      const file = { track: 'rally', tuning: { engine: 900 } };
      const [original, other] = [worldOf(file), worldOf(file)];
      play(original, before, early);
      other.state = copyState(original.state);
      expect(play(original, after, late)).toBe(play(other, after, late));
    }),
  );
});
