import { expect, test } from 'vitest';
import { MODES } from '../../src/games/modes.ts';
import { useGame } from './harness.ts';

const open = useGame();

async function pick(game, { id, title, vehicles }) {
  await game.choose(title);
  await game.page.locator(`#hud[data-mode=${id}]`).waitFor({ state: 'attached' });
  await game.slider(Object.keys(vehicles[0].parameters)[0]).waitFor();
  await game.frames(2);
}

test('the chooser reaches every mode, and the address keeps it', async () => {
  const game = await open();
  for (const mode of MODES.toReversed()) {
    await pick(game, mode);
    expect(new URL(game.page.url()).searchParams.get('mode')).toBe(mode.id);
    expect(await game.page.evaluate(() => probe.drawCalls), mode.id).toBeLessThanOrEqual(15);
  }
});

test('50 track and mode swaps leave no GPU object or listener behind', async () => {
  const game = await open();
  const devtools = await game.page.context().newCDPSession(game.page);
  const tour = async () => {
    for (const mode of MODES.toReversed()) await pick(game, mode);
    for (const key of ['Digit2', 'Digit3', 'Digit1', 'Digit2', 'Digit1']) await game.press(key);
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { jsEventListeners, ...(await game.page.evaluate(() => probe.live)) };
  };
  const before = await tour();
  for (let round = 0; round < 4; round++) await tour();
  expect(await tour()).toEqual(before);
});
