import { expect, test } from 'vitest';
import { gt } from '../../src/games/grip/rules/two-axle-cars.ts';
import { command } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { auditor } from './auditor.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();
const answer = (game) => game.page.locator('[data-bench=answer]').textContent();
const shownValue = (game, key) => game.slider(key).locator('input').inputValue();

test('a change of grip gets its answer, and the saved setup is there after a reload', async () => {
  const game = await open();
  expect(game.page.workers()).toEqual([]);
  await game.menu('Bench');
  await expect.poll(() => answer(game)).toMatch(/^Best lap found 5\.\d\d s\. Move a slider/);
  await game.tune('gripRate', 7);
  await expect
    .poll(() => answer(game))
    .toMatch(/^Best lap found 5\.\d\d s, 0\.[23]\d s faster than stock, gained most between/);
  await game.hold('KeyW', 1);
  expect(await game.hud('speed')).toBe('181');
  expect(await game.page.locator('[data-figure=topSpeed]').textContent()).toBe('548');

  await game.click('Setups');
  await game.page.getByLabel('Setup name').fill('<b>Sticky</b>');
  await game.keys.press('Enter');
  await game.page.getByRole('button', { name: '<b>Sticky</b>' }).waitFor();
  await game.click('Reset to stock');
  await game.tune('wallBounce', 0.5);
  await expect.poll(() => answer(game)).toContain('no measurable change');
  await game.menu('Bench');
  await expect.poll(() => game.page.workers()).toEqual([]);

  await game.reload();
  await game.menu('Bench');
  await game.click('Setups');
  await game.click('<b>Sticky</b>');
  expect([await shownValue(game, 'gripRate'), await shownValue(game, 'wallBounce')]).toEqual([
    '7',
    '0',
  ]);
  await game.click('Delete');
  await game.click('Undo');
  await game.page.getByRole('listitem').getByRole('button', { name: 'Share' }).click();
  const friend = await open(await game.page.getByLabel('Link', { exact: true }).inputValue());
  expect(await friend.page.getByRole('table').textContent()).toContain('Grip57');
  expect(await shownValue(friend, 'gripRate')).toBe('5');
  await friend.click('Use it');
  expect(await shownValue(friend, 'gripRate')).toBe('7');
});

test('one key undoes a change and one swaps A and B, which both survive a reload', async () => {
  const game = await open();
  await game.tune('engine', 300);
  await game.tune('drag', 1);
  await game.press('KeyU');
  expect([await shownValue(game, 'engine'), await shownValue(game, 'drag')]).toEqual([
    '300',
    '0.4',
  ]);
  await game.press('KeyX');
  expect(await game.hud('setup')).toBe('Stock');
  await game.reload();
  await game.press('KeyX');
  expect(await shownValue(game, 'engine')).toBe('300');
});

test('two laps are charted with a cursor on the track, exported, and a swept point applies', async () => {
  const game = await open('?camera=top');
  await game.replay(BEST_CIRCUIT_LAP);
  await game.press('KeyP');
  await game.menu('Bench');
  await game.click('Laps');
  await game.page.getByLabel('The second lap').selectOption('Best standing');
  await game.frames(2);
  expect(await game.page.locator('[data-lap=first]').textContent()).toBe('5.749 standing');
  await game.page.locator('.u-over').first().hover();
  const drawn = () => game.frames(1).then(() => game.page.evaluate(() => probe.drawCalls));
  await expect.poll(drawn).toBeGreaterThan(0);
  expect(await game.page.locator('.charts figcaption').first().textContent()).toMatch(
    /^Speed \(u\/s\)(\d{3})\1$/,
  );
  const csv = await game.download(() => game.click('Export CSV'));
  expect(csv.trimEnd().split('\n')).toHaveLength(691);

  await game.click('Sweep');
  await game.page.getByLabel('To', { exact: true }).fill('8');
  await game.page.getByLabel('Values').fill('2');
  await game.keys.press('Enter');
  await game.page.getByRole('button', { name: /^8: 5\./ }).waitFor();
  const plot = game.page.locator('.u-over');
  await plot.click({ position: { x: (await plot.boundingBox()).width - 5, y: 20 } });
  expect(await shownValue(game, 'gripRate')).toBe('8');
});

test('a time trial has medals, and the racing line is an aid of its own', async () => {
  const game = await open('?play=trial');
  const calls = () => game.frames(1).then(() => game.page.evaluate(() => probe.drawCalls));
  const without = await calls();
  await game.page.getByLabel('Racing line').check();
  await expect.poll(calls).toBe(without + 1);
  expect(await game.number('medal')).toBeGreaterThan(10);
  await game.replay(BEST_CIRCUIT_LAP);
  expect(await game.page.locator('.medals').getAttribute('data-medal')).toBe('top');
});

