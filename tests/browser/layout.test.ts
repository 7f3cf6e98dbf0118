import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';
import { installLayoutFaults } from './layout-faults.ts';

const open = useGame();

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
/** SEED and SIZES search further. */
const seeded = (width, height) =>
  fc.sample(fc.tuple(width, height), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.SIZES ?? 2),
  });
/** The narrowest, the lowest and the largest, either way up. */
const EXTREMES = [
  [320, 568],
  [375, 553],
  [430, 932],
  [568, 320],
  [932, 430],
];
/** With one each side of the width at which the lab keeps its column. */
const SIZES = [
  ...EXTREMES,
  [640, 360],
  [667, 375],
  ...seeded(between(320, 430), between(553, 932)),
  ...seeded(between(568, 932), between(320, 430)),
];

const PHONE = {
  viewport: { width: 320, height: 568 },
  hasTouch: true,
  isMobile: true,
  before: installLayoutFaults,
};
/** An address with two mistakes puts up two warnings, which stay. */
const WARNINGS = 'level=impossible&camera=somewhere-over-the-rainbow';

const hud = (...names) => names.map((name) => `[data-hud=${name}]`);
const isOver = (game) => game.page.locator('.results').isVisible();

async function runOut(game) {
  for (let seconds = 0; seconds < 600 && !(await isOver(game)); seconds += 5)
    await game.frames(20, 250);
}

const GAMES = {
  grip: {
    query: 'play=cup&rivals=7',
    figures: hud('lap-time', 'position', 'speed'),
    start: (game) => game.autopilot(),
  },
  bumper: { figures: hud('coins', 'health'), start: (game) => game.keys.down('KeyW') },
  newtona: { figures: hud('total-time', 'speed'), start: (game) => game.keys.down('KeyA') },
  lanes: { figures: hud('distance', 'speed'), start: (game) => game.keys.press('KeyD') },
  lab: {
    figures: hud('step', 'acceleration', 'steps', 'plot'),
    async start(game) {
      await game.click('Tuning');
      await game.page.getByLabel('Experiment').selectOption('Aim wrap');
      await game.tune('velocityX', 49);
      await game.tune('velocityY', -22);
      await game.click('Tuning');
    },
  },
};

/** Runs in the page: the faults with the bench, the panel, the notices and a pause each on and off. */
async function faultsOfEachState({ figures, isLive, hasBench }) {
  // The page follows a press in a microtask.
  const press = async (name) =>
    [...document.querySelectorAll('button')]
      .find((button) => (button.ariaLabel ?? button.textContent) === name)
      .click();
  // Buttons in the overlay follow the picture's size through an observer, which is called before this one.
  const laidOut = () =>
    new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body);
    });
  const faults = [];
  const drawers = hasBench ? ['', 'panel', 'bench', 'bench panel'] : ['', 'panel'];
  for (const panel of drawers) {
    if (isLive && document.querySelector('#overlay button')) await laidOut();
    for (const pause of isLive ? ['', 'paused'] : ['']) {
      if (pause) await press('Pause');
      runFrames(1, 0, false);
      for (const notices of ['', 'notices']) {
        document.querySelector('.notices').hidden = !notices;
        const { width, height } = document.querySelector('#stage').getBoundingClientRect();
        const found = layoutFaults(figures);
        if (width < 270 || height < 210) found.push('the picture is too small');
        faults.push(...found.map((fault) => [fault, `${panel} ${pause} ${notices}`]));
      }
      if (pause) await press('Resume');
    }
    await press('Tuning');
    if (hasBench && panel.endsWith('panel')) await press('Bench');
  }
  return faults;
}

/** Runs in the page. */
const faultsInFront = () => layoutFaults().map((fault) => [fault, '']);

/** Gathers each fault once, with the first place in which it was seen. */
function surveyor(page) {
  const faults = {};
  async function survey(scene, sizes, find = faultsInFront, options = undefined) {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      for (const [fault, state] of await page.evaluate(find, options))
        faults[fault] ??= `${width}×${height} ${scene} ${state}`;
    }
  }
  return { faults, survey };
}

test.each(Object.keys(GAMES))('%s fits every phone, whatever is open', async (mode) => {
  const { query = '', figures, start } = GAMES[mode];
  const game = await open(`?mode=${mode}&seed=1&${WARNINGS}&${query}`, PHONE);
  const { page } = game;
  const { faults, survey } = surveyor(page);
  // Resizing is what takes the time, so the bench is opened and closed at each size.
  const surveyScene = (scene, sizes, isLive = false) =>
    survey(scene, sizes, faultsOfEachState, { figures, isLive, hasBench: true });
  // Unpainted, the picture takes the same room, and much less time to resize.
  await page.addStyleTag({ content: '#stage canvas { visibility: hidden }' });
  await page.locator('.thumbs').waitFor();
  expect(await page.getByRole('alert').count()).toBe(2);
  await game.menu('Bench');
  await game.click('Close the bench');
  await surveyScene('driving', SIZES, true);

  await start(game);
  await runOut(game);
  await page.locator('.results:not([inert])').waitFor();
  await surveyScene('result', SIZES);

  await game.click('Watch replay');
  await page.locator('.replay-bar').waitFor();
  await surveyScene('replay', EXTREMES);
  expect(faults).toEqual({});
});

