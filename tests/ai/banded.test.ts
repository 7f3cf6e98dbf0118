import { expect, test } from 'vitest';
import { Banded } from '../../src/ai/banded.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';

test.each([1, 2, 3, 4, 40])('a banded matrix of size %i undoes its own product', (size) => {
  const generator = createGenerator(size);
  const column = (low, high) =>
    Array.from({ length: size }, () => randomBetween(generator, low, high));
  const [diagonal, near, far, wanted] = [column(5, 9), column(-1, 1), column(-1, 1), column(-9, 9)];
  const entry = (row, at) => [diagonal, near, far][Math.abs(row - at)]?.[Math.min(row, at)] ?? 0;
  const values = Float64Array.from(wanted, (_, row) =>
    wanted.reduce((sum, value, at) => sum + entry(row, at) * value, 0),
  );
  const matrix = new Banded(size);
  matrix.diagonal.set(diagonal);
  matrix.near.set(near);
  matrix.far.set(far);
  matrix.solve(values);
  expect([...values]).toEqual(wanted.map((value) => expect.closeTo(value, 9)));
});
