import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

test('the car and the pace are chosen from pictures, and an address says its own', async () => {
  const game = await open('?track=dry-wash');
  const { page } = game;
  const visit = async (query) => {
    await page.goto(new URL(`./${query}`, page.url()).href);
    await game.ready();
    return game.hud('car');
  };
  expect(await game.hud('car')).toBe('Classic');
  await game.choose('GT car');
  expect(page.url()).toContain('car=gt');
  await game.click('Fit gravel tyres');
  expect(await game.hud('setup')).toBe('Tuned: 1 changed');
  await game.tune('power', 2);
  expect(await game.hud('setup')).toBe('Sandbox');

  expect([await visit(''), await game.hud('setup')]).toEqual(['GT', 'Sandbox']);

  expect(await visit('?rivals=1&level=0.6')).toBe('Classic');
  await game.choose('Match me', '3 rivals', 'Mixed cars');
  expect(page.url()).toMatch(/rivals=3&level=match.*field=mixed/);
  await game.click('Free play');
  await page.getByLabel('Pace').fill('100');
  await game.click('Drive');
  expect(page.url()).toContain('level=hard');
});

test('a thumb on Go slides on to the handbrake while the other steers', async () => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
  const game = await open('?car=rally', phone);
  const centre = async (selector) => {
    const { x, y, width, height } = await game.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [go, lever, wheel] = await Promise.all(
    ['.thumb-pedal.up', '.thumb-handbrake', '.thumb-wheel'].map(centre),
  );
  const left = { ...wheel, x: wheel.x - 40 };
  const slipAfter = async (seconds) => {
    await game.seconds(seconds);
    return Math.abs(await game.number('slip'));
  };
  await game.touch('touchStart', [go]);
  await game.seconds(0.8);
  await game.touch('touchStart', [go, left]);
  const gripping = await slipAfter(0.2);
  await game.touch('touchMove', [lever, left]);
  await game.page.waitForSelector('[data-above]');
  expect(await slipAfter(0.35)).toBeGreaterThan(gripping + 10);
});

test('the handbrake works while held, and held over the line it leaves the result up', async () => {
  const game = await open('?car=gt');
  const { page, keys } = game;
  expect(await page.locator('.keys').textContent()).toContain('SpaceHandbrake');
  const points = [200, 500].map((x) => ({ x, y: 200, width: 120 }));
  const track = {
    format: 2,
    name: 'Dash',
    size: { w: 900, h: 400 },
    roads: [{ points, closed: false }],
  };
  await game.openFile('dash.json', JSON.stringify(track));
  const sign = () => game.frames(1, 0).then(() => page.locator('#overlay').textContent());
  await expect.poll(sign).toContain('One run, through every gate');
  await game.hold('KeyW', 1);
  const before = await game.number('speed');
  await game.hold('Space', 0.4);
  expect(await game.number('speed')).toBeLessThan(0.85 * before);
  await keys.down('KeyW');
  while (!(await game.hasResult())) {
    await keys.up('Space');
    await game.seconds(0.25);
    await keys.down('Space');
  }
  const again = page.getByRole('button', { name: 'Try again' });
  await expect.poll(() => again.evaluate((button) => button === document.activeElement)).toBe(true);
  await keys.down('Space');
  await keys.up('Space');
  expect(await game.hasResult()).toBe(true);
  await game.press('Space');
  expect(await game.hasResult()).toBe(false);
});
