import { expect, test } from 'vitest';
import { bestDriftLap } from '../support/drifter.ts';
import { useGame } from './harness.ts';

const open = useGame();

test('a drift run ends in a record, whose link a friend can watch and try to beat', async () => {
  const { inputs, scorer, ticks } = bestDriftLap('circuit');
  const sliding = [...Array(ticks).keys()].find((tick) => scorer.at(tick).chain > 100);
  const [score, tally] = [scorer.score, scorer.at(sliding)];
  const author = await open('?play=drift', { permissions: ['clipboard-read', 'clipboard-write'] });
  expect([await author.hud('car'), await author.hud('drift')]).toEqual(['Drift', '0']);
  await author.replay(inputs);
  expect(await author.hud('drift')).toBe(String(score));
  expect(await author.hud('results')).toContain(`${score} pointsNew record!Best chain`);
  await author.menu('Copy link');
  await author.page.getByText('Link copied').waitFor();

  const friend = await open(await author.page.evaluate(() => navigator.clipboard.readText()));
  expect(await friend.page.locator('[data-drive=time]').textContent()).toBe(`${score} points`);
  await friend.click('Watch');
  await friend.page.getByLabel('Seek').fill(String(sliding));
  await friend.page.locator('[data-hud=drift]').waitFor({ state: 'attached' });
  expect(await friend.hud('drift')).toBe(String(tally.banked));
  expect(await friend.hud('chain')).toContain(`${tally.chain}×${tally.multiplier.toFixed(1)}`);
  await friend.press('Escape');
  await friend.click('Beat it');
  expect(await friend.hud('best-score')).toBe(String(score));
  expect(new URL(friend.page.url()).searchParams.get('play')).toBe('drift');
});
