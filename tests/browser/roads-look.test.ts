import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

test('a race on a road waits for its scenery, which a lost context does not spoil', async () => {
  const game = await open('?play=race&seed=1&track=paddock', { wait: false });
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await game.page.route('**/road-presentation-*.js', async (route) => {
    await held;
    await route.continue();
  });
  await game.page.reload({ waitUntil: 'domcontentloaded' });
  await game.page.waitForSelector('#bar button');
  await game.seconds(5);
  expect(await game.page.evaluate(() => probe.drawCalls)).toBe(0);
  release();
  await game.ready();
  expect(await game.number('lap-time')).toBe(0);

  const picture = await game.picture();
  expect(picture.length).toBeGreaterThan(50_000);
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);
  await game.page.evaluate(() => {
    const gl = document.querySelector('#stage canvas').getContext('webgl2');
    window.loser = gl.getExtension('WEBGL_lose_context');
    loser.loseContext();
  });
  await game.page.getByText('took the graphics away').waitFor();
  await game.press('KeyP');
  await game.page.evaluate(() => loser.restoreContext());
  await game.page.locator('[data-hud=paused]').waitFor({ state: 'hidden' });
  expect((await game.picture()) === picture).toBe(true);
});
