import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { visit } from '../cli/visitor.ts';
import { codeOf } from '../server/rig.ts';
import { serveSite } from '../support/browser.ts';
import { BUILT_CLI, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { useGame } from './harness.ts';

const open = useGame();
const scratch = scratchFolder();

function copyOfSite(name) {
  const folder = join(scratch.path, name);
  cpSync(process.env.SLIPLINE_SITE ?? 'dist', folder, { recursive: true });
  return folder;
}

const untilKept = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

const untilUpdateWaits = (page) =>
  expect
    .poll(() =>
      page.evaluate(
        async () => (await (await navigator.serviceWorker.ready).update()).waiting !== null,
      ),
    )
    .toBe(true);

/** Rewrites the served site as a new release would: other file names, and the old files gone. */
function release(folder) {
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
  const folder = copyOfSite('static');
  const site = await serveSite('app', folder);
  let isServing = true;
  onTestFinished(() => isServing && site.close());
  const game = await open(site.url, { serviceWorkers: 'allow' });
  const { page } = game;
  await untilKept(page);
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
  release(folder);
  await untilUpdateWaits(page);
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

/** Runs in the page, which is of an older release than the server until `release` has reached it. */
function greetAsOlder() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    const isNew = document.querySelector('script[src*="/new-"]');
    send.call(this, isNew ? text : text.replace(/"release":".*?"/, '"release":"0.0.1"'));
  };
}

test('a kept page that a newer server refuses can update, and no offer interrupts its room', async () => {
  const folder = copyOfSite('dist');
  const script = join(scratch.path, 'dist-cli/slipline.mjs');
  cpSync(BUILT_CLI, script);
  const { address } = await startServer([], script);
  await visit(address, codeOf(0), 0);
  const { page } = await open(`${address}?mode=grip`, {
    serviceWorkers: 'allow',
    before: greetAsOlder,
  });
  await untilKept(page);

  release(folder);
  await page.goto(`${address}?room=${codeOf(0)}`);
  await page.getByText('This page is Slipline 0.0.1').waitFor();
  // The offer of an update may have joined the refusal's button by now.
  await page.getByRole('dialog').getByRole('button', { name: 'Reload' }).first().click();
  const leave = page.getByRole('button', { name: 'Leave room' });
  await leave.waitFor();
  expect(await page.title()).toBe('New');

  appendFileSync(join(folder, 'sw.js'), '\n// A third release');
  await untilUpdateWaits(page);
  expect(await page.getByText('A new version').count()).toBe(0);
  await leave.click();
  await page.getByText('A new version').waitFor();
});
