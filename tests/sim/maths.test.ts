import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin, TAU, wrapAngle } from '../../src/sim/maths.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { real } from '../support/arbitraries.ts';

function worstError(from, to, error) {
  let worst = 0;
  for (let i = 0; i <= 100_000; i++) {
    worst = Math.max(worst, Math.abs(error(from + ((to - from) * i) / 100_000)));
  }
  return worst;
}

test.each([TAU, 10_000])('sine and cosine are within 1e-9 up to ±%d', (range) => {
  expect(worstError(-range, range, (angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-9);
  expect(worstError(-range, range, (angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-9);
});

test.each([1e-200, 1, 1e200])('the arctangent is within 1e-9 round a circle of %d', (radius) => {
  const error = (angle) => {
    const [y, x] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    return atan2(y, x) - Math.atan2(y, x);
  };
  expect(worstError(-Math.PI, Math.PI, error)).toBeLessThan(1e-9);
});

test('the axes are exact, so a car aimed along one does not creep off it', () => {
  const quarters = [0, Math.PI / 2, Math.PI, -Math.PI / 2];
  expect(quarters.map((angle) => cos(angle))).toEqual([1, 0, -1, 0]);
  expect(quarters.map((angle) => sin(angle))).toEqual([0, 1, 0, -1]);
  expect([atan2(0, 5), atan2(5, 0), atan2(0, -5), atan2(-5, 0)]).toEqual(quarters);
  expect(atan2(0, 0)).toBe(0);
});

test('wrapping keeps the direction', () => {
  fc.assert(
    fc.property(real(-1000, 1000), (angle) => {
      const wrapped = wrapAngle(angle);
      expect(Math.abs(wrapped)).toBeLessThanOrEqual(Math.PI);
      expect(Math.cos(wrapped - angle)).toBeCloseTo(1, 12);
    }),
  );
});

test('the generator repeats for a seed, differs between seeds and is evenly spread', () => {
  const draws = (seed) => {
    const generator = createGenerator(seed);
    return Array.from({ length: 10_000 }, () => random(generator));
  };
  expect(draws(1)).toEqual(draws(1));
  expect(draws(1)).not.toEqual(draws(2));
  const tenths = new Array(10).fill(0);
  for (const draw of draws(0)) tenths[Math.floor(draw * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
