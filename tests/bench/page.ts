import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import circuit from '../../assets/tracks/circuit.json';
import { LIMITS } from '../../src/formats/limits.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { launchBrowser, serveSite } from '../support/browser.ts';
import { LARGEST_GROUND, scatteredWalls } from '../support/scattered-walls.ts';
import { RECT_TRACKS } from '../support/tracks.ts';
import type { Figure } from './figure.ts';
import { installFrameStepper } from './frame-stepper.ts';
import { bytesIn } from './heap-snapshot.ts';

const WARM_FRAMES = 6000;
const MEASURED_FRAMES = 6000;

/** kB of gzip: on a first visit, and for a race. */
export const DOWNLOAD_BUDGETS = { alone: 240, race: 240 };

export const VIEWPORT = { width: 1280, height: 720 };
export const RACE = '?track=rally&rivals=7&seed=1';

export function pageSection(): Promise<Figure[]> {
  return withSite(async (browser, url) => [
    await download(browser, url),
    ...(await drawCalls(browser, url)),
    ...(await frameCost(browser, url)),
  ]);
}

export async function withSite<T>(use: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  const site = await serveSite();
  const browser = await launchBrowser();
  try {
    return await use(browser, site.url);
  } finally {
    await browser.close();
    await site.close();
  }
}

export async function startAutopilot(page: Page): Promise<void> {
  const box = page.locator('#panel').getByLabel('Autopilot');
  if (!(await box.isChecked())) await box.dispatchEvent('click');
}

export async function liveBytes(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  let text = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await devtools.detach();
  return bytesIn(text);
}

/** Opens the page, waits for its first picture and closes it after `use`. */
export async function withGame<T>(
  browser: Browser,
  url: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(installFrameStepper);
  await page.goto(url);
  await page.waitForFunction('stepFrames(1) > 0', null, { polling: 100 });
  const result = await use(page);
  await page.close();
  return result;
}

/** Drives in circles, which keeps skid marks and smoke going. Returns the most draws in a frame. */
async function drive(page: Page, frames: number): Promise<number> {
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowLeft');
  return page.evaluate(`stepFrames(${frames})`);
}

export async function download(browser: Browser, url: string): Promise<Figure> {
  const loaded = await withGame(browser, url, async (page) => {
    // The first frames of a race ask for the rivals' code.
    await page.evaluate('stepFrames(2)');
    await page.waitForTimeout(1000);
    return page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  });
  let bytes = 0;
  for (const file of new Set([url, ...loaded])) {
    bytes += gzipSync(await (await fetch(file)).arrayBuffer()).length;
  }
  return {
    label: 'Download before driving, gzip',
    value: bytes / 1000,
    unit: 'kB',
    atMost: DOWNLOAD_BUDGETS.alone,
  };
}

async function drawCalls(browser: Browser, url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const count = async (name: string, query: string, prepare?: (page: Page) => Promise<void>) => {
    const value = await withGame(browser, `${url}?${query}`, async (page) => {
      await prepare?.(page);
      return drive(page, 240);
    });
    figures.push({ label: `Draw calls, ${name}`, value, unit: '', atMost: 15 });
  };
  for (const camera of ['chase', 'top']) {
    for (const { id, track } of RECT_TRACKS) {
      await count(`${track.name}, ${camera}`, `track=${id}&camera=${camera}`);
    }
    await count(`2,000 walls, ${camera}`, `camera=${camera}`, openCrowdedTrack);
  }
  return figures;
}

async function openCrowdedTrack(page: Page): Promise<void> {
  const { x, y } = circuit.start;
  const walls = scatteredWalls(LIMITS.walls, (wall) => distanceToRect(wall, x, y) > 150);
  const track = { ...circuit, name: 'Crowded', size: LARGEST_GROUND, walls };
  const buffer = Buffer.from(JSON.stringify(track));
  await page.setInputFiles('input[type=file]', { name: 'crowded.json', mimeType: '', buffer });
  const isOpen = `(stepFrames(1), document.querySelector('[data-hud=track]').textContent === 'Crowded')`;
  await page.waitForFunction(isOpen, null, { polling: 100 });
}

function frameCost(browser: Browser, url: string): Promise<Figure[]> {
  return withGame(browser, url, async (page) => {
    // The first key fetches the sound, which must have arrived and run before the first snapshot.
    await drive(page, 1);
    await page.waitForTimeout(1000);
    await drive(page, WARM_FRAMES);
    const before = await liveBytes(page);
    await drive(page, MEASURED_FRAMES);
    const growth = ((await liveBytes(page)) - before) / MEASURED_FRAMES;
    const speed = Number.parseFloat(await page.locator('[data-hud=speed]').innerText());
    if (!(speed > 0)) throw new Error('The car was not moving while the heap was measured.');
    // One small object kept from each frame would be past the target.
    return [
      { label: 'Heap growth a frame, without code', value: growth, unit: 'bytes', atMost: 16 },
    ];
  });
}
