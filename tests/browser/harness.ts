import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import laps from '../cases/laps.json';
import { launchBrowser, serveSite } from '../support/browser.ts';

/** Putting the page together on an emulated GPU takes half of a test's time. The benchmark keeps it. */
const PLAIN_COMPOSITING = '--disable-gpu-compositing';
const TICK_MS = 1000 / 120;
export const BEST_CIRCUIT_LAP = laps[0].drive.inputs;

/**
 * Runs in the page. Frames come only when the test asks, so no result depends on the machine's
 * speed, and they are drawn only when it wants a picture, since drawing in software is slow.
 */
function freezeTime() {
  let now = 0;
  let waiting = [];
  let drawing = false;
  const probe = { drawCalls: 0, live: {} };
  window.probe = probe;
  // On a page as idle as this, Chromium can sit on the real frame that a click waits for until it is asked again.
  const askForFrame = window.requestAnimationFrame.bind(window);
  setInterval(() => askForFrame(() => {}), 250);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (count, ms, draw) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      drawing = draw && frame === count - 1;
      probe.drawCalls = 0;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
  const gl = WebGL2RenderingContext.prototype;
  const wrap = (name, around) => {
    const real = gl[name];
    gl[name] = function (...args) {
      return around(() => real.apply(this, args));
    };
  };
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    wrap(name, (real) => ++probe.drawCalls && drawing && real());
  }
  wrap('clear', (real) => drawing && real());
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray']) {
    probe.live[kind] = 0;
    wrap(`create${kind}`, (real) => ++probe.live[kind] && real());
    wrap(`delete${kind}`, (real) => probe.live[kind]-- && real());
  }
}

const KEYS = {
  KeyW: (input) => input.throttle > 0,
  KeyS: (input) => input.brake > 0,
  KeyA: (input) => input.steer < 0,
  KeyD: (input) => input.steer > 0,
};

/** Runs in the page. */
function playSteps(steps) {
  let down = [];
  const send = (type, code) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  for (const { keys, ticks } of steps) {
    for (const code of down) if (!keys.includes(code)) send('keyup', code);
    for (const code of keys) if (!down.includes(code)) send('keydown', code);
    down = keys;
    runFrames(ticks, 1000 / 120, false);
  }
}

