// Two browsers race in real time, so nothing here depends on how long anything takes.

import { expect, onTestFinished, test } from 'vitest';
import { slipline, startServer } from '../support/cli.ts';
import { startProxy } from '../support/proxy.ts';
import { useGame } from './harness.ts';

const open = useGame();

/** Holding W finishes it, from any place on the grid or after any recovery. */
const STRAIGHT = {
  format: 2,
  name: 'Straight',
  size: { w: 1100, h: 400 },
  roads: [{ closed: false, points: [100, 550, 1000].map((x) => ({ x, y: 200, width: 120 })) }],
};

/** Runs in the page. Drawn in software at full rate, two pictures would take all of the machine. */
function drawLittle() {
  if (location.protocol === 'http:') localStorage.setItem('slipline.quality', '"lowest"');
  const askForFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => setTimeout(() => askForFrame(callback), 100);
}

const openSmall = (address) =>
  open(address, { realTime: true, before: drawLittle, viewport: { width: 360, height: 320 } });
const mark = ({ page }, name) => page.locator(`[data-hud="${name}"]`);
const shows = (game, name) => expect.poll(() => mark(game, name).textContent());
const isMoving = (game) =>
  expect.poll(async () => Number(await mark(game, 'speed').textContent())).toBeGreaterThan(0);
const tableOf = ({ page }) => page.locator('.results tbody tr').allInnerTexts();

test('two browsers race through a slow network, one reloads, and both end on one result', async () => {
  const server = await startServer();
  const proxy = await startProxy(Number(new URL(server.address).port), {
    roundTrip: 150,
    jitter: 30,
  });
  onTestFinished(() => proxy.close());

  const host = await openSmall(`${proxy.url}?mode=grip`);
  await mark(host, 'speed').waitFor({ state: 'attached' });
  await host.openFile('straight.json', JSON.stringify(STRAIGHT));
  await shows(host, 'track').toBe('Straight');
  await host.click('Online');
  await host.click('Create room');
  await mark(host, 'lobby').waitFor();
  const guest = await openSmall(host.page.url());
  const both = [host, guest];
  await shows(guest, 'track').toBe('Straight');
  for (const game of both) await game.click('Ready');
  for (const game of both) await mark(game, 'standings').waitFor({ state: 'attached' });

  // Nobody goes forward yet, so that no time limit can run while the guest reloads.
  await guest.keys.down('KeyS');
  await isMoving(guest);
  await guest.page.reload();
  await mark(guest, 'standings').waitFor({ state: 'attached' });
  expect(await mark(guest, 'standings').locator('li').count()).toBe(2);
  await guest.keys.down('KeyW');
  await isMoving(guest);
  await host.keys.down('KeyW');

  const hashes = await Promise.all(both.map((game) => mark(game, 'race-hash').textContent()));
  expect(hashes[0]).toMatch(/^\w{8,}$/);
  expect(hashes[1]).toBe(hashes[0]);
  for (const game of both)
    await expect
      .poll(() => tableOf(game))
      .toEqual([
        expect.stringMatching(/^1\s.*\d\.\d{3}\s\+10\s10$/s),
        expect.stringMatching(/^2\s.*\+\d+\.\d{3}\s\+8\s8$/s),
      ]);
  expect(await tableOf(guest)).toEqual(await tableOf(host));

  await guest.click('Share');
  const link = await guest.page.getByLabel('Link', { exact: true }).inputValue();
  expect(JSON.parse(slipline('run', link, '--json').stdout).hash).toBe(hashes[0]);
});
