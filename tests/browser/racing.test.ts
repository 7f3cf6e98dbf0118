import { expect, test } from 'vitest';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();

test('a time trial is chosen, ends in a result and is retried by key', async () => {
  const game = await open();
  await game.choose('Time trial');
  await game.replay(BEST_CIRCUIT_LAP);
  await game.seconds(3);
  expect(await game.hud('results')).toContain('New best!5.749');
  expect([await game.hud('lap'), await game.hud('lap-time')]).toEqual(['1/1', '5.749']);
  await game.press('KeyR');
  expect([await game.hasResult(), await game.hud('lap-time')]).toEqual([false, '0.000']);
});

test('a race counts down, ranks every car alike on every screen, and replays from any car', async () => {
  const game = await open('?rivals=7&level=hard&seed=1');
  await game.autopilot();
  await game.until('countdown', '2');
  expect([await game.hud('position'), await game.hud('lap-time')]).toEqual(['8/8', '0.000']);
  await game.seconds(45);
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);
  const results = game.page.getByRole('table', { name: 'Race' });
  await expect.poll(() => results.textContent()).not.toContain('Not in yet');
  const order = await results.locator('td:nth-child(2)').allTextContents();
  expect(await game.page.locator('.standings span:nth-child(3)').allTextContents()).toEqual(order);
  expect(await game.hud('position')).toBe(`${order.indexOf('Player') + 1}/8`);

  await game.click('Watch replay');
  await game.page.locator('.replay-bar').getByLabel('Car', { exact: true }).selectOption(order[2]);
  await game.page.getByLabel('Seek').press('End');
  await game.frames(1);
  expect(await game.hud('position')).toBe('3/8');
  await game.click('Leave replay');
  await game.click('Race again');
  await game.frames(1);
  expect([await game.hud('countdown'), await game.hud('lap')]).toEqual(['3', '1/3']);
});

test('two players share the keyboard, with a pane each in chase and one picture from above', async () => {
  const game = await open('?track=sprint');
  await game.choose('2 players');
  await game.hold('KeyW', 0.5);
  expect([(await game.number('speed', 0)) > 90, await game.number('speed', 1)]).toEqual([true, 0]);
  await game.hold('ArrowDown', 0.5);
  expect(await game.number('speed', 1)).toBeGreaterThan(40);
  const panes = async () =>
    new Set(
      await game.page.locator('.pane').evaluateAll((all) => all.map((pane) => pane.style.cssText)),
    ).size;
  expect(await panes()).toBe(2);
  await game.press('KeyC');
  expect(await panes()).toBe(1);
});

test('a free drive of a stage ends in a result, and R runs it again', async () => {
  const game = await open();
  const road = { closed: false, points: [300, 900].map((x) => ({ x, y: 200 })) };
  await game.openFile('stage.json', JSON.stringify({ format: 2, name: 'Dash', roads: [road] }));
  await game.until('track', 'Dash');
  // The name shows before the road's look has come, and no time passes until then.
  await game.keys.down('ArrowUp');
  await expect.poll(() => game.seconds(1).then(game.hasResult)).toBe(true);
  await game.keys.up('ArrowUp');
  expect(await game.hud('results')).toContain('New best!');
  expect(await game.hud('notice')).toBe('');
  await game.press('KeyR');
  expect([await game.hasResult(), await game.hud('lap-time')]).toEqual([false, '0.000']);
});
