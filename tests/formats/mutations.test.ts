import fc from 'fast-check';
import { expect, test } from 'vitest';
import rally from '../../assets/tracks/rally.json';
import { LIMITS } from '../../src/formats/limits.ts';
import { Refusal } from '../../src/formats/refusal.ts';
import { drive } from '../support/drives.ts';

const SAMPLE = {
  format: 1,
  mode: 'grip',
  track: { ...rally, size: { w: 700, h: 600 }, laps: 2 },
  tuning: { engine: 900, wallBounce: 1 },
  seed: 3,
  start: { x: 600, y: 450, heading: -90, vx: 30, vy: -300 },
  inputs: [
    { ticks: 90, throttle: 1, steer: 0.3 },
    { ticks: 1, recover: true },
    { ticks: 150, brake: 1 },
  ],
  claim: { laps: [] },
};

function pathsIn(data, path = []) {
  if (typeof data !== 'object') return [path];
  return [path, ...Object.keys(data).flatMap((key) => pathsIn(data[key], [...path, key]))];
}

function replaced(data, [key, ...rest], value) {
  if (key === undefined) return value;
  if (typeof data !== 'object' || data === null) return data;
  return Object.assign(structuredClone(data), { [key]: replaced(data[key], rest, value) });
}

const numbers = fc.oneof(
  fc.integer({ min: -50, max: 750 }),
  fc.constantFrom(0, -0, 5e-324, 1e-9, 0.5, 4096, 1e5, -1e6, 1e6, 1e308, Infinity, Number.NaN),
);
const values = fc.oneof(
  { weight: 4, arbitrary: numbers },
  { weight: 1, arbitrary: fc.constantFrom(undefined, 'a\nb', 'constructor', 'x'.repeat(9999)) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);

test('a damaged drive or track gives a finite result or a one-line refusal', () => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(SAMPLE))), values), {
    minLength: 1,
    maxLength: 3,
  });
  const seen = { driven: 0, refused: 0 };
  fc.assert(
    fc.property(edits, (changes) => {
      const file = changes.reduce((data, [path, value]) => replaced(data, path, value), SAMPLE);
      let outcome: unknown;
      try {
        outcome = drive(file);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toMatch(/^.{5,250}$/);
        seen.refused++;
        return;
      }
      expect(JSON.stringify(outcome)).not.toContain('null');
      seen.driven++;
    }),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
  expect(Math.min(seen.driven, seen.refused)).toBeGreaterThan(100);
});

test('the longest drive, pumping a frictionless bounce, ends on the ground', () => {
  const tuning = { engine: 1500, drag: 0, wallBounce: 1, wallFriction: 0 };
  const inputs = [{ ticks: LIMITS.driveTicks, throttle: 1 }];
  const { x, ticks } = drive({ track: 'sprint', tuning, start: { vx: 5000 }, inputs });
  expect(ticks).toBe(864_000);
  expect(Math.abs(x - 350)).toBeLessThan(338.001);
});
