import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byName, judge, missingFrom, record } from './baseline.ts';

const ratio = (value, fields = {}) => ({ label: 'Ratio', value, unit: '×', ...fields });
const RECORDED = { value: 2.4, noise: 0.3 };

test.for([
  [2.4, 'holds 2.4 ± 0.3', false],
  [2.7, 'holds 2.4 ± 0.3', false],
  [2.71, 'FELL BACK from 2.4 ± 0.3', true],
  [2, 'better than 2.4 ± 0.3', false],
  [Infinity, 'FELL BACK from 2.4 ± 0.3', true],
  [Number.NaN, 'FELL BACK from 2.4 ± 0.3', true],
])('a ratio of %d: %s', ([value, text, fails]) => {
  expect(judge(ratio(value), RECORDED)).toEqual({ text, fails });
});

test('where higher is better, only a drop fails', () => {
  expect(judge(ratio(3, { higherIsBetter: true }), RECORDED).fails).toBe(false);
  expect(judge(ratio(2, { higherIsBetter: true }), RECORDED).fails).toBe(true);
});

test('an unmet goal is printed, and fails only if the figure falls back too', () => {
  expect(judge(ratio(2.5, { goal: 2 }), RECORDED)).toEqual({
    text: 'unmet: goal 2; holds 2.4 ± 0.3',
    fails: false,
  });
  expect(judge(ratio(2.8, { goal: 2 }), RECORDED).fails).toBe(true);
  expect(judge(ratio(2, { goal: 2 }), RECORDED).text).toMatch(/^met: goal 2;/);
});

test('a target and a recorded value each fail on their own', () => {
  expect(judge(ratio(2.5, { atMost: 2.4 }), RECORDED).fails).toBe(true);
  expect(judge(ratio(2.8, { atMost: 3 }), RECORDED).fails).toBe(true);
  expect(judge(ratio(2.5, { atMost: 3 }), RECORDED).fails).toBe(false);
});

test('a raw time is neither recorded nor compared', () => {
  const time = { label: 'Tick', value: 900, unit: 'ns' };
  expect(record([[time]])).toEqual({});
  expect(judge(time, RECORDED)).toEqual({ text: '', fails: false });
});

test('a new figure is said to have no record, and one that has gone is named', () => {
  expect(judge(ratio(9))).toEqual({ text: 'not recorded', fails: false });
  expect(missingFrom([ratio(1)], { Ratio: RECORDED, Gone: RECORDED })).toEqual(['Gone']);
});

test('the record is the median run, with more noise for runs that differ more', () => {
  const of = (...values) => record(values.map((value) => [ratio(value)])).Ratio;
  expect(of(2, 2.1, 1.9)).toEqual({ value: 2, noise: 0.4 });
  expect(of(3, 2, 1.8)).toEqual({ value: 2, noise: 1.8 });
  expect(() => of(2, Infinity)).toThrow('"Ratio" has no value');
});

test('a count has no noise, so one more fails', () => {
  const draws = (value) => ({ label: 'Draws', value, unit: '' });
  const { Draws } = record([[draws(10)], [draws(10)]]);
  expect([10, 11].map((value) => judge(draws(value), Draws).fails)).toEqual([false, true]);
});

test('a figure that repeats exactly holds against its own record', () => {
  fc.assert(
    fc.property(fc.double({ min: -1e6, max: 1e6, noNaN: true }), (value) => {
      const figure = ratio(value, { noise: 0 });
      expect(judge(figure, record([[figure]]).Ratio).text).toMatch(/^holds/);
    }),
  );
});

test('an indented figure is named after the one above it, and no name is used twice', () => {
  const named = (...labels) => [...byName(labels.map((label) => ratio(1, { label }))).keys()];
  expect(named('A', '  more', 'B', '  more')).toEqual(['A', 'A: more', 'B', 'B: more']);
  expect(() => named('A', 'A')).toThrow('Two figures');
});
