import { expect, test } from 'vitest';
import cases from '../cases/bumper.json';
import { useGame } from './harness.ts';

const open = useGame();
const { drive, expect: result } = cases[1];

/** Runs in the page, with one frame for each run of ticks that the clock will take at once. */
function playWithKeys(inputs) {
  const down = {};
  for (const { ticks, steer, throttle, action } of [...inputs, { ticks: 0 }]) {
    const keys = { KeyA: steer < 0, KeyD: steer > 0, KeyW: throttle > 0, Space: action === true };
    for (const [code, isDown] of Object.entries(keys)) {
      if (isDown === (down[code] ?? false)) continue;
      down[code] = isDown;
      const type = isDown ? 'keydown' : 'keyup';
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    runFrames(Math.floor(ticks / 8), 8000 / 120, false);
    runFrames(ticks % 8, 1000 / 120, false);
  }
}

test('a whole go by keys scores as the drive file does, sets a record and is retried', async () => {
  const game = await open(`?mode=bumper&seed=${drive.seed}`);
  expect([await game.hud('health'), await game.hud('coins')]).toEqual(['100', '0']);
  await game.page.evaluate(playWithKeys, drive.inputs);
  await game.seconds(1);
  expect([await game.number('health'), await game.number('coins')]).toEqual([0, result.coins]);
  expect(await game.hud('results')).toContain(`wave ${result.wave}${result.coins} coinsNew record`);
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);

  await game.press('KeyR');
  expect([await game.hud('health'), await game.hasResult()]).toEqual(['100', false]);
  expect(await game.hud('best-score')).toBe(`${result.coins} coins`);
  await game.hold('ArrowUp', 4);
  expect(await game.number('health')).toBeLessThan(100);
});

test('Space and Enter dash for one player each, and the cool-down runs out', async () => {
  const game = await open('?mode=bumper&seed=1&players=2&camera=top');
  const dashes = async () => [await game.hud('dash', 0), await game.hud('dash', 1)];
  await game.press('Space');
  await game.seconds(0.5);
  expect(await dashes()).toEqual(['1.5 s', 'Ready']);
  await game.press('Enter');
  await game.seconds(1.6);
  expect(await dashes()).toEqual(['Ready', '0.4 s']);
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);
});
