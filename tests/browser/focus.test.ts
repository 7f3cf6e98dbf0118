// Who has the keys, and the way back from each screen.

import { expect, test } from 'vitest';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { toFragment } from '../../src/formats/link.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();
const isPaused = ({ page }) => page.locator('[data-hud=paused]').isVisible();

async function arrowsDrive(game) {
  await game.press('KeyR');
  await game.hold('ArrowUp', 1);
  expect(await game.hud('speed')).toBe('181');
}

test('the track keys do nothing in a game that has no tracks', async () => {
  const game = await open('?mode=bumper');
  const shown = () => game.page.locator('#hud').getAttribute('data-mode');
  for (const [id, title] of Object.entries({
    bumper: 'Bumper cars',
    lanes: 'Lanes',
    lab: 'Motion lab',
  })) {
    await game.choose(title);
    await expect.poll(shown).toBe(id);
    for (const key of ['Digit1', 'Digit2', 'Digit3', 'Digit4', 'KeyT']) await game.press(key);
    await game.menu('Settings');
    await game.click('Close');
    expect([await shown(), await game.page.locator('#editor').count()]).toEqual([id, 0]);
  }
});

test('after a list or a dialog has been used, the keys drive', async () => {
  const game = await open();
  const { page, keys } = game;
  const list = page.getByLabel('Camera', { exact: true });
  await list.focus();
  await game.press('ArrowDown');
  await arrowsDrive(game);
  await page.getByLabel('Game speed').click();
  await keys.press('Escape');
  await arrowsDrive(game);
  expect([await game.hud('camera'), await game.hud('track')]).toEqual(['top', 'Circuit']);

  await page.getByRole('button', { name: 'Menu' }).focus();
  await keys.press('Enter');
  await page.getByRole('button', { name: 'Settings' }).focus();
  await keys.press('Enter');
  await page.getByRole('dialog').waitFor();
  await keys.press('Escape');
  for (const key of ['Space', 'Enter']) await game.press(key);
  expect(await page.locator('dialog, :popover-open').count()).toBe(0);
  await arrowsDrive(game);
});

test('Esc closes the menu, and a key held through a pause or a dialog still counts', async () => {
  const game = await open();
  await game.keys.down('KeyW');
  await game.seconds(0.25);
  await game.click('Menu');
  await game.press('Escape');
  expect([await game.page.locator(':popover-open').count(), await isPaused(game)]).toEqual([
    0,
    false,
  ]);
  await game.press('KeyP');
  await game.press('KeyP');
  await game.seconds(0.25);
  await game.menu('Records');
  await game.click('Close');
  await game.click('Resume');
  await game.seconds(0.5);
  expect(await game.hud('speed')).toBe('181');
});

test('a link’s replay leads back to its card, and Back leaves both', async () => {
  const fragment = toFragment({
    kind: 'drive',
    data: driveToJson(parseDrive({ inputs: BEST_CIRCUIT_LAP })),
  });
  const game = await open('?track=sprint');
  const { page } = game;
  const hash = () => new URL(page.url()).hash;
  await page.evaluate((link) => location.assign(link), fragment);
  await game.click('Watch');
  await game.click('Leave replay');
  await page.getByRole('button', { name: 'Race its ghost' }).waitFor();
  expect(hash()).toBe(fragment);
  await game.click('Watch');
  await page.goBack();
  await game.until('track', 'Sprint');
  expect([hash(), await page.locator('dialog, .replay-bar').count()]).toEqual(['', 0]);
  await page.goForward();
  await game.click('Race its ghost');
  await game.until('track', 'Circuit');
  expect(page.url()).toMatch(/track=circuit.*play=trial$/);
  await page.goBack();
  await game.until('track', 'Sprint');
});

test('Share opens straight after a rename, and warnings show in front of a dialog', async () => {
  const game = await open();
  const checkpoints = [500, 100].map((x) => ({ x, y: 100, w: 30, h: 90 }));
  await game.openFile('mine.json', JSON.stringify({ checkpoints, walls: [] }));
  await game.click('Keep in My tracks');
  await game.menu('Tracks');
  await game.page.getByLabel('Name of the track').fill('Renamed');
  await game.click('Share');
  const dialog = game.page.getByRole('dialog', { name: 'Share this track' });
  await dialog.getByText('Renamed').waitFor();
  await game.openFile('bad.json', '{');
  await dialog.getByRole('alert').getByRole('button', { name: 'Dismiss' }).click();
  expect(await game.page.getByText('bad.json').count()).toBe(0);
});

test('a player who has stopped is shown the time left, and can retire', async () => {
  const game = await open('?play=trial&players=2');
  await game.seconds(3);
  await game.replay(BEST_CIRCUIT_LAP);
  await game.seconds(2);
  expect(await game.hud('time-limit', 1)).toBe('Player 1 has finished28 s left to finishRetire');
  await game.click('Retire');
  await game.seconds(0.1);
  expect(await game.hud('results')).toMatch(/^Player 1 wins.*5\.749.*Player 2Retired/);
});

test('a cup goes on after a reload on its card', async () => {
  const game = await open('?play=cup&rivals=2&level=hard');
  await expect.poll(() => game.seconds(1).then(() => game.number('lap-time'))).toBeGreaterThan(0);
  await game.press('KeyP');
  await game.click('Retire');
  await game.seconds(0.1);
  await game.page.getByText('Cup after 1 of 3').waitFor();
  await game.reload();
  expect(await game.hud('track')).toBe('Sprint');
  await game.press('KeyP');
  await game.click('New cup');
  await game.click('Drop its points');
  await game.until('track', 'Circuit');
});

test('two players and eight cars fit a window of 1280×610', async () => {
  const { page, hud } = await open('?players=2&rivals=6', {
    viewport: { width: 1280, height: 610 },
  });
  await hud('lap');
  const boxes = await Promise.all(
    ['.standings', '.minimap', '.keys'].map((part) => page.locator(`#hud ${part}`).boundingBox()),
  );
  const [standings, map] = boxes;
  expect([standings.height > 100, map.height > 60]).toEqual([true, true]);
  boxes.reduce((top, { y, height }) => {
    expect(y).toBeGreaterThanOrEqual(top - 1);
    expect(y + height).toBeLessThanOrEqual(610);
    return y + height;
  }, 0);
});