test.each([
  ['a race for two', `?play=race&players=2&${WARNINGS}`, hud('position')],
  ['a first visit', './', hud('lap-time', 'speed')],
])('%s fits every phone', async (_, address, figures) => {
  const { page } = await open(address, PHONE);
  const { faults, survey } = surveyor(page);
  await page.addStyleTag({ content: '#stage canvas { visibility: hidden }' });
  await page.locator('.thumbs').waitFor();
  await survey('driving', EXTREMES, faultsOfEachState, { figures, isLive: true });
  expect(faults).toEqual({});
});

test('the menu, the dialogs, the bench’s tools and the editor fit every phone', async () => {
  const game = await open(`?${WARNINGS}`, PHONE);
  const { page } = game;
  const { faults, survey } = surveyor(page);
  const surveyDialog = async (name) => {
    await page.getByRole('dialog').waitFor();
    for (const summary of await page.locator('dialog summary').all()) await summary.click();
    await survey(name, EXTREMES);
    await game.click('Close');
  };
  await page.addStyleTag({ content: '#stage canvas { visibility: hidden }' });
  await game.replay(BEST_CIRCUIT_LAP);
  await game.click('Menu');
  await survey('Menu', EXTREMES);

  await game.menu('Track editor');
  await page.locator('#editor').waitFor();
  await page
    .locator('#editor')
    .getByLabel('Name', { exact: true })
    .fill('A track with a long name');
  await game.keys.press('Enter');
  for (const tool of ['Select', 'Road']) {
    await game.click(tool);
    await survey(`editor ${tool}`, EXTREMES);
  }
  await game.click('Share');
  await surveyDialog('Share a track');
  await game.click('Leave');

  await game.click('Free play');
  for (const name of ['2 players', 'Race']) await game.click(name);
  await surveyDialog('Free play');
  for (const name of ['Copy link', 'Records', 'Tracks', 'Settings']) {
    await game.menu(name);
    await surveyDialog(name);
  }
  await game.menu('Tracks');
  await game.click('Delete');
  await survey('Tracks, with one deleted', EXTREMES);
  await game.click('Restore…');
  await page.getByRole('button', { name: 'Erase all' }).waitFor();
  await surveyDialog('Deleted things');

  await game.menu('Bench');
  for (const tab of ['Laps', 'Sweep', 'Engineer', 'Setups']) {
    await game.click(tab);
    await survey(tab, EXTREMES);
  }
  expect(faults).toEqual({});
});

test('a result takes no input until it can be seen, nor from a finger that was already down', async () => {
  const game = await open('?play=trial', {
    ...PHONE,
    noMedals: true,
    viewport: { width: 750, height: 342 },
  });
  const { page } = game;
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  // The fade moves only when the test says, so the machine's speed does not matter.
  await page.addStyleTag({ content: '.card.results { animation-play-state: paused !important }' });
  const fadeTo = (share) =>
    page.locator('.results').evaluate((card, share) => {
      const [fade] = card.getAnimations();
      fade.currentTime = share * fade.effect.getComputedTiming().endTime;
      if (share === 1) fade.finish();
    }, share);
  const again = page.getByText('Try again');
  const isTapHeard = async (tap) => {
    await tap();
    await game.frames(1, 0);
    return !(await isOver(game));
  };
  const finish = async () => {
    await game.replay(BEST_CIRCUIT_LAP);
    await game.seconds(1);
  };

  await finish();
  for (const share of [0, 0.5, 0.8, 0.99]) {
    await fadeTo(share);
    const { x, y } = await centreOf(again);
    expect(await isTapHeard(() => page.touchscreen.tap(x, y)), `at ${share}`).toBe(false);
    await again.focus();
    expect(await isTapHeard(() => game.keys.press('Enter')), `at ${share}`).toBe(false);
  }
  const { x, y } = await centreOf(again);
  await game.touch('touchStart', [{ x, y }]);
  await fadeTo(1);
  expect(await isTapHeard(() => game.touch('touchEnd'))).toBe(false);
  expect(await isTapHeard(() => again.tap())).toBe(true);

  // A thumb is on the steering from before the finish, where the button will be.
  await page.setViewportSize({ width: 568, height: 320 });
  const wheel = await page.locator('.thumb-wheel').boundingBox();
  await finish();
  await fadeTo(1);
  const button = await again.boundingBox();
  const shared = { x: button.x + 8, y: Math.max(button.y, wheel.y) + 8 };
  await again.tap();
  await game.touch('touchStart', [shared]);
  await page.locator('.thumb-wheel.held').waitFor();
  await game.drive(BEST_CIRCUIT_LAP);
  await game.seconds(1);
  await fadeTo(1);
  const under = ({ x, y }) => document.elementFromPoint(x, y).textContent;
  expect(await page.evaluate(under, shared)).toBe('Try again');
  expect(await isTapHeard(() => game.touch('touchEnd'))).toBe(false);
});
