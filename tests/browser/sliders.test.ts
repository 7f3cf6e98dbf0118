import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();
const DESK = { viewport: { width: 1280, height: 720 } };

const field = (game, key) => game.slider(key).locator('input');
const shown = (game, key) => field(game, key).inputValue();
const scrolled = (game) => game.page.locator('#panel').evaluate((panel) => panel.scrollTop);

/** A place on a slider, or on its field, brought to the middle of the panel. */
async function placeOn(game, key, share = 0.8, part = '.lil-slider') {
  const element = game.slider(key).locator(part);
  await element.evaluate((each) => each.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + share * width, y: y + height / 2 };
}

/** The finger rests before it lifts, so that the panel does not coast. */
async function swipe(game, { x, y }, dx, dy) {
  await game.touch('touchStart', [{ x, y }]);
  for (const share of [0.05, 0.2, 0.5, 1])
    await game.touch('touchMove', [{ x: x + share * dx, y: y + share * dy }]);
  await game.page.waitForTimeout(150);
  await game.touch('touchEnd');
}

test('the wheel scrolls the panel and changes no value', async () => {
  // Short enough for the panel to overflow.
  const game = await open('', { viewport: { width: 1280, height: 610 } });
  for (const part of ['.lil-slider', 'input']) {
    const { x, y } = await placeOn(game, 'engine', 0.5, part);
    if (part === 'input') await field(game, 'engine').focus();
    const before = await scrolled(game);
    await game.page.mouse.move(x, y);
    await game.page.mouse.wheel(0, 5);
    await expect.poll(() => scrolled(game)).toBeGreaterThan(before);
    await game.page.mouse.wheel(60, 0);
    await game.page.mouse.wheel(-30, 2);
  }
  await game.keys.press('Enter');

  await game.page.setViewportSize({ width: 900, height: 1300 });
  await game.slider('drag').locator('.lil-slider').hover();
  await game.page.mouse.wheel(0, 120);
  await game.menu('Bench');
  await game.click('Sweep');
  await game.page.getByLabel('Values').click();
  await game.page.mouse.wheel(0, 120);
  await expect.poll(() => game.page.locator('#bench input:focus').count()).toBe(0);
  expect(await game.page.getByLabel('Values').inputValue()).toBe('5');
  expect(await game.hud('setup')).toBe('Stock');
});

test('a swipe scrolls the panel, while a tap or a sideways drag tunes', async () => {
  const phone = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
  const game = await open('', phone);
  await game.menu('Tuning');
  for (const [part, dx] of [
    ['.lil-slider', 0],
    ['.lil-slider', -35],
    ['input', 0],
  ]) {
    const place = await placeOn(game, 'engine', 0.8, part);
    const before = await scrolled(game);
    await swipe(game, place, dx, -70);
    await expect.poll(() => scrolled(game)).toBeGreaterThan(before);
  }
  await swipe(game, await placeOn(game, 'engine'), 0, -12);
  await swipe(game, await placeOn(game, 'engine'), -50, -45);
  expect(await game.hud('setup')).toBe('Stock');

  const { x, y } = await placeOn(game, 'engine', 0.5);
  await game.page.touchscreen.tap(x, y);
  await expect.poll(async () => Math.abs((await shown(game, 'engine')) - 760)).toBeLessThan(5);
  const stock = await placeOn(game, 'engine', 200 / 1480);
  await swipe(game, { x, y }, stock.x + 6 - x, 10);
  expect(await shown(game, 'engine')).toBe('220');
});

test('a drag snaps to stock, typing is exact, and each is one step to undo', async () => {
  const game = await open('', DESK);
  const { mouse } = game.page;
  const stock = await placeOn(game, 'gripRate', 4.5 / 19.5);
  await mouse.move(stock.x + 30, stock.y);
  await mouse.down();
  await mouse.move(stock.x + 3, stock.y + 40);
  expect(await game.hud('setup')).toBe('Stock');
  await mouse.move(stock.x + 60, stock.y);
  await game.page.waitForTimeout(600);
  await mouse.move(stock.x + 400, stock.y);
  await mouse.up();
  await mouse.move(stock.x, stock.y);
  expect(await shown(game, 'gripRate')).toBe('20');
  await game.press('KeyU');
  expect(await game.hud('setup')).toBe('Stock');

  await field(game, 'gripRate').fill('1');
  expect(await game.hud('setup')).toBe('Stock');
  await game.keys.type('2.33');
  await game.keys.press('Tab');
  await field(game, 'gripRate').press('ArrowUp');
  await game.keys.press('Enter');
  await field(game, 'gripRate').fill('3');
  await game.keys.press('Escape');
  for (const value of ['12.38', '12.33', '5']) {
    expect(await shown(game, 'gripRate')).toBe(value);
    await game.press('KeyU');
  }
});
