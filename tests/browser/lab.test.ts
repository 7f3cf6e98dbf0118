import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();
const SMALL = { viewport: { width: 900, height: 600 } };

const column = (game, nth) =>
  game.page.locator(`[data-hud=steps] td:nth-child(${nth})`).allTextContents();

test('keys move the turtle, and an experiment is stepped by key and by button', async () => {
  const game = await open('?mode=lab', SMALL);
  await game.hold('ArrowRight', 0.5);
  expect(await game.hud('speed')).toBe('3');
  await game.seconds(0.1);
  expect(await game.hud('speed')).toBe('0');
  expect(Number((await column(game, 2)).at(-1))).toBeGreaterThan(150);

  await game.click('Hold');
  await game.page.getByLabel('Experiment').selectOption('Speed-up');
  await game.frames(8, 100);
  expect(await game.hud('step')).toBe('0');
  for (let step = 0; step < 5; step++) {
    await (step === 2 ? game.click('Step') : game.keys.press('Space'));
    await game.frames(4);
  }
  expect(await column(game, 2)).toEqual(['100', '103', '108', '115', '124', '135']);
  await game.click('Run');
  await game.frames(11, 100);
  expect(await game.hud('step')).toBe('7');
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);
});

test('an aimed autopilot takes every ring; R or a slider then begins again', async () => {
  const game = await open('?mode=lab&camera=top', SMALL);
  await game.page.getByLabel('Experiment').selectOption('Aim wrap');
  await game.tune('velocityX', 49);
  await game.tune('velocityY', -22);
  const results = game.page.locator('[data-hud=results]');
  for (const beginAgain of [() => game.press('KeyR'), () => game.tune('velocityX', 5)]) {
    await game.frames(15, 100);
    expect(await results.textContent()).toContain('within par!25 steps');
    await beginAgain();
    await game.frames(2);
    expect([await results.isHidden(), await game.hud('rings')]).toEqual([true, '0/5']);
  }
});

test('on a phone it fits, and the stick moves the turtle', async () => {
  const game = await open('?mode=lab', { viewport: { width: 390, height: 780 }, hasTouch: true });
  const stick = await game.page.getByRole('img', { name: 'Stick' }).boundingBox();
  await game.touch('touchStart', [{ x: stick.x + stick.width / 2, y: stick.y + 10 }]);
  await game.seconds(0.3);
  expect((await column(game, 5)).at(-1)).toBe('-3');
  await game.touch('touchEnd');
  await game.seconds(0.1);
  expect(await game.hud('speed')).toBe('0');
  for (const name of ['step', 'interval', 'steps', 'plot']) {
    const { x, y, width, height } = await game.page.locator(`[data-hud=${name}]`).boundingBox();
    expect([x + width <= 390, y + height <= 780], name).toEqual([true, true]);
  }
});
