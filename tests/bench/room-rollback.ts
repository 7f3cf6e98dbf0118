import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import type { Figure } from './figure.ts';
import { FINE_CLOCK, meter, openRace } from './frames.ts';
import { withSite } from './page.ts';
import {
  type Field,
  percentiles,
  planFor,
  progress,
  recordKeys,
  roomTrackNamed,
  scaled,
} from './room-tools.ts';

const FIELDS: Record<string, Field> = {
  'Classic on Rally': { track: 'rally', car: 'classic', laps: 1 },
  'GT on Kingsmead': { track: 'kingsmead', car: 'gt', laps: 1 },
};
const ROUNDS = 7;
const WARM_MS = 8000;
const ROUND_MS = 2000;
/** The countdown, and the cars getting under way. */
const START_MS = 3500;
/** Rollbacks, at one a frame. */
const WARM_ROLLBACKS = 300;
const ROUND_ROLLBACKS = 120;

/** A rollback of 30 ticks for eight cars, beside the script of a frame of the race in `frames`. They take turns. */
export function rollbackSection(): Promise<Figure[]> {
  return withSite(async (browser, url) => {
    const game = await openRace(browser, url, 'standard');
    await meter(game, 0, true);
    await meter(game, scaled(WARM_MS), false);
    const pages = await openRollbacks(browser, url);
    await game.keyboard.press('KeyR');
    await meter(game, START_MS, false);
    const scripts: number[] = [];
    const rollbacks: number[][] = pages.map(() => []);
    for (let round = 1; round <= scaled(ROUNDS); round++) {
      scripts.push(...(await meter(game, ROUND_MS, false)).map(({ script }) => script));
      for (const [side, page] of pages.entries())
        rollbacks[side].push(...(await page.evaluate(`rollBack(${ROUND_ROLLBACKS})`)));
      progress(`round ${round} of ${scaled(ROUNDS)}`);
    }
    const [script] = percentiles(scripts, 0.5);
    return [
      { label: 'Script a frame, game', value: 1000 * script, unit: 'µs' },
      ...Object.keys(FIELDS).flatMap((name, side) => {
        const [median, high] = percentiles(rollbacks[side], 0.5, 0.95);
        return [
          { label: `A rollback, ${name}`, value: 1000 * median, unit: 'µs' },
          { label: '  95th percentile', value: 1000 * high, unit: 'µs' },
          { label: '  against a frame', value: median / script, unit: '×', atMost: 1 },
        ];
      }),
    ];
  });
}

/** A page for each field, warmed up. */
async function openRollbacks(browser: Browser, url: string): Promise<Page[]> {
  const lib = { entry: 'tests/bench/room-rollback-page.ts', formats: ['iife'], name: 'bundled' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  const pages: Page[] = [];
  for (const field of Object.values(FIELDS)) {
    const commands = recordKeys(field).map((tape) =>
      Array.from({ length: tape.ticks }, (_, tick) => tape.at(tick)),
    );
    const race = JSON.stringify([planFor(field), roomTrackNamed(field.track), commands]);
    const page = await browser.newPage();
    await page.route(url, (route) =>
      route.fulfill({
        body: '<meta charset="utf-8">',
        contentType: 'text/html',
        headers: FINE_CLOCK,
      }),
    );
    await page.goto(url);
    await page.addScriptTag({ content: output[0].code });
    await page.evaluate(`void (window.rollBack = bundled.prepare(...${race}))`);
    await page.evaluate(`rollBack(${scaled(WARM_ROLLBACKS)})`);
    pages.push(page);
  }
  return pages;
}
