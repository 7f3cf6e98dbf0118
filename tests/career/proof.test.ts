import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../support/bundle.ts';

/** Milliseconds. Further goes are driven only if rivals have changed; `npm run career` then finds new wins. */
const PATIENT = 300_000;

let proof;
beforeAll(async () => {
  proof = await bundle('tests/career/proof.ts');
}, PATIENT);

test('the practised player wins gold in every event', { timeout: PATIENT }, () => {
  expect(proof.eventsWithoutGold(40)).toEqual([]);
});

test('the novice opens the first three series, and wins a medal in each of their events', {
  timeout: PATIENT,
}, () => {
  expect(proof.noviceCareer(3, 6)).toEqual({ locked: [], unwon: [] });
});

test('a go misses more medals in each series than in the one before', { timeout: PATIENT }, () => {
  const difficulty = proof.difficultyAlone(3);
  for (let series = 1; series < difficulty.length; series++)
    expect(difficulty[series], String(difficulty)).toBeGreaterThan(difficulty[series - 1]);
});

test('no lesson gives gold to a player who ignores it', { timeout: PATIENT }, () => {
  const worths = proof.truantMedals(3);
  expect(Object.keys(worths)).toHaveLength(4);
  for (const [lesson, worth] of Object.entries(worths)) expect(worth, lesson).toBeLessThan(3);
});