function driver(page) {
  let devtools;
  const game = {
    page,
    keys: page.keyboard,
    frames: (count, ms = 1000 / 60) =>
      page.evaluate(([n, each]) => runFrames(n, each, false), [count, ms]),
    seconds: (seconds) => game.frames(Math.round(seconds * 60)),
    /** After a frame of no length, which brings the column up to date. */
    async hud(name, player = 0) {
      await page.evaluate(() => window.runFrames?.(1, 0, false));
      return page.locator(`[data-hud="${name}"]`).nth(player).textContent();
    },
    number: async (name, player = 0) => Number.parseFloat(await game.hud(name, player)),
    hasResult: () => page.locator('[data-hud=results]').isVisible(),
    click: (name) => page.getByRole('button', { name, exact: true }).click(),
    slider: (key) => page.locator(`[data-key="${key}"]`),
    async press(key) {
      await page.keyboard.press(key);
      await game.frames(1, 0);
    },
    async hold(key, seconds) {
      await page.keyboard.down(key);
      await game.seconds(seconds);
      await page.keyboard.up(key);
    },
    async tune(key, value) {
      await game.slider(key).locator('input').fill(String(value));
      await page.keyboard.press('Enter');
    },
    /** Plays a drive file's inputs with real key presses, one frame to a tick. */
    async drive(inputs) {
      const down = new Set();
      for (const input of [...inputs, { ticks: 0 }]) {
        for (const [key, isWanted] of Object.entries(KEYS)) {
          if (isWanted(input) === down.has(key)) continue;
          await page.keyboard[down.delete(key) ? 'up' : down.add(key) && 'down'](key);
        }
        await game.frames(input.ticks, TICK_MS);
      }
    },
    /** `drive`, with the key events made in the page, which is many times quicker. */
    async replay(inputs) {
      const steps = [...inputs, { ticks: 0 }].map((input) => ({
        ticks: input.ticks,
        keys: Object.keys(KEYS).filter((key) => KEYS[key](input)),
      }));
      await page.evaluate(playSteps, steps);
    },
    /** Runs frames until a readout shows the text, for what the page loads in the background. */
    until: (name, text) =>
      expect.poll(() => game.frames(4).then(() => game.hud(name)), { interval: 5 }).toBe(text),
    /** Uses a tool, whether it is in the bar or in its menu. */
    async menu(name) {
      const tool = page.locator('#bar').getByRole('button', { name, exact: true });
      if (!(await tool.isVisible())) await game.click('Menu');
      await tool.click();
    },
    /** Presses these buttons of the chooser, and drives what that picks. It paints nothing, for speed. */
    async choose(...names) {
      // A second press of a track would drive it.
      const press = (button) => button.ariaPressed === 'true' || button.click();
      await page.getByLabel('Free play').evaluate(press);
      for (const name of [...names, 'Drive'])
        await page.locator('.chooser').getByRole('button', { name, exact: true }).evaluate(press);
    },
    /** Turns it on, even while a race has the panel folded away. */
    autopilot: () => page.getByLabel('Autopilot').evaluate((box) => box.checked || box.click()),
    /** The text of the file that `start` makes the page save. */
    async download(start) {
      const [file] = await Promise.all([page.waitForEvent('download'), start()]);
      return readFile(await file.path(), 'utf8');
    },
    /** Real touch input: `touchStart`, `touchMove` or `touchEnd`, with every finger that is down. */
    async touch(type, points = []) {
      devtools ??= await page.context().newCDPSession(page);
      const touchPoints = points.map((point, id) => ({ id, ...point }));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    },
    /** The canvas alone, as a data URL. */
    picture: () =>
      page.evaluate(() => {
        runFrames(1, 0, true);
        return document.querySelector('#stage canvas').toDataURL();
      }),
    openFile: (name, text) =>
      page
        .locator('input[type=file]')
        .first()
        .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) }),
    async ready() {
      await page.waitForSelector('.readouts .readout', { state: 'attached' });
      await game.frames(2, 0);
    },
    async reload() {
      await page.reload();
      await game.ready();
    },
  };
  return game;
}

/** Runs in the page. A medal changes a result's first button, and would come at the machine's pace. */
function stallWorkers() {
  Worker.prototype.postMessage = () => {};
}

/** Runs in the page. Tests know speeds as the simulation does. */
function showUnitsASecond() {
  if (location.protocol === 'http:') localStorage.setItem('slipline.speedUnit', '"u/s"');
}

/**
 * Sets a test file up; returns `open`, which gives the game in a fresh profile. With no address that
 * is a free drive on Circuit. `./` is the bare address: a first visit, or where the player left off.
 */
export function useGame() {
  let browser;
  let site;
  let problems = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([
      launchBrowser([PLAIN_COMPOSITING]),
      serveSite('games/slipline'),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = problems;
    problems = [];
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  return async function open(
    address = '',
    { before, context, realTime, inKmh, noMedals, wait = true, ...options } = {},
  ) {
    const profile =
      context ??
      (await browser.newContext({
        viewport: { width: 1000, height: 700 },
        serviceWorkers: 'block',
        ...options,
      }));
    const page = await profile.newPage();
    const start = new URL(address || '?mode=grip', site.url).href;
    page.setDefaultTimeout(process.env.CI ? 90_000 : 20_000);
    page.on('pageerror', (error) => problems.push(error.stack));
    // three.js only logs a shader that does not compile, and draws on without it.
    page.on(
      'console',
      (line) => line.text().includes('Shader Error') && problems.push(line.text()),
    );
    page.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(new URL('.', start).href))
        problems.push(`outside request: ${url}`);
    });
    if (!realTime) await page.addInitScript(freezeTime);
    if (!inKmh) await page.addInitScript(showUnitsASecond);
    if (noMedals) await page.addInitScript(stallWorkers);
    if (before) await page.addInitScript(before);
    await page.goto(start);
    const game = driver(page);
    if (wait && !realTime) await game.ready();
    return game;
  };
}
