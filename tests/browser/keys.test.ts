import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

async function isAccelerating(game) {
  const before = await game.number('speed');
  await game.seconds(0.2);
  return (await game.number('speed')) > before;
}

/** Sends a key as another layout or with modifiers would; true if the game kept it from the browser. */
function send(game, type, init) {
  return game.page.evaluate(
    ([name, options]) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent(name, { bubbles: true, cancelable: true, ...options }),
      ),
    [type, init],
  );
}

test('keys act by position, none sticks, and a second key for one control still counts', async () => {
  const game = await open('?track=sprint');
  await send(game, 'keydown', { code: 'KeyZ', key: 'w' });
  expect(await isAccelerating(game)).toBe(false);
  await send(game, 'keydown', { code: 'KeyW', key: 'z' });
  expect(await isAccelerating(game)).toBe(true);
  await send(game, 'keyup', { code: 'KeyW', key: 'Z', shiftKey: true });
  expect(await isAccelerating(game)).toBe(false);

  await game.keys.down('KeyW');
  await game.keys.down('ArrowUp');
  await game.keys.up('KeyW');
  expect(await isAccelerating(game)).toBe(true);
  await game.keys.up('ArrowUp');
  expect(await isAccelerating(game)).toBe(false);

  await send(game, 'keydown', { code: 'Digit3', key: '"' });
  expect(await game.hud('track')).toBe('Rally');
  await game.press('Numpad1');
  expect(await game.hud('track')).toBe('Rally');
});

test('pausing or leaving with a key held stops the clock, and leaving clears the key', async () => {
  const game = await open('?track=sprint');
  const curtain = game.page.locator('[data-hud=paused]');
  for (const [leave, stillCounts] of [
    [() => game.press('KeyP'), true],
    [() => game.page.evaluate(() => dispatchEvent(new Event('blur'))), false],
  ]) {
    await game.keys.down('KeyW');
    await game.seconds(0.3);
    await leave();
    const time = await game.hud('lap-time');
    await game.seconds(1);
    expect([await curtain.isVisible(), await game.hud('lap-time')]).toEqual([true, time]);
    await game.press('Escape');
    expect(await isAccelerating(game)).toBe(stillCounts);
    await game.keys.up('KeyW');
  }
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.keys.down('KeyW');
  expect(await isAccelerating(game)).toBe(true);
});

test('the browser keeps its own keys, and driving keys never scroll', async () => {
  const game = await open('?track=sprint');
  for (const init of [
    { code: 'KeyR', ctrlKey: true },
    { code: 'Digit1', ctrlKey: true },
    { code: 'ArrowLeft', altKey: true },
    { code: 'Tab' },
  ]) {
    expect(await send(game, 'keydown', init), init.code).toBe(false);
  }
  expect(await game.hud('track')).toBe('Sprint');
  for (const code of ['ArrowDown', 'Space', 'Backspace']) {
    expect(await send(game, 'keydown', { code, repeat: true }), code).toBe(true);
  }

  await game.slider('gripRate').locator('input').focus();
  await game.press('ArrowUp');
  expect(Number(await game.slider('gripRate').locator('input').inputValue())).toBeGreaterThan(5);
  await game.page.locator('#panel').getByLabel('Camera').focus();
  await game.press('ArrowDown');
  await game.seconds(0.2);
  expect([await game.hud('camera'), await game.hud('lap-time')]).toEqual(['top', '0.000']);
});

test('the panel never swallows or steals a key', async () => {
  const game = await open('?track=sprint');
  const field = game.slider('gripRate').locator('input');
  await game.keys.down('KeyW');
  await game.seconds(0.3);
  await field.click();
  await game.keys.up('KeyW');
  expect(await isAccelerating(game)).toBe(false);
  await game.keys.press('ControlOrMeta+a');
  await game.keys.type('1');
  expect([await game.hud('track'), await field.inputValue()]).toEqual(['Sprint', '1']);

  const uses = [
    () => game.slider('engine').locator('.lil-slider').click(),
    () => game.click('Reset to stock'),
    async () => {
      await game.page.locator('#panel').getByLabel('Camera').hover();
      await game.page.locator('#panel').getByLabel('Camera').dispatchEvent('pointerdown');
      await game.page.locator('#panel').getByLabel('Camera').focus();
      await game.page.locator('#panel').getByLabel('Camera').selectOption('Top');
    },
  ];
  for (const use of uses) {
    await use();
    await game.keys.down('ArrowUp');
    expect(await isAccelerating(game)).toBe(true);
    await game.keys.up('ArrowUp');
    await game.press('KeyR');
  }
});
