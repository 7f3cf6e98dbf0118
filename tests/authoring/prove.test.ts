import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProblems, hasError, hasErrors } from '../../src/authoring/problems.ts';
import { proveLap, proveTrack } from '../../src/authoring/prove.ts';
import { parseDraft } from '../../src/formats/track-file.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { clutteredTrack } from '../support/cluttered-tracks.ts';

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

test('a track is proved by its first lap, long before the search ends', () => {
  const maze = parseDraft(JSON.parse(readFileSync('tests/cases/faults/maze.track.json', 'utf8')));
  // Each step is at most 20,000 ticks, of the search's 50 million.
  expect([...proveLap(maze)].length).toBeLessThan(40);
  const work = proveTrack(maze);
  const steps = Array.from({ length: 40 }, () => work.next().value);
  expect(steps[0].time).toBeUndefined();
  expect(steps.at(-1).time).toBeGreaterThan(60);
  expect(steps.at(-1).share).toBeLessThan(0.1);
});

test('the quick test for errors agrees with the full list', () => {
  const drafts = Array.from({ length: 100 }, (_, seed) => parseDraft(clutteredTrack(seed)));
  const verdicts = drafts.map(hasErrors);
  expect(verdicts).toEqual(drafts.map((draft) => hasError(findProblems(draft))));
  expect(new Set(verdicts).size).toBe(2);
});
