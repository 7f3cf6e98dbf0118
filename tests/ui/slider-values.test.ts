import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parameters as lab } from '../../src/games/lab/rules/parameters.ts';
import { VEHICLES } from '../../src/games/modes.ts';
import { shareOf, stepped, typedValue, valueAt } from '../../src/ui/tuning/slider-values.ts';

const SLIDERS = VEHICLES.flatMap(({ id, parameters }) =>
  Object.entries(parameters).map(([key, parameter]) => [`${id} ${key}`, parameter]),
).filter(([, { options }]) => !options);

test.each(SLIDERS)('%s rises by whole steps from end to end, through stock', (_, parameter) => {
  const { min, max, step, default: stock } = parameter;
  fc.assert(
    fc.property(fc.integer({ min: 150, max: 620 }), (width) => {
      const values = Array.from({ length: width + 1 }, (_, x) =>
        valueAt(x / width, 4 / width, parameter),
      );
      const mark = Math.round(width * shareOf(stock, parameter));
      expect([values[0], values[mark], values[mark + 1], values[width]]).toEqual([
        min,
        stock,
        stock,
        max,
      ]);
      expect(values).toEqual(values.toSorted((a, b) => a - b));
      const onGrid = (value) => Number((min + step * Math.round((value - min) / step)).toFixed(3));
      expect(values).toEqual(values.map((value) => onGrid(value) || 0));
    }),
    { numRuns: 5 },
  );
});

test.each([
  ['2.25', 2.25],
  [' 0.001 ', 0.001],
  ['2,25', 2.25],
  ['−30', -30],
  ['-0', 0],
  ['999', 50],
  ['', undefined],
  ['-', undefined],
  ['1.2.3', undefined],
  ['12abc', undefined],
  ['Infinity', undefined],
])('the text “%s” is the velocity %s', (text, value) => {
  expect(typedValue(text, lab.velocityX)).toBe(value);
});

test('an arrow key adds a step to the value as it is', () => {
  expect(stepped(2.25, 1, lab.velocityX)).toBe(2.75);
  expect(stepped(0.15, -1, lab.accelerationX)).toBe(0.1);
  expect(stepped(0.051, -1, lab.accelerationX)).toBe(0.001);
  expect(stepped(49.75, 10, lab.velocityX)).toBe(50);
});
