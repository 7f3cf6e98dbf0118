import { expect, test } from 'vitest';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();

test('it opens in the car on the circuit, and a held key drives it in real time', async () => {
  const game = await open('', { realTime: true, viewport: { width: 480, height: 360 } });
  await expect.poll(() => game.hud('lap-time')).toBe('0.000');
  expect(await game.hud('track')).toBe('Circuit');
  expect(await game.hud('camera')).toBe('chase');
  await game.keys.down('ArrowUp');
  await expect.poll(() => game.number('lap-time')).toBeGreaterThan(0.3);
});

test('a whole lap by keys shows in the HUD, and the next run is split against it', async () => {
  const game = await open();
  await game.seconds(2);
  expect(await game.hud('lap-time')).toBe('0.000');
  await game.drive(BEST_CIRCUIT_LAP);
  expect(await game.hud('lap')).toBe('2');
  expect(await game.hud('checkpoint')).toBe('0/4');
  expect(await game.hud('last-lap')).toBe('5.749');
  expect(await game.hud('best-lap')).toBe('5.749');
  expect(await game.hud('notice')).toBe('');

  await game.press('KeyR');
  expect([await game.hud('lap'), await game.hud('speed'), await game.hud('best-lap')]).toEqual([
    '1',
    '0',
    '5.749',
  ]);
  await game.drive([
    { ticks: 1, steer: 1 },
    { ticks: 1, steer: -1 },
    { ticks: 58 },
    ...BEST_CIRCUIT_LAP.slice(0, 170),
  ]);
  expect(await game.hud('splits')).toContain('Gate 1+0.500');

  await game.press('Digit2');
  const shown = await Promise.all(
    ['track', 'speed', 'checkpoint', 'lap-time', 'best-lap'].map((name) => game.hud(name)),
  );
  expect(shown).toEqual(['Sprint', '0', '0/3', '0.000', '–']);
});

test('running wide of a gate is told at once, the pointer turns back, and recovery clears it', async () => {
  const game = await open('?track=sprint&camera=top');
  await game.drive([
    { ticks: 3, steer: 1 },
    { ticks: 290, throttle: 1 },
  ]);
  expect(await game.hud('notice')).toBe('');
  await game.drive([{ ticks: 32, throttle: 1 }]);
  expect(await game.hud('notice')).toContain('Missed gate 1, on your left');
  await game.seconds(0.5);
  const bearing = await game.page
    .locator('[data-hud=pointer] i')
    .evaluate((arrow) => Number.parseFloat(arrow.style.rotate));
  expect(Math.sin(bearing)).toBeLessThan(-0.5);
  await game.press('Backspace');
  await game.seconds(0.5);
  expect([await game.hud('notice'), await game.hud('speed'), await game.hud('checkpoint')]).toEqual(
    ['', '0', '0/3'],
  );
});

test('a second of throttle gives one speed at any frame rate, and a stall costs no time', async () => {
  const game = await open();
  const results = [];
  for (const rate of [30, 60, 144, 240]) {
    await game.press('KeyR');
    await game.keys.down('KeyW');
    await game.frames(rate, 1000 / rate);
    await game.keys.up('KeyW');
    results.push(`${await game.hud('lap-time')} ${await game.hud('speed')}`);
  }
  expect(results).toEqual(Array(4).fill('1.000 181'));
  await game.frames(1, 5000);
  expect(await game.number('lap-time')).toBeLessThan(1.02);
});

test('a track file opens with its name as text, and a bad one leaves the drive alone', async () => {
  const game = await open();
  const name = '<img src=x onerror=alert(1)>';
  const checkpoints = [
    { x: 500, y: 100, w: 30, h: 90 },
    { x: 100, y: 100, w: 30, h: 90 },
  ];
  await game.openFile('mine.json', `\ufeff${JSON.stringify({ name, checkpoints, walls: [] })}\r\n`);
  await expect.poll(() => game.hud('track')).toBe(name);
  await game.openFile(
    'bad.json',
    JSON.stringify({ checkpoints, walls: [{ x: 0, y: 0, w: -1, h: 5 }] }),
  );
  await game.page.getByText('bad.json: walls[0].w: must be positive').waitFor();
  await game.hold('KeyW', 2.5);
  expect([await game.hud('track'), await game.hud('checkpoint')]).toEqual([name, '1/2']);
});
