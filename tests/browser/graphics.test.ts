import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

test('a lost context pauses the game, and the same picture comes back', async () => {
  const game = await open();
  await game.drive([
    { ticks: 110, throttle: 1 },
    { ticks: 60, throttle: 1, steer: -1 },
  ]);
  const [picture, time] = [await game.picture(), await game.hud('lap-time')];
  expect(picture.length).toBeGreaterThan(50_000);
  await game.page.evaluate(() => {
    window.loser = document
      .querySelector('#stage canvas')
      .getContext('webgl2')
      .getExtension('WEBGL_lose_context');
    loser.loseContext();
  });
  await game.page.getByText('took the graphics away').waitFor();
  await game.press('KeyP');
  await game.page.evaluate(() => loser.restoreContext());
  await game.page.locator('[data-hud=paused]').waitFor({ state: 'hidden' });
  expect((await game.picture()) === picture).toBe(true);
  expect(await game.hud('lap-time')).toBe(time);
  await game.seconds(0.5);
  expect(await game.number('lap-time')).toBeCloseTo(Number(time) + 0.5, 2);
});

test('without WebGL 2 the page explains itself', async () => {
  const game = await open('', {
    wait: false,
    before: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
      };
    },
  });
  expect(await game.page.getByRole('alert').textContent()).toContain('needs WebGL 2');
});
