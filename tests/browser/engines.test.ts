// The page in Firefox and WebKit, against the same page in Chromium.

import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { MODES } from '../../src/games/modes.ts';
import { CHROMIUM, FIREFOX, VIEWPORT, WEBKIT } from '../engines/browsers.ts';
import { serveProbedSite, visit } from '../engines/visitor.ts';
import { findProgram } from '../support/browser.ts';
import { drive } from '../support/drives.ts';
import { scratchFolder } from '../support/scratch.ts';
import { BEST_CIRCUIT_LAP } from './harness.ts';

const LAP = [...BEST_CIRCUIT_LAP, { ticks: 20, throttle: 1 }];
const { hash: LAP_HASH } = drive({ inputs: BEST_CIRCUIT_LAP });
/** It steers, since that is what starts Lanes. */
const SHORT_DRIVE = [
  { ticks: 10, throttle: 1, steer: 1 },
  { ticks: 80, throttle: 1 },
];
/** Fixed, since the bar's height follows each engine's fonts. */
const STAGE = { width: 540, height: 480 };
/** A picture is compared in this many parts each way. */
const CELLS = 16;
/** Of 255, by which a part's colour may differ: renderers smooth edges differently, by up to 3. */
const COLOUR_TOLERANCE = 6;

const scratch = scratchFolder();
let site;
const inChromium = { pictures: {}, link: '' };

async function pictureOf(visitor, mode) {
  await visitor.open(`?mode=${mode.id}&seed=1`);
  await visitor.find(`#hud[data-mode=${mode.id}]`);
  await visitor.call('sizeStage', STAGE.width, STAGE.height);
  await visitor.drive(SHORT_DRIVE);
  return visitor.call('picture', CELLS);
}

async function copyLink(visitor) {
  await visitor.menu('Copy link');
  await visitor.find('input[aria-label=Link]');
  return visitor.tab.evaluate(`document.querySelector('input[aria-label=Link]').value`);
}

const factsOf = async (visitor) => [
  await visitor.find('[data-drive=time]'),
  await visitor.find('[data-drive=hash]'),
];

function settingsScriptIn(folder) {
  return readdirSync(join(folder, 'assets'))
    .map((name) => join(folder, 'assets', name))
    .find((path) => readFileSync(path, 'utf8').includes('Esc cancels'));
}

async function expectToFit(visitor, selector) {
  await visitor.find(selector);
  const box = await visitor.call('box', selector);
  expect(box.height, 'height').toBeCloseTo(box.needed, 0);
  expect(box.height, 'height').toBeGreaterThan(100);
  expect(box.spill, 'sideways overflow').toBe(0);
  expect(Math.min(box.left, box.top)).toBeGreaterThanOrEqual(0);
  expect(box.right).toBeLessThanOrEqual(VIEWPORT.width);
  expect(box.bottom).toBeLessThanOrEqual(VIEWPORT.height);
}

beforeAll(async () => {
  site = await serveProbedSite(scratch.path);
  const visitor = await visit(CHROMIUM, site.url, scratch.path);
  try {
    for (const mode of MODES) inChromium.pictures[mode.id] = await pictureOf(visitor, mode);
    await visitor.open('?mode=grip');
    await visitor.drive(LAP);
    inChromium.link = await copyLink(visitor);
  } finally {
    await visitor.tab.close();
  }
});
afterAll(() => site.close());

for (const engine of [FIREFOX, WEBKIT]) {
  const missing = process.env.CI ? undefined : engine.needs.find((name) => !findProgram(name));
  if (missing) console.warn(`${engine.name} is not checked, because ${missing} is not installed.`);

  describe.skipIf(missing)(engine.name, () => {
    let visitor;
    beforeAll(async () => {
      visitor = await visit(engine, site.url, scratch.path);
    });
    afterEach(async ({ task }) => {
      const folder = process.env.SLIPLINE_SCREENSHOTS;
      const name = `${engine.name}-${task.name.replace(/\W+/g, '-')}.png`;
      if (folder) writeFileSync(join(folder, name), await visitor.tab.screenshot());
      expect(await visitor.problems()).toEqual([]);
    });
    afterAll(() => visitor?.tab.close());

    test.for(MODES)('$id draws as it does in Chromium', async (mode) => {
      const picture = await pictureOf(visitor, mode);
      const expected = inChromium.pictures[mode.id];
      const differences = picture.map((level, at) => Math.abs(level - expected[at]));
      expect(new Set(picture.map(Math.round)).size, 'levels of colour').toBeGreaterThan(20);
      expect(Math.max(...differences)).toBeLessThan(COLOUR_TOLERANCE);
    });

    test('a lap driven by keys has the known time and hash, and the first Copy link copies', async () => {
      await visitor.open('?mode=grip');
      await visitor.drive(LAP);
      expect(await copyLink(visitor)).toBe(inChromium.link);
      expect(await factsOf(visitor)).toEqual(['5.749', LAP_HASH]);
      await expect.poll(() => visitor.text('dialog [role=status]')).toMatch(/cop/i);
      expect(await visitor.text('dialog [role=status]')).toBe('Link copied.');
      await expectToFit(visitor, 'dialog');
    });

    test('a link made in Chromium gives the same time and hash', async () => {
      await visitor.open(inChromium.link);
      expect(await factsOf(visitor)).toEqual(['5.749', LAP_HASH]);
      await expectToFit(visitor, 'dialog');
    });

    test('the Menu fits its content', async () => {
      await visitor.open('?mode=grip');
      await visitor.click('Menu');
      await expectToFit(visitor, '#menu:popover-open');
    });

    test('Tracks fits its content, with a map of each track', async () => {
      await visitor.open('?mode=grip');
      await visitor.menu('Tracks');
      await visitor.find('dialog li:nth-child(6) .plan canvas');
      await expectToFit(visitor, 'dialog');
    });

    test.for(['Records', 'Settings'])('%s fits its content', async (name) => {
      await visitor.open('?mode=grip');
      await visitor.menu(name);
      await expectToFit(visitor, 'dialog');
    });

    test('the bench opens, and its search finds a lap', async () => {
      await visitor.open('?mode=grip');
      await visitor.menu('Bench');
      await expect.poll(() => visitor.text('[data-bench=answer]')).toMatch(/^Best lap found 5\./);
      await visitor.click('Laps');
      await visitor.find('.uplot');
    });

    test.for([
      ['is missing', rmSync, /Check the connection/],
      ['throws', (path) => appendFileSync(path, ';null.part'), /^Part of the game failed to start/],
    ])('a script that %s is reported as such', async ([, damage, message], { onTestFinished }) => {
      const damaged = await serveProbedSite(scratch.path, (copy) => damage(settingsScriptIn(copy)));
      onTestFinished(() => damaged.close());
      await visitor.open(damaged.url);
      await visitor.menu('Settings');
      expect(await visitor.find('.notice[role=alert]')).toMatch(message);
      await expect.poll(visitor.problems).toHaveLength(1);
    });
  });
}
