import { expect, test } from 'vitest';
import { testTrack } from '../support/drives.ts';
import { useGame } from './harness.ts';

const open = useGame();

async function openNewtona() {
  const game = await open('?mode=newtona', { viewport: { width: 1280, height: 720 } });
  await game.until('total-time', '0.000');
  return game;
}

test('the number pad pushes, a wall ends the go, and R starts another', async () => {
  const game = await openNewtona();
  const read = (...names) => Promise.all(names.map((name) => game.hud(name)));
  await game.hold('Space', 0.2);
  expect(await game.hud('total-time')).toBe('0.000');
  await game.hold('Numpad7', 0.25);
  expect(await read('vx', 'vy', 'speed', 'track')).toEqual(['-30', '-30', '42', 'Oval']);
  await game.hold('Numpad2', 0.25);
  await game.hold('KeyA', 0.75);
  await game.seconds(1.5);
  expect(await read('vx', 'vy')).toEqual(['-120', '0']);
  expect(await game.hud('notice')).toContain('Wrong way');
  expect(await game.page.evaluate(() => probe.drawCalls)).toBeLessThanOrEqual(15);

  await game.seconds(1.5);
  expect(await game.hud('results')).toContain('CrashedLap 1 of 10You hit the wall at 120 u/s');
  const times = await read('total-time', 'lap-time');
  await game.seconds(0.5);
  expect(await read('total-time', 'lap-time')).toEqual(times);
  await game.press('KeyR');
  expect(await read('total-time', 'x', 'y')).toEqual(['0.000', '420', '510']);
  expect(await game.hasResult()).toBe(false);
});

test('ten laps of the player’s own track end in a record', async () => {
  const game = await openNewtona();
  const checkpoints = [105, 82].map((x) => ({ x, y: 280, w: 20, h: 40 }));
  await game.openFile('shuttle.json', JSON.stringify(testTrack({ name: 'Shuttle', checkpoints })));
  await game.until('track', 'Shuttle');
  await game.hold('ArrowRight', 0.25);
  for (let lap = 0; lap < 10; lap++) {
    await game.hold('ArrowLeft', 0.5);
    await game.hold('ArrowRight', 0.5);
  }
  expect(await game.hud('results')).toMatch(/^All 10 laps flown9\.\d{3}Shuttle customNew record!/);
  expect([await game.hud('lap'), await game.hud('last-lap')]).toEqual(['10/10', '1.000']);
});

test('two players have their own keys, and one flies on when the other crashes', async () => {
  const game = await openNewtona();
  await game.choose('2 players');
  await game.hold('Numpad3', 1.5);
  expect([await game.hud('notice', 0), await game.hud('notice', 1)]).toEqual(['', 'Crashed']);
  expect([await game.hasResult(), await game.hud('x', 0)]).toEqual([false, '420']);
  await game.hold('KeyW', 1.5);
  expect(await game.hud('results')).toContain('Both crashed');
});
