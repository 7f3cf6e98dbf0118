import { expect, test } from 'vitest';
import { fakeGamepads, plugIn } from './gamepads.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();

async function speedGain(game, player = 0) {
  const before = await game.number('speed', player);
  await game.seconds(0.2);
  return (await game.number('speed', player)) - before;
}

const slip = async (game) => Math.abs(await game.number('slip'));

test('gamepads share the car with the keys, come and go, and work the menus', async () => {
  const game = await open('?track=sprint', { before: fakeGamepads });
  const { page } = game;
  let pad = await plugIn(game, 0, 'standard', [0.09, -0.07, 0, 0]);
  await game.seconds(0.3);
  expect(await game.hud('lap-time')).toBe('0.000');
  expect(await page.locator('.start-hint kbd').allTextContents()).toEqual(['Stick', 'RT', 'LT']);
  for (const hold of [
    (isOn) => game.keys[isOn ? 'down' : 'up']('KeyW'),
    (isOn) => pad.hold('RT', Number(isOn)),
    (isOn) => game.keys[isOn ? 'down' : 'up']('KeyW'),
  ]) {
    await hold(true);
    expect(await speedGain(game)).toBeGreaterThan(0);
    await hold(false);
    expect(await speedGain(game)).toBeLessThan(0);
  }
  await pad.axis(0, 1);
  await game.seconds(0.15);
  expect(await slip(game)).toBeGreaterThan(8);
  await pad.unplug();
  await game.seconds(0.7);
  expect(await slip(game)).toBeLessThan(3);

  pad = await plugIn(game, 0);
  const focus = () => page.evaluate(() => document.activeElement.textContent);
  const seek = async (locator, direction) => {
    const isThere = () => locator.evaluate((element) => element === document.activeElement);
    for (let moves = 0; moves < 25 && !(await isThere()); moves++) await pad.press(direction);
    expect(await isThere()).toBe(true);
  };
  await pad.press('Start');
  expect(await focus()).toBe('Resume');
  const field = game.slider('gripRate').locator('input');
  await pad.press('left');
  await seek(page.locator('#panel').getByLabel('Camera'), 'up');
  await pad.press('A', 'right', 'A');
  expect(await game.hud('camera')).toBe('top');
  await seek(field, 'down');
  await pad.press('A', 'right', 'B');
  expect(Number(await field.inputValue())).toBeGreaterThan(5);
  await seek(page.getByRole('button', { name: 'Free play' }), 'up');
  await seek(page.getByRole('button', { name: 'Menu' }), 'right');
  await pad.press('A', 'A');
  await page.waitForSelector('.replay-bar, dialog');
  await pad.press('B', 'B');
  expect(await page.locator('.replay-bar, dialog, .curtain:not([hidden])').count()).toBe(0);

  await game.choose('2 players');
  const second = await plugIn(game, 1);
  await second.hold('RT', 1);
  expect(await speedGain(game, 1)).toBeGreaterThan(0);
  expect(await game.number('speed', 0)).toBe(0);
});

test('keys and an unknown gamepad’s triggers can be bound, and are named as printed', async () => {
  const game = await open('?track=sprint', { before: fakeGamepads });
  const { page } = game;
  const bind = (name) => page.getByRole('button', { name: `${name}:` }).click();
  const pad = await plugIn(game, 0, '', [0, 0, -1, -1]);
  await game.seconds(0.3);
  expect(await game.hud('lap-time')).toBe('0.000');

  await game.menu('Settings');
  await page.getByText('Gamepads', { exact: true }).click();
  await bind('Gamepad 1 throttle');
  await game.frames(1);
  await pad.axis(3, 1);
  await pad.axis(3, -1);
  await page.getByText('Driving keys').click();
  await bind('Player 1 throttle');
  await game.press('Escape');
  await bind('Player 1 throttle');
  await game.press('KeyR');
  expect(await page.locator('.binding-news').textContent()).toBe(
    'Player 1 throttle is now R. Restart had it, and is now W.',
  );
  // The button that closes the dialog is this gamepad's brake too.
  await pad.hold('B', 1);
  await game.seconds(0.3);
  expect(await game.hud('lap-time')).toBe('0.000');
  await pad.hold('B', 0);
  await pad.axis(3, 1);
  expect(await speedGain(game)).toBeGreaterThan(0);

  await game.reload();
  await game.keys.down('KeyR');
  expect(await speedGain(game)).toBeGreaterThan(0);
  await game.press('KeyM');
  expect(await page.evaluate(() => localStorage['slipline.muted'])).toBe('true');
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })),
  );
  await game.frames(1, 0);
  expect(await page.locator('.keys').textContent()).toMatch(/^RQSD.*ZRestart/);
  await game.menu('Settings');
  await game.click('Reset controls');
  await game.frames(1);
  expect(await page.locator('.keys').textContent()).toMatch(/^ZQSD.*RRestart/);
});

