import { expect, test } from 'vitest';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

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

const drawingOf = (game) =>
  game.page.evaluate(() => {
    const gl = document.querySelector('#stage > canvas').getContext('webgl2');
    return {
      draws: probe.drawCalls,
      width: gl.canvas.width,
      antialias: gl.getContextAttributes().antialias,
    };
  });

test('a record is celebrated, and nothing is drawn while paused and unchanged', async () => {
  const game = await open();
  const { draws } = await drawingOf(game);
  await game.replay([...BEST_CIRCUIT_LAP, { ticks: 20 }]);
  const celebrating = (await drawingOf(game)).draws;
  await game.seconds(4);
  expect((await drawingOf(game)).draws).toBe(celebrating - 1);
  expect(celebrating).toBeGreaterThan(draws);

  await game.press('KeyP');
  await game.seconds(4);
  expect((await drawingOf(game)).draws).toBe(0);
  await game.press('KeyC');
  expect((await drawingOf(game)).draws).toBeGreaterThan(0);
  await game.seconds(1);
  expect((await drawingOf(game)).draws).toBe(0);
});

test('a slow device steps down once, and a chosen level holds and is remembered', async () => {
  const game = await open();
  const notice = game.page.getByText('quality was lowered');
  await game.hold('KeyW', 0.2);
  await game.frames(12, 2000);
  const full = await drawingOf(game);
  expect(full.antialias).toBe(true);
  await game.frames(90, 100);
  expect(await notice.count()).toBe(1);
  expect(await drawingOf(game)).toMatchObject({ antialias: false, width: full.width });
  expect((await game.picture()).length).toBeGreaterThan(50_000);
  expect(await game.page.locator('[data-hud=paused]').isVisible()).toBe(false);

  await game.menu('Settings');
  const quality = game.page.getByRole('combobox', { name: 'Quality' });
  await quality.selectOption({ label: 'Lowest' });
  expect((await drawingOf(game)).width).toBeLessThan(0.7 * full.width);
  await quality.selectOption({ label: 'Standard' });
  await game.reload();
  await game.hold('KeyW', 0.2);
  await game.frames(90, 100);
  expect((await drawingOf(game)).antialias).toBe(true);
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
