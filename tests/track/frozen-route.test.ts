import { expect, test } from 'vitest';
import { hashOf } from '../../src/sim/hash.ts';
import { routeAnswers } from '../support/route-answers.ts';

test('headings, routes, contacts and recoveries on cluttered tracks are those of 0.1.1', () => {
  const answers = Array.from({ length: 120 }, (_, seed) => routeAnswers(seed));
  expect(answers.filter((each) => each !== 'refused').length).toBeGreaterThan(90);
  expect(hashOf(answers)).toBe('88a3d4947e29f3c3');
});
