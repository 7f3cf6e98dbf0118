import { expect, test } from 'vitest';
import { levelFor, PaceWatch, QUALITY_LEVELS } from '../../src/render/quality.ts';

const framesAt = (rate: number, seconds: number): number[] => Array(rate * seconds).fill(1 / rate);

function givesUp(...spells: (number[] | 'interrupt')[]): boolean {
  const pace = new PaceWatch();
  return spells.some((spell) =>
    spell === 'interrupt' ? pace.interrupt() : spell.some((interval) => pace.isTooSlow(interval)),
  );
}

test.each([20, 10, 3])('%i frames a second is too slow, but only after several seconds', (rate) => {
  expect(givesUp(framesAt(rate, 5))).toBe(false);
  expect(givesUp(framesAt(rate, 8))).toBe(true);
});

test.each([30, 60, 144])('%i frames a second is enough', (rate) => {
  expect(givesUp(framesAt(rate, 120))).toBe(false);
});

test('stalls, hidden tabs and hitches do not count', () => {
  expect(givesUp([5, 600, 2, 1, 1, 1, 1, 1, 1, 1])).toBe(false);
  expect(givesUp(...Array(60).fill([...framesAt(60, 1), 0.4, 0.3, 0.2]))).toBe(false);
});

test('slow spells do not add up across a good one, a pause or loading', () => {
  expect(givesUp(framesAt(15, 4), framesAt(60, 3), framesAt(15, 4))).toBe(false);
  expect(givesUp(framesAt(15, 5), 'interrupt', framesAt(15, 5))).toBe(false);
});

test('only Automatic steps down', () => {
  expect(levelFor('auto', false)).toBe(QUALITY_LEVELS.standard);
  expect(levelFor('auto', true)).toBe(QUALITY_LEVELS.low);
  expect(levelFor('standard', true)).toBe(QUALITY_LEVELS.standard);
});
