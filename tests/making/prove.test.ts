import { expect, test } from 'vitest';
import { parseDraft } from '../../src/formats/track-file.ts';
import { proveTrack } from '../../src/making/prove.ts';
import { asciiTrack } from '../support/ascii-track.ts';

test('an error is yielded at once, and nothing is driven', () => {
  const work = proveTrack(parseDraft(asciiTrack('2S.#1', 0)));
  const problems = [{ kind: 'gate-out-of-reach' }];
  expect(work.next()).toMatchObject({ done: false, value: { share: 0, problems } });
  const { done, value } = work.next();
  expect([done, Object.keys(value)]).toEqual([true, ['problems']]);
});

test('a warning does not stop the search, which sets the medals', () => {
  const walls = [{ x: 900, y: 0, w: 10, h: 10 }];
  const work = proveTrack(parseDraft({ ...asciiTrack('..... .S12. .....', 0), walls }));
  const shares = [];
  let step = work.next();
  for (; !step.done; step = work.next()) shares.push(step.value.share);
  const { problems, medals } = step.value;
  expect(problems).toMatchObject([{ kind: 'off-ground' }]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(medals.times.bronze).toBeGreaterThan(medals.best.time);
});
