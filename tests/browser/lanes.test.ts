import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();
const ADDRESS = '?mode=lanes&seed=1';
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

async function lane(game) {
  await game.frames(3);
  return game.number('lane');
}

/** Drags a real finger, from the middle of the picture. */
async function swipe(game, across, down = 0) {
  const box = await game.page.locator('#stage').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height * 0.25];
  const device = await game.page.context().newCDPSession(game.page);
  const touch = (type, touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (const share of [0.5, 1]) {
    await touch('touchMove', [{ x: x + share * across, y: y + share * down }]);
  }
  await touch('touchEnd', []);
}

test('each fresh key press is one lane, and nothing else is', async () => {
  const game = await open(ADDRESS);
  const { keys } = game;
  await keys.press('KeyW');
  expect([await lane(game), await game.number('distance')]).toEqual([1, 0]);
  await keys.press('KeyD');
  expect(await lane(game)).toBe(2);
  expect(await game.number('distance')).toBeGreaterThan(0);

  // At the edge a press is spent, not saved.
  await keys.press('KeyD');
  expect(await lane(game)).toBe(2);

  // Held, repeated, and joined by the other key for the same direction.
  await keys.down('KeyA');
  expect(await lane(game)).toBe(1);
  await keys.down('KeyA');
  await keys.down('ArrowLeft');
  expect(await lane(game)).toBe(1);
  await keys.up('ArrowLeft');

  // Still held across a pause, in which another is pressed.
  await game.press('KeyP');
  await keys.press('KeyD');
  await game.press('KeyP');
  await keys.down('KeyA');
  expect(await lane(game)).toBe(1);
  await keys.up('KeyA');
  await keys.press('KeyA');
  expect(await lane(game)).toBe(0);

  // Two before the next tick.
  await keys.press('ArrowRight');
  await keys.press('ArrowRight');
  expect(await lane(game)).toBe(2);
});

test('keys, buttons and swipes share one run on a phone, to a crash and its replay', async () => {
  const game = await open(ADDRESS, PHONE);
  const { page } = game;
  const left = page.getByRole('button', { name: 'Move left' });
  const right = page.getByRole('button', { name: 'Move right' });
  const centreOf = async (button) => {
    const { x, y, width, height } = await button.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [atLeft, atRight] = [await centreOf(left), await centreOf(right)];

  await swipe(game, -150);
  expect(await lane(game)).toBe(0);
  await page.touchscreen.tap(...atRight);
  expect(await lane(game)).toBe(1);
  await game.keys.press('ArrowRight');
  expect(await lane(game)).toBe(2);
  await page.mouse.click(...atLeft);
  expect(await lane(game)).toBe(1);
  await left.press('Enter');
  expect(await lane(game)).toBe(0);
  await swipe(game, 150);
  expect(await lane(game)).toBe(1);
  await swipe(game, 30, 120);
  await swipe(game, 12);
  expect(await lane(game)).toBe(1);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await game.press('KeyP');
  await page.touchscreen.tap(...atRight);
  await swipe(game, 150);
  await game.press('KeyP');
  expect(await lane(game)).toBe(1);
  expect(await page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);

  await game.frames(240, 50);
  const distance = await game.number('distance');
  expect(await game.hud('results')).toMatch(new RegExp(`You hit a [a-z]+${distance} mNew record`));
  expect(await left.isVisible()).toBe(false);
  await game.press('KeyR');
  expect([await game.number('distance'), await game.number('best-score')]).toEqual([0, distance]);
  expect(await left.isVisible()).toBe(true);

  await game.menu('Replay');
  await page.waitForSelector('.replay-bar');
  expect(await left.count()).toBe(0);
});

test('a long swipe over a paused game does not go back a page', async () => {
  const game = await open(ADDRESS, PHONE);
  const address = game.page.url();
  await game.press('KeyP');
  for (let i = 0; i < 3; i++) await swipe(game, 190);
  await game.page.waitForTimeout(700);
  expect(game.page.url()).toBe(address);
});
