import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

test('tuning acts while driving, is marked, survives a reload and resets', async () => {
  const game = await open('?track=sprint');
  expect(await game.hud('setup')).toBe('Stock');
  await game.hold('KeyW', 0.5);
  await game.tune('drag', 0);
  const coasting = await game.hud('speed');
  await game.seconds(0.5);
  expect(await game.hud('speed')).toBe(coasting);
  expect(await game.hud('setup')).toBe('Tuned: 1 changed');
  await game.page.getByText('Lap time · unranked').waitFor();

  await game.page.getByLabel('Tyres').selectOption('Slick');
  await game.press('Digit3');
  await game.press('KeyC');
  await game.reload();
  const value = (key) => game.slider(key).locator('input').inputValue();
  expect([await value('drag'), await value('gripRate')]).toEqual(['0', '9']);
  expect([await game.hud('track'), await game.hud('camera')]).toEqual(['Rally', 'top']);

  await game.click('Reset to stock');
  await game.reload();
  expect([await game.hud('setup'), await value('drag')]).toEqual(['Stock', '0.4']);
});

test('a damaged setting is reported and the others are kept', async () => {
  const game = await open('', {
    before: () => {
      localStorage.setItem('slipline.tuning.grip', '{"engine":');
      localStorage.setItem('slipline.camera', '"top"');
    },
  });
  await game.page.getByText('“tuning.grip” is damaged').waitFor();
  expect([await game.hud('setup'), await game.hud('camera')]).toEqual(['Stock', 'top']);
});

test.each([
  [900, 600, 1, true],
  [1600, 900, 1, true],
  [390, 780, 3, false],
  [780, 360, 2, false],
])('it fits %i×%i at density %i', async (width, height, deviceScaleFactor, isDocked) => {
  const game = await open('', { viewport: { width, height }, deviceScaleFactor });
  expect(await game.page.locator('#panel').isVisible()).toBe(isDocked);
  if (!isDocked) await game.click('Tuning');
  const box = (selector) => game.page.locator(selector).boundingBox();
  const [stage, panel, hud] = await Promise.all(['#stage', '#panel', '#hud'].map(box));
  const overlap = (a, b) =>
    a.x + 1 < b.x + b.width &&
    b.x + 1 < a.x + a.width &&
    a.y + 1 < b.y + b.height &&
    b.y + 1 < a.y + a.height;
  expect([overlap(stage, panel), overlap(stage, hud), overlap(panel, hud)]).toEqual([
    false,
    false,
    false,
  ]);
  expect(Math.min(stage.width, stage.height)).toBeGreaterThan(200);
  for (const name of ['speed', 'lap', 'checkpoint', 'slip', 'lap-time', 'best-lap']) {
    const readout = await box(`[data-hud=${name}]`);
    expect(readout.x + readout.width, name).toBeLessThanOrEqual(width);
    expect(readout.y + readout.height, name).toBeLessThanOrEqual(height);
  }
  const density = () =>
    game.page.locator('#stage canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  // The default quality draws at most two pixels to a CSS pixel.
  await expect.poll(density).toBeCloseTo(Math.min(2, deviceScaleFactor), 1);
});
