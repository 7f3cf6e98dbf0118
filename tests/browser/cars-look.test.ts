import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

test('a new car waits for its body, and each car, paint and wing has its own picture', async () => {
  const game = await open('?car=gt', { wait: false });
  const { page } = game;
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/two-axle-look-*.js', (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page.waitForSelector('#bar button');
  await game.frames(5);
  expect(await page.evaluate(() => probe.drawCalls)).toBe(0);
  release();
  await game.ready();

  const pictures = [await game.picture()];
  await game.tune('wing', 1);
  pictures.push(await game.picture());
  await game.choose('Cobalt');
  pictures.push(await game.picture());
  for (const car of ['Rally', 'Drift']) {
    await game.choose(`${car} car`);
    pictures.push(await game.picture());
  }
  expect(new Set(pictures).size).toBe(5);
});
