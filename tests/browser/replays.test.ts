import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import firstLap from '../../assets/first-lap.json';
import { inputsOf } from './career-goes.ts';
import { useGame } from './harness.ts';

const open = useGame();

test('a lap against a named ghost is compared, replayed from the trackside and saved as a picture', async () => {
  const game = await open('./', { viewport: { width: 1000, height: 420 } });
  const { page } = game;
  await game.replay(inputsOf(firstLap.runs.map(([command, ticks]) => ({ command, ticks }))));
  expect(await game.hud('ghosts')).toBe(`1Rookie${await game.hud('lap-time')}2You±0.000`);
  expect(await game.hud('ghost-gains')).toContain('You and Rookie are level at every gate.');

  await game.click('Watch replay');
  await game.click('Pause');
  const seek = async (tick) => {
    await page.getByLabel('Seek').fill(String(tick));
    await game.frames(1);
  };
  await seek(510);
  const cameras = [];
  for (let press = 0; press < 4; press++) {
    if (press > 0) await game.press('KeyC');
    cameras.push(await game.hud('camera'));
  }
  expect(cameras).toEqual(['trackside', 'chase', 'top', 'trackside']);

  const canvasWidth = () => page.locator('#stage canvas').evaluate(({ width }) => width);
  const usual = await canvasWidth();
  await page.keyboard.press('KeyS');
  await expect.poll(canvasWidth).toBeGreaterThan(usual);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(() => runFrames(1, 0, true)),
  ]);
  const png = await readFile(await file.path());
  expect([file.suggestedFilename(), png.readUInt32BE(16)]).toEqual(['paddock-4.250.png', 2560]);
  // A picture of one colour packs into a tenth of this.
  expect(png.length).toBeGreaterThan(400_000);

  await game.click('Leave replay');
  expect([await game.hud('camera'), await canvasWidth()]).toEqual(['chase', usual]);
});
