import { expect, test } from 'vitest';
import { firstGhost } from '../../src/app/first-lap.ts';
import { driveToJson } from '../../src/formats/drive-file.ts';
import { EVENTS } from '../../src/race/career/series.ts';
import { auditor } from './auditor.ts';
import { useGame } from './harness.ts';

const open = useGame();
const DESK = { viewport: { width: 1280, height: 720 }, inKmh: true };
const GHOST_LAP = driveToJson(firstGhost(), 'readable').inputs;

test('a first visit has a medal to win and leads to the career, and a later one resumes', async () => {
  const game = await open('./', DESK);
  const { page } = game;
  const audit = await auditor(game);
  const read = (...names) => Promise.all(names.map((name) => game.hud(name)));
  const revisit = async () => {
    await page.goto(new URL('./', page.url()).href);
    await game.ready();
  };
  expect(await read('track', 'car', 'medal')).toEqual([
    'Paddock',
    'Classic',
    expect.stringMatching(/^\d+\.\d+$/),
  ]);
  expect([await page.locator('#panel').isVisible(), page.workers().length]).toEqual([true, 0]);
  await audit('first visit');

  // A second's start lets the ghost get away.
  await game.replay([{ ticks: 1, steer: 1 }, { ticks: 120 }, ...GHOST_LAP.slice(0, 12)]);
  expect(await game.hud('ghosts')).toMatch(/^1Rookie.*2You\+(0\.9|1\.0)\d$/);
  await game.press('KeyR');
  await game.replay(GHOST_LAP);
  await game.seconds(1);
  await page.locator('.results:not([inert]) [data-medal=bronze]').waitFor();
  await page.locator('#stage').click({ position: { x: 5, y: 5 } });
  await game.press('Enter');
  await expect.poll(() => page.url()).toContain('play=career&event=');
  const [{ title }] = EVENTS;
  await game.until('fixture', title);
  expect(await page.locator('#panel').isVisible()).toBe(false);

  await revisit();
  await game.until('fixture', title);
  await game.press('Digit2');
  expect(page.url()).not.toMatch(/career|event/);
  await revisit();
  expect(await game.hud('track')).toBe('Sprint');

  // As after a release that kept records, but no place.
  await page.evaluate(() => localStorage.removeItem('slipline.place'));
  await revisit();
  await page.getByText('Welcome back').waitFor();
});

test('key 1 leaves the first lap for endless laps of Circuit, with speed in km/h or units', async () => {
  const game = await open('./', DESK);
  await game.press('Digit1');
  await game.until('track', 'Circuit');
  expect(await game.page.getByText('Chase the ghost').count()).toBe(0);
  await game.hold('KeyW', 1);
  expect([await game.hud('track'), await game.hud('lap')]).toEqual(['Circuit', '1']);
  // 181 units a second, at 5.6 to the metre.
  expect(await game.hud('speed')).toBe('116');
  await game.menu('Settings');
  await game.page.getByLabel('Speed in').selectOption('Units a second');
  expect(await game.hud('speed')).toBe('181');
});

test('a race has the window, the panel is one key away, and the result leads to the next track', async () => {
  const game = await open('?track=sprint&rivals=7&level=hard&seed=1', DESK);
  const { page } = game;
  const shareOf = async (selector) => {
    const { width, height } = await page.locator(selector).boundingBox();
    return (width * height) / (1280 * 720);
  };
  await game.autopilot();
  await expect.poll(() => game.seconds(1).then(() => game.number('speed'))).toBeGreaterThan(0);
  expect((await shareOf('#stage')) - (await shareOf('#hud'))).toBeGreaterThan(0.85);
  await game.press('KeyG');
  expect(await page.locator('#panel').isVisible()).toBe(true);
  await game.press('KeyF');
  await page.getByRole('button', { name: 'Leave full screen' }).waitFor();

  while (!(await game.hasResult())) await game.frames(20, 250);
  await page.locator('.results:not([inert])').waitFor();
  await game.press('Enter');
  expect([await game.hud('track'), await game.hud('position')]).toEqual(['Rally', '8/8']);
});
