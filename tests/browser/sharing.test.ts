import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { toFragment } from '../../src/formats/link.ts';
import { redrive } from '../../src/play/redrive.ts';
import { BEST_CIRCUIT_LAP, useGame } from './harness.ts';

const open = useGame();
const fact = (game, name) => game.page.locator(`[data-drive=${name}]`).textContent();
const fragmentOf = (file) => toFragment({ kind: 'drive', data: driveToJson(parseDrive(file)) });

test('a lap’s link gives the same time and hash in a fresh profile, to watch or to race', async () => {
  const author = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await author.replay([...BEST_CIRCUIT_LAP, { ticks: 50, throttle: 1 }]);
  await author.menu('Copy link');
  await author.page.getByText('Link copied').waitFor();
  const link = await author.page.evaluate(() => navigator.clipboard.readText());
  const { hash } = redrive(parseDrive({ inputs: BEST_CIRCUIT_LAP }));
  expect([await fact(author, 'time'), await fact(author, 'hash')]).toEqual(['5.749', hash]);
  const file = await author.download(() => author.click('Save file'));
  expect(redrive(parseDrive(JSON.parse(file))).hash).toBe(hash);

  const friend = await open(link, {
    before: () => localStorage.setItem('slipline.tuning.grip', '{"engine":300}'),
  });
  expect([await fact(friend, 'time'), await fact(friend, 'hash')]).toEqual(['5.749', hash]);
  await friend.click('Watch');
  await friend.seconds(2);
  expect([await friend.hud('lap-time'), await friend.hud('setup')]).toEqual(['2.000', 'Stock']);
  await friend.press('Period');
  await friend.seconds(1);
  expect(await friend.hud('lap-time')).toBe('2.008');
  await friend.page.getByLabel('Seek').fill('600');
  await friend.page.getByLabel('Speed', { exact: true }).selectOption('0.25×');
  await friend.click('Play');
  await friend.seconds(1);
  expect([await friend.hud('lap-time'), await friend.hud('checkpoint')]).toEqual(['5.250', '3/4']);

  await friend.page.goto(link);
  await friend.click('Race its ghost');
  await friend.replay([
    { ticks: 1, steer: 1 },
    { ticks: 1, steer: -1 },
    { ticks: 28 },
    ...BEST_CIRCUIT_LAP.slice(0, 200),
  ]);
  expect([await friend.hud('setup'), await friend.hud('ghost-gap')]).toEqual(['Stock', '+0.25']);
  await friend.click('Leave');
  expect(await friend.slider('engine').locator('input').inputValue()).toBe('300');
  await friend.menu('Records');
  await friend.page.getByText('None yet').waitFor();
});

test('a bad link is explained, and the game still starts', async () => {
  const sound = fragmentOf({ inputs: BEST_CIRCUIT_LAP });
  const game = await open(sound.slice(0, -20));
  await game.page.getByText('cut off').waitFor();
  const links = {
    'claims 5.000 s, but the drive takes 5.749 s': fragmentOf({
      inputs: BEST_CIRCUIT_LAP,
      claim: { laps: [5] },
    }),
    'larger than the limit': toFragment({ kind: 'drive', data: { padding: ' '.repeat(6e6) } }),
  };
  for (const [message, fragment] of Object.entries(links)) {
    await game.page.evaluate((hash) => location.assign(hash), fragment);
    await game.page.getByText(message).waitFor();
  }
  await game.hold('KeyW', 1);
  expect(await game.hud('speed')).toBe('181');
});

test('the stored samples of every format open', async () => {
  const sample = (name) => readFile(new URL(`../samples/${name}`, import.meta.url), 'utf8');
  const game = await open((await sample('lap.link.txt')).trim());
  expect(await fact(game, 'time')).toBe('5.749');
  await game.openFile('race.json', await sample('race.drive.json'));
  await game.page.getByText('other cars on the track').waitFor();
  await game.openFile('backup.json', await sample('everything.backup.json'));
  await game.page.getByText('Import finished').waitFor();
  expect(await game.page.locator('.facts').textContent()).toMatch(/Yours kept0Refused0$/);
  await game.click('Close');
  expect([await game.hud('camera'), await game.hud('setup')]).toEqual(['top', 'Tuned: 1 changed']);
  await game.click('Reset to stock');
  await game.until('best-lap', '5.749');
});
