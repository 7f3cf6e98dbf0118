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

/** Runs in the page. Nothing else in the scene has exactly the pointer's yellow. */
function pointerPixels() {
  runFrames(1, 0, true);
  const canvas = document.querySelector('#stage canvas');
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  pen.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return pixels.filter((pixel) => pixel === 0xff33c9ff).length;
}

test('running wide of a gate is told at once, the pointer shows, and recovery clears it', async () => {
  const game = await open('?track=sprint&camera=top');
  await game.drive([
    { ticks: 3, steer: 1 },
    { ticks: 290, throttle: 1 },
  ]);
  expect(await game.hud('notice')).toBe('');
  await game.drive([{ ticks: 32, throttle: 1 }]);
  expect(await game.hud('notice')).toContain('Missed gate 1, on your left');
  await game.seconds(0.5);
  expect(await game.page.evaluate(pointerPixels)).toBeGreaterThan(30);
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

test('the column is written 15 times a second in play, and at once in a pause', async () => {
  const game = await open();
  await game.keys.down('KeyW');
  const times = await game.page.evaluate(() =>
    Array.from({ length: 60 }, () => {
      runFrames(1, 1000 / 60, false);
      return document.querySelector('[data-hud=lap-time]').textContent;
    }),
  );
  expect(new Set(times.slice(3)).size).toBe(15);
  await game.seconds(1 / 30);
  await game.keys.press('KeyP');
  await game.frames(1);
  expect(await game.page.locator('[data-hud=lap-time]').textContent()).toBe('1.033');
});
