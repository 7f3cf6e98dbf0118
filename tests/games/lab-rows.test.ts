import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNumber } from '../../src/games/lab/hud/readouts.ts';
import { lab } from '../../src/games/lab/rules/mode.ts';
import { decimalsOf, latestRows } from '../../src/games/lab/rules/rows.ts';
import { sampleAt } from '../../src/games/lab/rules/state.ts';
import { ACTION, command, IDLE } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { retune, tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';

const { track } = lab.ground;

function labWith(changes, steps = 0) {
  const tuning = { ...stockTuning(lab.vehicles[0].parameters), rings: 0, control: 1, ...changes };
  const world = createWorld({
    mode: lab,
    vehicle: lab.vehicles[0],
    track,
    tuning,
    seed: 1,
    laps: 0,
    starts: [track.start],
  });
  for (let step = 0; step < steps; step++) tick(world, [ACTION]);
  return world;
}

const column = (world, key) =>
  latestRows(world, 6).map((row) => formatNumber(row[key], decimalsOf(world)));

/** A printed number in billionths, read as a student would, with no binary fractions. */
function exact(text) {
  const [whole, fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(9, '0'));
}

function checkByHand(world) {
  for (const [axis, span, pull] of [
    ['x', exact('700'), world.tuning.accelerationX],
    ['y', exact('600'), world.tuning.accelerationY],
  ]) {
    const [at, velocity] = [axis, `v${axis}`].map((key) => column(world, key).map(exact));
    for (let row = 1; row < at.length; row++) {
      expect(at[row]).toBe((((at[row - 1] + velocity[row - 1]) % span) + span) % span);
      if (world.tuning.control)
        expect(velocity[row]).toBe(velocity[row - 1] + exact(pull.toFixed(9)));
    }
  }
}

function checkAgainstTurtle(world) {
  for (const { step, x, y } of latestRows(world, 128)) {
    const sample = sampleAt(world.state, step);
    const [across, down] = [Math.abs(x - sample.x), Math.abs(y - sample.y)];
    expect(Math.min(across, 700 - across) + Math.min(down, 600 - down)).toBeLessThan(1e-6);
  }
}

test('a step on to the far edge is 0, and small values are whole', () => {
  expect(column(labWith({ velocityX: 24, accelerationX: 1.8 }, 16), 'x').slice(-2)).toEqual([
    '649',
    '0',
  ]);
  expect(column(labWith({ accelerationX: 0.05 }, 2), 'x')).toEqual(['100', '100', '100.05']);
  expect(column(labWith({ velocityX: 2.25 }, 2), 'x')).toEqual(['100', '102.25', '104.5']);
  expect(column(labWith({ accelerationY: -1e-7 }, 1), 'vy')).toEqual(['0', '-0.0000001']);
});

test.each(Object.entries(lab.vehicles[0].presets))('every row of %s adds up', (_, preset) => {
  const world = labWith(preset);
  for (let step = 0; step < 200; step++) {
    tick(world, [ACTION | command(1, 0, 0)]);
    checkByHand(world);
  }
  checkAgainstTurtle(world);
});

test('rows add up for any typed values', () => {
  const typed = (min, max) =>
    fc
      .tuple(fc.double({ min, max, noNaN: true }), fc.integer({ min: 0, max: 6 }))
      .map(([value, decimals]) => Number(value.toFixed(decimals)));
  const experiment = fc.record({
    startX: typed(0, 699),
    velocityX: typed(-50, 50),
    velocityY: typed(-50, 50),
    accelerationX: typed(-5, 5),
    accelerationY: typed(-5, 5),
  });
  fc.assert(
    fc.property(experiment, fc.nat(400), (tuning, steps) => {
      const world = labWith(tuning, steps);
      checkByHand(world);
      checkAgainstTurtle(world);
    }),
  );
});

test('rows still add up after two hours of rounding errors', () => {
  checkByHand(labWith({ velocityX: 0.1, accelerationX: 4.95, accelerationY: -0.35 }, 864_000));
});

test('by hand, a row has the velocity that its step used, whenever the key changed', () => {
  const way = fc.constantFrom(-1, 0, 1);
  const keys = fc.array(fc.tuple(way, way, fc.constantFrom(IDLE, IDLE, ACTION)), {
    size: 'medium',
  });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), keys, (stepTicks, ticks) => {
      const world = labWith({ control: 0, stepTicks, startX: 1.5, startY: 598 });
      for (const [x, y, button] of ticks) {
        tick(world, [command(x, Number(y < 0), Number(y > 0)) | button]);
        checkByHand(world);
      }
      checkAgainstTurtle(world);
    }),
  );
});

test('a slider moved in a pause leaves the rows on show as they were', () => {
  const world = labWith({ accelerationX: 0.05 }, 2);
  retune(world, { ...world.tuning, accelerationX: 2 });
  expect(column(world, 'vx')).toEqual(['0', '0.05', '0.1']);
});