test('a sweep and the laps follow the setup, and a sweep can be cancelled', async () => {
  const game = await open('?play=trial');
  const lap = (side) =>
    game.frames(1).then(() => game.page.locator(`[data-lap=${side}]`).textContent());
  const points = () => game.page.locator('.points button').allTextContents();
  await game.replay(BEST_CIRCUIT_LAP);
  await game.menu('Bench');
  await game.click('Laps');
  await expect.poll(() => lap('second')).toMatch(/^5\.\d+ standing$/);
  await game.page.getByLabel('The second lap').selectOption('Best standing');
  await expect.poll(() => lap('second')).toBe('5.749 standing');
  await game.tune('drag', 0.5);
  await expect.poll(() => lap('first')).toBe('5.749 standing, other setup');
  expect(await lap('second')).toBe('none yet');

  await game.click('Sweep');
  await game.page.getByLabel('Values').fill('2');
  await game.keys.press('Enter');
  await game.click('Live');
  await game.click('Sweep');
  await expect.poll(async () => (await points())[1]).toMatch(/^7: 5\./);
  await game.tune('engine', 500);
  expect((await points())[1]).toMatch(/^7: (…|[34]\.)/);
  await expect.poll(async () => (await points())[1]).toMatch(/^7: [34]\./);
  await game.page.getByLabel('Values').fill('15');
  await game.keys.press('Enter');
  await game.click('Cancel');
  expect((await points()).join()).toMatch(/^(?:[\d.]+: (?:stopped|[\d.]+),?){15}$/);
});

test('where there is no way round, the sweep and the laps say so', async () => {
  const game = await open();
  const track = {
    name: 'Walled off',
    size: { w: 300, h: 200 },
    start: { x: 50, y: 100, heading: 0 },
    checkpoints: [250, 80].map((x) => ({ x, y: 0, w: 20, h: 200 })),
    walls: [{ x: 140, y: 0, w: 20, h: 200 }],
  };
  await game.openFile('walled.track.json', JSON.stringify(track));
  await expect.poll(() => game.hud('track')).toContain('Walled off');
  await game.menu('Bench');
  await game.click('Sweep');
  await game.page.getByLabel('Values').fill('2');
  await game.keys.press('Enter');
  await expect
    .poll(() => game.page.locator('.points button').allTextContents())
    .toEqual(['3: no lap', '7: no lap']);
  await game.click('Laps');
  await expect.poll(() => game.page.locator('[data-lap=second]').textContent()).toBe('no lap');
});

/** Runs in the page. The searches have tests of their own, so here the test answers for the worker. */
function holdSearches() {
  window.searches = {};
  Worker.prototype.postMessage = function ({ id, job }) {
    window.searches[job] = (done, value) => this.onmessage({ data: { id, done, value } });
  };
}

test('the GT shows its axles and its balance, and takes the engineer’s setup in one step', async () => {
  const game = await open('?car=gt', { before: holdSearches });
  const { page } = game;
  const audit = await auditor(game);
  const axle = (mark) => page.locator(`[data-axle="${mark}"]`).textContent();
  const headline = () => page.locator('[data-bench=engineer]').textContent();
  const reply = (job, ...message) =>
    page.evaluate(([name, all]) => window.searches[name](...all), [job, message]);
  const stock = stockTuning(gt.parameters);
  const tape = { commands: [command(0, 1, 0), command(-1, 1, 0)], ends: [100, 180] };
  const lap = { time: 1.5, tape, splits: [0.5, 0.8, 1.2, 1.5] };
  const changes = [
    { key: 'wing', from: stock.wing, to: 1, fromGate: 1, toGate: 2, text: 'More wing' },
    { key: 'gearing', from: stock.gearing, to: 0.8, fromGate: 2, toGate: 3, text: 'Short gears' },
  ];
  const tuning = { ...stock, wing: 1, gearing: 0.8 };

  await game.click('Ask the engineer');
  await game.click('Cancel');
  expect(await headline()).toBe('Which GT setup is fastest on Circuit?');
  await game.click('Find the best setup');
  await reply('engineer', false, { share: 0.5, doing: 'Trying wing' });
  await page.getByRole('progressbar', { name: 'Trying wing' }).waitFor();

  await game.click('Live');
  expect(await axle('front load')).toBe(`${Math.round(100 * gt.chassis.frontWeight)}%`);
  await game.keys.down('KeyW');
  await game.seconds(0.7);
  await game.hold('KeyA', 0.3);
  await game.keys.up('KeyW');
  expect(await axle('balance')).toMatch(/^Understeer \d+°$/);
  await page.locator('[data-figure=fastCornering]').waitFor();
  await audit('Live');

  await reply('engineer', true, { tuning, best: lap, stock: lap, changes, summary: 'Faster.' });
  await game.click('Laps');
  await reply('compare', true, { share: 1, tuned: lap });
  await game.frames(1, 0);
  await page.locator('.lap-map .understeer').first().waitFor();
  await audit('Laps');

  await game.click('Engineer');
  const gates = () => page.locator('.lap-map text').allTextContents();
  await expect.poll(gates).toEqual(['1', '2']);
  await page.getByRole('button', { name: 'Short gears' }).focus();
  await expect.poll(gates).toEqual(['2', '3']);
  await audit('Engineer');
  const values = async () => [await shownValue(game, 'wing'), await shownValue(game, 'gearing')];
  await game.click('Race its lap');
  await game.click('Put it on the car');
  await game.click('Save it');
  expect([await headline(), await values()]).toEqual(['Faster.', ['1', '0.8']]);
  await game.press('KeyU');
  expect(await values()).toEqual([stock.wing, stock.gearing].map(String));
  await game.click('Setups');
  await page.getByRole('button', { name: 'For Circuit' }).waitFor();

  await game.click('Engineer');
  await game.choose('Classic car');
  await game.click('Drive the GT');
  expect(await headline()).toBe('Which GT setup is fastest on Circuit?');
});
