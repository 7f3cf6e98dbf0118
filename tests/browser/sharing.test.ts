import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { toFragment } from '../../src/formats/link.ts';
import { redrive } from '../../src/race/redrive.ts';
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
  expect([await game.hud('camera'), await game.hud('setup')]).toEqual(['top', 'Stock']);
  await game.until('best-lap', '5.749');
});

/** Lapped by going round in a circle. */
const ring = {
  name: 'Circuit',
  start: { x: 300, y: 300, heading: -90 },
  checkpoints: [
    { x: 0, y: 0, w: 700, h: 285 },
    { x: 0, y: 315, w: 700, h: 285 },
  ],
  walls: [],
};
const circling = (ticks) => [{ ticks, throttle: 1, steer: 1 }];

test('a shared flying lap is raced after a run-up, against that lap, and a card gives the verdict', async () => {
  const file = { track: ring, inputs: circling(700) };
  const flying = redrive(parseDrive(file)).laps[1].toFixed(3);
  const game = await open(
    toFragment({ kind: 'drive', data: { ...driveToJson(parseDrive(file)), featuredLap: 2 } }),
  );
  expect(await fact(game, 'time')).toBe(flying);
  await game.click('Race its ghost');
  expect(await game.hud('challenge')).toContain(`${flying} on Circuit (custom)`);
  await game.replay(circling(400));
  expect([await game.hud('lap'), await game.hud('ghost-gap')]).toEqual(['2/2', '±0.00']);
  await game.page.getByText(`Ghost ${flying}`).waitFor();
  await game.replay(circling(300));
  expect(await game.hud('results')).toContain(`${flying}Circuit customA dead heat.`);
});

test('a look-alike track is marked on its card and in the HUD, however long its name', async () => {
  const link = await readFile(
    new URL('../cases/links/look-alike.link.txt', import.meta.url),
    'utf8',
  );
  const game = await open();
  const badge = game.page.locator('#hud .badge.custom');
  expect(await badge.isVisible()).toBe(false);
  await game.page.evaluate((hash) => location.assign(hash), link.trim());
  const card = game.page.getByRole('dialog');
  await card.getByRole('img', { name: 'Map of the track' }).waitFor();
  expect(await card.textContent()).toContain('1.853Circuit custom');
  await game.click('Race its ghost');
  expect([await game.hud('track'), await badge.isVisible()]).toEqual(['Circuit', true]);

  const name = `Circuit${'\u2003'.repeat(190)}.`;
  await game.openFile('long.json', JSON.stringify({ ...ring, name }));
  await game.until('track', name);
  const [mark, hud] = [await badge.boundingBox(), await game.page.locator('#hud').boundingBox()];
  expect(mark.x + mark.width).toBeLessThanOrEqual(hud.x + hud.width);
});

test('Copy link begins its write within the click, and leaves the clipboard alone with nothing to share', async () => {
  const game = await open('', {
    permissions: ['clipboard-read', 'clipboard-write'],
    // WebKit's rule.
    before: () => {
      const write = navigator.clipboard.write.bind(navigator.clipboard);
      let isInClick = false;
      addEventListener(
        'click',
        () => {
          isInClick = true;
        },
        true,
      );
      addEventListener('click', () => {
        isInClick = false;
      });
      navigator.clipboard.write = (items) =>
        isInClick ? write(items) : Promise.reject(new Error('Late'));
      window.writeText = navigator.clipboard.writeText.bind(navigator.clipboard);
      navigator.clipboard.writeText = () => Promise.reject(new Error('Late'));
    },
  });
  const clipboard = () => game.page.evaluate(() => navigator.clipboard.readText());
  await game.page.evaluate(() => writeText('Mine'));
  await game.menu('Copy link');
  await game.page.getByText('Drive first').waitFor();
  expect(await clipboard()).toBe('Mine');
  await game.hold('KeyW', 0.5);
  await game.menu('Copy link');
  await game.page.getByText('Link copied').waitFor();
  expect(await clipboard()).toBe(await game.page.getByLabel('Link', { exact: true }).inputValue());
});