test('a steering thumb that slides over a button fires nothing, and the throttle stays on', async () => {
  const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
  const game = await open('?track=sprint', phone);
  const { page } = game;
  const centreOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [go, wheel] = [await centreOf('.thumb-pedal.up'), await centreOf('.thumb-wheel')];
  expect(await page.locator('.start-hint').textContent()).toContain('Slide to steer');
  await game.touch('touchStart', [go]);
  await game.touch('touchStart', [go, wheel]);
  await game.seconds(0.3);
  expect(await slip(game)).toBe(0);
  for (const over of ['.thumb-pedal.down', '.thumb-camera', '.thumb-pause', '.thumb-restart'])
    await game.touch('touchMove', [go, await centreOf(over)]);
  await expect.poll(() => page.locator('.thumb-wheel i').getAttribute('style')).toContain(': -');
  expect(await speedGain(game)).toBeGreaterThan(0);
  expect(await slip(game)).toBeGreaterThan(0);
  await game.touch('touchEnd', [{ id: 1, ...(await centreOf('.thumb-restart')) }]);
  expect(await speedGain(game)).toBeGreaterThan(0);
  expect([await game.hud('camera'), await game.hud('lap-time')]).toEqual(['chase', '0.700']);

  await game.touch('touchStart', [go, await centreOf('.thumb-pause')]);
  await game.touch('touchEnd');
  expect(await game.hud('paused')).toContain('Tap Resume');
  await page.getByRole('button', { name: 'Resume' }).tap();
  expect(await speedGain(game)).toBeLessThan(0);
});

test('a gamepad alone goes from a result to its replay, back, and on to another try', async () => {
  const game = await open('?play=trial', { before: fakeGamepads, noMedals: true });
  const focus = () => game.page.evaluate(() => document.activeElement.textContent);
  const pad = await plugIn(game, 0);
  await game.replay(BEST_CIRCUIT_LAP);
  await game.seconds(1);
  await expect.poll(focus).toBe('Try again');
  expect(await game.page.locator('.splits .next').count()).toBe(0);
  await pad.press('right');
  expect(await focus()).toBe('Next: Sprint');
  await pad.press('right', 'A');
  await game.page.locator('.replay-bar').waitFor();
  await game.frames(1, 0);
  expect(await focus()).toBe('Pause');
  await pad.press('A');
  expect(await focus()).toBe('Play');
  await pad.press('B');
  expect(await focus()).toBe('Try again');
  await pad.press('A');
  expect(await game.hud('lap-time')).toBe('0.000');
});

test('on a small phone either way up, the bench leaves every touch control in reach', async () => {
  const game = await open('', {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
  });
  const { page } = game;
  await page.locator('.thumbs').waitFor();
  await game.menu('Bench');
  await page.locator('#bench').waitFor();
  for (const size of [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    const covered = await page.locator('.thumbs > *').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })
        .map((control) => control.className),
    );
    expect(covered).toEqual([]);
    expect((await page.locator('#stage').boundingBox()).height).toBeGreaterThan(140);
  }
  await game.click('Close the bench');
  await page.locator('#bench').waitFor({ state: 'detached' });
});
