import { expect, test } from 'vitest';
import { hashOf } from '../../src/sim/hash.ts';
import { drive, worldOf } from '../support/drives.ts';

test('key order, −0 and unused fields leave a hash alone', () => {
  expect(hashOf({ b: [-0], a: 1, spare: 0, off: false })).toBe(hashOf({ a: 1, b: [0] }));
});

test('the last bit, the order of a list and its nesting all change a hash', () => {
  const values = [
    1,
    1 + Number.EPSILON,
    -1,
    '1',
    [1],
    [1, 2],
    [2, 1],
    [[1], 2],
    { a: 1 },
    { b: 1 },
  ];
  expect(new Set(values.map(hashOf)).size).toBe(values.length);
});

test('every field of a car counts', () => {
  const { state } = worldOf({});
  const [car] = state.cars;
  const hashes = Object.keys(car).map((key) =>
    hashOf({ ...state, cars: [{ ...car, [key]: car[key] + 1 }] }),
  );
  expect(new Set([hashOf(state), ...hashes]).size).toBe(hashes.length + 1);
});

test('a result’s hash is sixteen hex digits and depends on the seed', () => {
  const [first, second] = [1, 2].map((seed) => drive({ seed, inputs: [] }).hash);
  expect(first).toMatch(/^[0-9a-f]{16}$/);
  expect(first).not.toBe(second);
});
