import { expect, test } from 'vitest';
import { unpackControls } from '../../src/sim/command.ts';
import { Tape } from '../../src/sim/tape.ts';
import { createDrifter, scoreDriver } from '../support/drifter.ts';
import { worldOf } from '../support/drives.ts';
import { useGame } from './harness.ts';

const open = useGame();

/** A lap of Circuit on keys, with its score and a tick in the middle of its first good chain. */
function driftLap() {
  const world = worldOf({ format: 2, car: 'drift', laps: 1 });
  const [driver, tape] = [createDrifter({ pace: 1.1 }), new Tape()];
  const recording = () => {
    const keys = driver(world);
    tape.append(keys);
    return keys;
  };
  const scorer = scoreDriver(world, recording, 40);
  const inputs = tape.runs().map(({ command, ticks }) => ({ ticks, ...unpackControls(command) }));
  const ticks = Array.from({ length: tape.ticks }, (_, tick) => tick);
  const sliding = ticks.find((tick) => scorer.at(tick).chain > 100);
  return { inputs, score: scorer.score, sliding, tally: scorer.at(sliding) };
}

test('a drift run ends in a record, whose link a friend can watch and try to beat', async () => {
  const { inputs, score, sliding, tally } = driftLap();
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
  expect(await friend.hud('chain')).toContain(`${tally.chain}×${tally.multiplier}`);
  await friend.press('Escape');
  await friend.click('Beat it');
  expect(await friend.hud('best-score')).toBe(String(score));
  expect(new URL(friend.page.url()).searchParams.get('play')).toBe('drift');
});
