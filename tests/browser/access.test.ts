import { expect, test } from 'vitest';
import { MODES } from '../../src/games/modes.ts';
import { auditor } from './auditor.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();

test('laps and results are announced, and axe finds nothing on the racing screens', async () => {
  const game = await open('?seed=1');
  const audit = await auditor(game);
  await audit('start');
  await game.replay(BEST_CIRCUIT_LAP);
  expect(await game.hud('announcement')).toBe('Lap 1: 5.749 seconds. A new best.');
  await game.press('KeyP');
  await game.click('Menu');
  await audit('paused, with the menu');
  await game.click('Menu');
  for (const tool of ['Copy link', 'Records', 'Settings']) {
    await game.menu(tool);
    await game.page.getByRole('dialog').waitFor();
    await audit(tool);
    await game.click('Close');
  }
  await game.choose('Time trial');
  await game.replay(BEST_CIRCUIT_LAP);
  expect(await game.hud('announcement')).toMatch(/^Finished\. 5\.749/);
  await audit('time trial result');
  await game.click('Watch replay');
  await game.page.getByLabel('Seek').waitFor();
  await audit('replay');
  await game.click('Free play');
  for (const name of ['2 players', 'Race']) await game.click(name);
  await audit('chooser');
  await game.click('Cup');
  await game.click('Drive');
  await game.until('countdown', '3');
  await audit('two players on the grid');
  await game.choose('1 player', 'Hard');
  await game.autopilot();
  await game.frames(160, 250);
  await audit('cup result');
});

test('axe finds nothing on the bench, in the editor or in any mode', async () => {
  const game = await open();
  const audit = await auditor(game);
  await game.menu('Bench');
  for (const tab of ['Live', 'Laps', 'Sweep', 'Engineer', 'Setups']) {
    await game.click(tab);
    await audit(tab);
  }
  await game.menu('Bench');
  await game.press('KeyT');
  await game.page.locator('.map canvas').waitFor();
  await game.press('n');
  await game.press('ArrowUp');
  await audit('editor');
  await game.click('Tracks');
  await game.page.getByLabel('Name of the track').waitFor();
  await audit('tracks');
  await game.click('Drive Circuit');
  for (const { id, title } of MODES.slice(1)) {
    await game.choose(title);
    await game.page.locator(`#hud[data-mode=${id}]`).waitFor();
    await game.frames(2);
    await audit(title);
  }
});

test('the bar, the chooser, the menu and a dialog work by keyboard alone, with the focus in sight', async () => {
  const game = await open();
  const focused = () =>
    game.page.evaluate(() => {
      const { textContent, ariaLabel } = document.activeElement;
      const isMarked = getComputedStyle(document.activeElement).outlineStyle !== 'none';
      return isMarked ? (ariaLabel ?? textContent) : 'unmarked';
    });
  const tabTo = async (name) => {
    for (let presses = 0; presses < 20 && (await focused()) !== name; presses++) {
      await game.keys.press('Tab');
      expect(await focused()).not.toBe('unmarked');
    }
    await game.keys.press('Enter');
  };
  await tabTo('Free play');
  await expect.poll(focused).toBe('Circuit track');
  await game.keys.press('ArrowRight');
  expect(await focused()).toBe('Sprint track');
  for (const key of ['Enter', 'Enter']) await game.keys.press(key);
  await game.until('track', 'Sprint');
  await tabTo('Menu');
  await tabTo('Tracks');
  await game.page.getByRole('dialog').waitFor();
  await tabTo('Drive Rally');
  await game.until('track', 'Rally');
});
