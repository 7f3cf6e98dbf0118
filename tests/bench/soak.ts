import type { Page } from 'playwright-core';
import { MODES } from '../../src/games/modes.ts';
import type { Figure } from './figure.ts';
import { liveBytes, RACE, startAutopilot, withGame, withSite } from './page.ts';

const LEG_SECONDS = 20;
const FRAMES_PER_SECOND = 15;
const TRACKS = ['Circuit', 'Sprint', 'Rally', 'Paddock', 'Ibex Pass', 'Long Night'];
const TOUR_SECONDS = LEG_SECONDS * (TRACKS.length + MODES.length - 1);
const TOURS = Math.ceil(3600 / TOUR_SECONDS);
/** These load every mode and let the compiler settle. */
const WARM_TOURS = 3;

/** An hour of play, in tours of six tracks and every mode. Each ends alike, so its recording does too. */
export function soakSection(): Promise<Figure[]> {
  return withSite((browser, url) =>
    withGame(browser, url + RACE, async (page) => {
      const after = async (tours: number): Promise<number[]> => {
        for (let tour = 0; tour < tours; tour++) await playTour(page);
        return [await liveBytes(page), await page.evaluate('gpuObjects')];
      };
      const [heap, objects] = await after(WARM_TOURS);
      const [laterHeap, laterObjects] = await after(TOURS);
      return [
        {
          label: 'Heap without code, before an hour of play',
          value: heap / 1000,
          unit: 'kB',
          noise: 500,
        },
        // The browser's own timing logs take some of this. One stage kept would be past it.
        {
          label: 'Heap growth',
          value: (laterHeap - heap) / 1000,
          unit: 'kB',
          atMost: 1000,
          noise: 200,
        },
        { label: 'WebGL objects before', value: objects, unit: '' },
        { label: 'WebGL objects gained', value: laterObjects - objects, unit: '', atMost: 0 },
      ];
    }),
  );
}

async function playTour(page: Page): Promise<void> {
  const choose = async (name: string): Promise<void> => {
    for (const each of ['Free play', name, 'Drive'])
      await page.getByRole('button', { name: each, exact: true }).dispatchEvent('click');
  };
  const play = async (): Promise<void> => {
    await page.waitForFunction('stepFrames(1) > 0', null, { polling: 20 });
    await page.keyboard.down('ArrowUp');
    await page.evaluate(
      `stepFrames(${LEG_SECONDS * FRAMES_PER_SECOND}, ${1000 / FRAMES_PER_SECOND})`,
    );
    await page.keyboard.up('ArrowUp');
  };
  for (const mode of MODES.slice(1)) {
    await choose(mode.title);
    await play();
  }
  await choose(MODES[0].title);
  await choose('Race');
  await startAutopilot(page);
  for (const track of TRACKS) {
    await choose(`${track} track`);
    await play();
  }
  if (
    (await page.locator('[data-hud=standings] li').count()) < 8 ||
    (await page.locator('[data-hud=speed]').textContent()) === '0'
  ) {
    throw new Error('No race was under way at the end of the tour.');
  }
}
