import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { toFragment } from '../../src/formats/link.ts';
import { installFrameStepper } from './frame-stepper.ts';
import { startAutopilot, VIEWPORT } from './page.ts';

/** The countdown, and then 20 s of racing. */
const RACE_FRAMES = 23 * 60;

/** The longest task of each step, in milliseconds of the page's own processor time. */
export interface Blocks {
  opening: number;
  racing: number;
  reloading: number;
}

/** Each frame is a task of its own, as it is for a player. */
export function runFrames(page: Page, count: number): Promise<unknown> {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      await scheduler.yield();
      stepFrames(1);
    }
  }, count);
}

export async function longestTask(browser: Browser, page: Page, act: () => Promise<unknown>) {
  const categories = ['disabled-by-default-devtools.timeline'];
  await browser.startTracing(page, { categories });
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const pageThreads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) =>
      name === 'RunTask' && pageThreads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

/** A track is opened by its link, which a reload then opens again. */
export function linkFor(path: string): string {
  if (path.endsWith('.link.txt'))
    return readFileSync(path, 'utf8')
      .replace(/^[^#]*/, '')
      .trim();
  if (!path.endsWith('.track.json')) return '';
  return toFragment({ kind: 'track', data: JSON.parse(readFileSync(path, 'utf8')) });
}

/** Loads the page on a race, opens a file or its link, races on autopilot and reloads. */
export async function blocksOf(
  browser: Browser,
  url: string,
  path: string,
  link: string,
): Promise<Blocks> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installFrameStepper);
  const settle = async (): Promise<void> => {
    await page.waitForFunction('stepFrames(1) > 0', null, { polling: 100 });
    // What a file or a race needs is fetched and stored in the background.
    for (let round = 0; round < 4; round++) {
      await page.waitForTimeout(400);
      await runFrames(page, 2);
    }
  };
  const opening = await longestTask(browser, page, async () => {
    await page.goto(`${url}?play=race&level=hard&seed=1${link}`);
    await page.waitForFunction('stepFrames(1) > 0', null, { polling: 100 });
    if (!link) await page.locator('input[type=file]').first().setInputFiles(path);
    await settle();
  });
  const racing = await longestTask(browser, page, async () => {
    if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
    await startAutopilot(page);
    await runFrames(page, RACE_FRAMES);
  });
  const reloading = await longestTask(browser, page, () => page.reload().then(settle));
  await page.close();
  return { opening, racing, reloading };
}
