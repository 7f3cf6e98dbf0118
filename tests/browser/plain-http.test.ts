import { expect, test } from 'vitest';
import { INSECURE_HOST } from '../support/browser.ts';
import { startServer } from '../support/cli.ts';
import { useGame } from './harness.ts';
import { newTrack, stored } from './making.ts';

const open = useGame();

/** What the clipboard gives a field, since the page may not read it. */
async function paste({ page, keys }) {
  const field = await page
    .getByRole('dialog')
    .evaluateHandle((dialog) => dialog.appendChild(document.createElement('textarea')));
  await field.press('ControlOrMeta+V');
  const text = await field.inputValue();
  await keys.press('Escape');
  return text;
}

test('over plain http it drives, copies a link, saves a track and opens the career', async () => {
  const { address } = await startServer();
  const game = await open(`${address.replace('127.0.0.1', INSECURE_HOST)}?mode=grip`, {
    serviceWorkers: 'allow',
    noMedals: true,
    before: () => delete Navigator.prototype.getGamepads,
  });
  const { page } = game;
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.hold('KeyW', 0.5);
  expect(await game.number('speed')).toBeGreaterThan(90);

  await game.menu('Copy link');
  // The first try is refused if the code for links takes longer to come than a click lasts.
  await game.click('Copy');
  await page.getByText('Link copied').waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Copy');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(await paste(game)).toBe(link);

  await game.menu('Career');
  await page.locator('[data-event]').first().waitFor();
  await game.click('Close');

  const editor = await newTrack(game);
  await editor.drag([200, 500], [580, 500], [580, 100], [120, 100], [120, 500], [190, 500]);
  await editor.type('Name', 'By phone');
  await expect.poll(async () => JSON.stringify(await stored(game, 'tracks'))).toContain('By phone');
});
