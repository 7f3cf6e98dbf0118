import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import type { Figure } from './figure.ts';
import { installFrameMeter, type MeteredFrame } from './frame-meter.ts';
import { DOWNLOAD_BUDGETS, download, RACE, startAutopilot, VIEWPORT, withSite } from './page.ts';

const ROUNDS = 7;
const WARM_MS = 8000;
const ROUND_MS = 2000;
/** The countdown, and the cars getting under way. */
const START_MS = 3500;
/** The first frames of a round run ahead of the renderer's queue. */
const SETTLING_FRAMES = 4;
/** The bare scene's script takes from 90 to 140 µs, which moves the ratio by this much. */
const SCRIPT_NOISE = 1.4;
/** The frames fall at other places on the lap in each run. */
const TRIANGLE_NOISE = 1000;
/** A page with these headers reads the time to 5 µs, and any other to 100 µs. */
export const FINE_CLOCK = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** An eight-car race on Rally beside a bare three.js scene. The two take turns. */
export function framesSection(quality: 'standard' | 'low' = 'standard'): Promise<Figure[]> {
  return withSite(async (browser, url) => {
    const size = await download(browser, url + RACE);
    const game = await openRace(browser, url, quality);
    const bare = await openBareScene(browser, url, game);
    for (const page of [game, bare]) {
      await meter(page, 0, true);
      await meter(page, WARM_MS, false);
    }

    const perSide = (): number[][] => [[], []];
    const rounds = { script: perSide(), meanScript: perSide(), interval: perSide() };
    const raced: MeteredFrame[] = [];
    await game.keyboard.press('KeyR');
    await meter(game, START_MS, false);
    // The race runs on from round to round, so that together they cover more than a lap.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, page] of [game, bare].entries()) {
        const undrawn = await meter(page, ROUND_MS, false);
        rounds.script[side].push(median(undrawn.map(({ script }) => script)));
        rounds.meanScript[side].push(
          undrawn.reduce((sum, { script }) => sum + script, 0) / undrawn.length,
        );
        const drawn = await meter(page, ROUND_MS, true);
        rounds.interval[side].push(
          (drawn[drawn.length - 1].time - drawn[0].time) / (drawn.length - 1),
        );
        // This empties the renderer's queue before the other page's turn.
        await meter(page, 0, false);
        if (page === game) raced.push(...undrawn, ...drawn);
      }
    }
    const most = (key: 'draws' | 'triangles'): number =>
      Math.max(...raced.map((frame) => frame[key]));
    const [script, meanScript, interval] = Object.values(rounds).map((sides) => sides.map(median));
    return [
      { ...size, atMost: DOWNLOAD_BUDGETS.race },
      { label: 'Draw calls, most in a frame', value: most('draws'), unit: '', atMost: 20 },
      {
        label: 'Triangles, most in a frame',
        value: most('triangles'),
        unit: '',
        atMost: 24_000,
        noise: TRIANGLE_NOISE,
      },
      { label: 'Script a frame, game', value: 1000 * script[0], unit: 'µs' },
      { label: 'Script a frame, bare scene', value: 1000 * script[1], unit: 'µs' },
      {
        label: 'Script a frame, ratio',
        value: script[0] / script[1],
        unit: '×',
        goal: 3,
        noise: SCRIPT_NOISE,
      },
      { label: 'Mean script a frame, game', value: 1000 * meanScript[0], unit: 'µs' },
      { label: 'Mean script a frame, bare scene', value: 1000 * meanScript[1], unit: 'µs' },
      { label: 'Frame interval, game', value: interval[0], unit: 'ms' },
      { label: 'Frame interval, bare scene', value: interval[1], unit: 'ms' },
      { label: 'Frame interval, ratio', value: interval[0] / interval[1], unit: '×', goal: 2 },
    ];
  });
}

export async function meter(page: Page, ms: number, isDrawn: boolean): Promise<MeteredFrame[]> {
  const frames: MeteredFrame[] = await page.evaluate(`meter(${ms}, ${isDrawn})`);
  return frames.slice(SETTLING_FRAMES);
}

export async function openRace(
  browser: Browser,
  url: string,
  quality: string,
  query = RACE,
): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(installFrameMeter);
  // Automatic starts at Standard. Choosing a level keeps a slow machine from stepping down.
  await page.addInitScript(
    (level) => localStorage.setItem('slipline.quality', `"${level}"`),
    quality,
  );
  await page.route(`${url}**`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...FINE_CLOCK } });
  });
  await page.goto(url + query);
  await startAutopilot(page);
  return page;
}

/** With the game's canvas size and antialiasing, and built without `lean-three.ts`. */
async function openBareScene(browser: Browser, url: string, game: Page): Promise<Page> {
  const canvas = await game.locator('#stage > canvas').evaluate((element: HTMLCanvasElement) => {
    const antialias = element.getContext('webgl2')?.getContextAttributes()?.antialias;
    return `<canvas width="${element.width}" height="${element.height}" data-antialias="${antialias}">`;
  });
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'tests/bench/bare-scene.ts', formats: ['iife'], name: 'bare' },
    },
  });
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.route(url, (route) =>
    route.fulfill({ body: canvas, contentType: 'text/html', headers: FINE_CLOCK }),
  );
  await page.goto(url);
  await page.evaluate(installFrameMeter);
  await page.addScriptTag({ content: output[0].code });
  return page;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
