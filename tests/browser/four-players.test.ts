import { expect, test } from 'vitest';
import { auditor } from './auditor.ts';
import { fakeGamepads, plugIn } from './gamepads.ts';
import { useGame } from './harness.ts';

const open = useGame();

test('two gamepads and two sets of keys join, build a cup, and each drive their own car', async () => {
  const game = await open('?track=sprint&play=race&rivals=0', { before: fakeGamepads });
  const { page } = game;
  const audit = await auditor(game);
  const pads = [await plugIn(game, 0), await plugIn(game, 1)];
  await game.click('Free play');
  await game.click('Join…');
  await page.getByText('Nobody has joined yet').waitFor();
  await game.frames(1, 0);
  await game.press('KeyW');
  await pads[1].press('A', 'right');
  await game.press('KeyI');
  await game.press('KeyQ');
  await pads[0].press('RT');
  await game.press('ArrowUp');
  await game.press('ArrowLeft');
  const texts = (selector) => page.locator(selector).allTextContents();
  expect(await texts('[data-hud=seat] h3 + p')).toEqual(['Gamepad 2', 'IJKL', 'Gamepad 1', '↑←↓→']);
  await audit('joining');

  await game.click('Build a cup');
  for (const name of ['Add Circuit', 'Add Sprint', 'More laps in round 2', 'Move up round 2'])
    await game.click(name);
  await audit('the cup builder');
  await game.click('Start cup');
  const speeds = async () => {
    await game.frames(1, 0);
    return (await texts('.plate [data-hud=speed]')).map(Number);
  };
  const moving = async () => (await speeds()).map((speed) => speed > 0);
  await game.seconds(3.1);
  expect([await game.hud('track'), await game.hud('lap', 3)]).toEqual(['Sprint', '1/4']);
  expect((await texts('[data-hud=standings] .car-kind')).join()).toBe(
    ' · GT, · Classic, · Classic, · Drift',
  );
  await game.keys.down('KeyI');
  await pads[1].hold('RT', 1);
  await game.seconds(0.2);
  expect(await moving()).toEqual([true, true, false, false]);
  await audit('the grid');

  await pads[0].unplug();
  const paused = await speeds();
  await game.press('KeyJ');
  await game.seconds(0.2);
  expect(await speeds()).toEqual(paused);
  await (await plugIn(game, 0)).press('Start');
  await pads[0].hold('RT', 1);
  await game.seconds(0.2);
  expect(await moving()).toEqual([true, true, true, false]);

  await game.keys.up('KeyI');
  await game.reload();
  await game.seconds(3.1);
  await game.hold('ArrowDown', 0.3);
  expect([await game.hud('track'), await moving()]).toEqual([
    'Sprint',
    [false, false, false, true],
  ]);
});
