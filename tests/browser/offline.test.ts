import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../support/browser.ts';
import { scratchFolder } from '../support/scratch.ts';
import { useGame } from './harness.ts';

const open = useGame();
const { path: folder } = scratchFolder();

/** Rewrites the served site as a new release would: other file names, and the old files gone. */
function release() {
  const assets = join(folder, 'assets');
  const names = readdirSync(assets);
  const files = [
    ...names.map((name) => join(assets, name)),
    join(folder, 'index.html'),
    join(folder, 'sw.js'),
  ];
  for (const file of files) {
    const renamed = names.reduce(
      (text, name) => text.replaceAll(name, `new-${name}`),
      readFileSync(file, 'utf8'),
    );
    writeFileSync(
      file,
      renamed
        .replace('<title>Slipline', '<title>New')
        .replace(/(index\.html",revision:")/, '$1new'),
    );
  }
  for (const name of names) renameSync(join(assets, name), join(assets, `new-${name}`));
}

test('it is installable, waits with an update while in use, and plays offline after one visit', async () => {
  cpSync(process.env.SLIPLINE_SITE ?? 'dist', folder, { recursive: true });
  const site = await serveSite('app', folder);
  let isServing = true;
  onTestFinished(() => isServing && site.close());
  const game = await open(site.url, { serviceWorkers: 'allow' });
  const { page } = game;
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
    .toBe(true);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', start_url: './' });

  const askForRooms = () => page.evaluate(async () => (await fetch('rooms')).text());
  for (const answer of ['first', 'second']) {
    writeFileSync(join(folder, 'rooms'), answer);
    expect(await askForRooms()).toBe(answer);
  }

  await game.hold('KeyW', 0.5);
  release();
  const hasUpdate = () =>
    page.evaluate(
      async () => (await (await navigator.serviceWorker.ready).update()).waiting !== null,
    );
  await expect.poll(hasUpdate).toBe(true);
  await game.menu('Records');
  await game.click('Close');
  expect([await page.title(), await game.hud('lap-time')]).toEqual(['Slipline', '0.500']);
  expect(await page.getByText('A new version').count()).toBe(0);

  await game.press('KeyR');
  await game.click('Reload');
  await expect.poll(() => page.title().catch(() => '')).toBe('New');

  isServing = false;
  await site.close();
  await page.goto(`${site.url}?mode=lanes&camera=top`);
  await game.ready();
  await game.press('ArrowLeft');
  await game.until('lane', '0');
});
