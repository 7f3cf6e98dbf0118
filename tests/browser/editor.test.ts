import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { useGame } from './harness.ts';
import { editorOf, newTrack, stored, trackNames } from './making.ts';

const open = useGame();
const EVIL = '<img src=x onerror=alert(1)>';

test('a track drawn with the pointer is proved, and its link is driven in a fresh profile', async () => {
  const maker = await open();
  const editor = await newTrack(maker);
  await editor.drag([200, 500], [580, 500], [580, 100], [120, 100], [120, 500], [190, 500]);
  await editor.type('Name', EVIL);
  await expect.poll(editor.status).toMatch(/^✓ Proved drivable\. Best lap found \d+\.\d{3} s$/);
  const link = await editor.link();
  await maker.press('KeyT');
  expect(await maker.hud('track')).toBe(EVIL);
  await maker.press('Digit1');
  await maker.press('Digit4');
  await maker.until('track', EVIL);
  await maker.press('KeyT');
  await maker.click('Undo');
  expect(await editor.field('Name').inputValue()).toBe('My track');

  const friend = await open(link);
  await friend.until('track', EVIL);
  expect(await friend.page.locator('img').count()).toBe(0);
  await friend.hold('KeyW', 0.5);
  expect(await friend.number('speed')).toBeGreaterThan(90);
  await friend.page.getByLabel('Autopilot').check();
  await friend.until('track', EVIL);
  await expect.poll(() => friend.seconds(5).then(() => friend.number('lap'))).toBeGreaterThan(1);
});

test('a road is clicked out, reshaped and traced, and keeps its points and angles when driven', async () => {
  const game = await open();
  const { page } = game;
  const editor = await newTrack(game);
  for (const place of [
    [350, 100],
    [580, 300],
    [350, 500],
    [120, 300],
    [350, 100],
  ])
    await editor.drag(place);
  await editor.drag([580, 300], [560, 280]);
  await game.press('v');
  await editor.drag([690, 220], [300, 590]);
  await editor.type('Width', 70);
  await editor.field('Left side').selectOption('Grass');
  await editor.type('Run-off depth', 20);
  await editor.drag([350, 500]);
  await game.click('Start here');
  await game.click('Reverse');
  await game.click('Place gates by hand');
  await game.click('Use automatic gates');
  await game.click('Wall');
  await editor.drag([300, 290], [400, 310]);
  await game.press('r');

  const picked = page.waitForEvent('filechooser');
  await game.click('Trace a picture…');
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="6"><path d="M0 0H7V6H0" fill="red"/></svg>';
  await (await picked).setFiles({
    name: 'a.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(svg),
  });
  await game.click('Move and scale it');
  await editor.drag([700, 600], [350, 300]);
  await editor.drag([100, 100], [300, 200]);
  const placed = ['Picture X', 'Picture width'].map((label) => editor.field(label).inputValue());
  expect(await Promise.all(placed)).toEqual(['200', '350']);
  const redInMiddle = (map) =>
    map.getContext('2d').getImageData(map.width / 2, map.height / 2 + 40, 1, 1).data[0];
  expect(await page.locator('.map canvas').evaluate(redInMiddle)).toBeGreaterThan(120);

  await game.press('KeyT');
  await game.until('track', 'My track');
  await game.press('KeyT');
  await game.click('Share');
  const file = await game.download(() => game.click('Save file'));
  expect(file).toContain('\n        {"x":560,"y":280,"width":70},\n');
  const { roads, walls, checkpoints } = JSON.parse(file);
  expect([walls, checkpoints]).toEqual([[{ x: 300, y: 290, w: 100, h: 20, angle: 5 }], undefined]);
  const points = [
    { x: 350, y: 500, width: 70, right: 'grass', runOff: 20 },
    { x: 560, y: 280, width: 70 },
    { x: 350, y: 100, width: 90 },
    { x: 120, y: 300, width: 90, right: 'grass', runOff: 20 },
  ];
  expect(roads).toEqual([{ closed: true, points }]);
});

test('keys alone make a stage that can be driven', async () => {
  const game = await open();
  const editor = await newTrack(game);
  for (const key of [
    'Enter',
    'Enter',
    'Shift+ArrowDown',
    'Enter',
    'Enter',
    'Delete',
    'n',
    'ArrowUp',
  ])
    await game.keys.press(key);
  const [{ closed, points }] = (await editor.draft()).roads;
  expect([closed, points.length, points[1].y - points[0].y]).toEqual([false, 3, 60]);
  await game.press('KeyT');
  await game.until('track', 'My track');
});

test('rects are drawn, moved, resized, typed, copied, reordered and deleted, with undo', async () => {
  const game = await open();
  const editor = await newTrack(game);
  await game.click('Wall');
  await editor.drag([201, 199], [402, 298]);
  await game.press('g');
  await editor.drag([500, 300], [690, 300]);
  await editor.drag([10, 300], [150, 300]);
  await game.click('Earlier');
  await game.click('Surface');
  await game.page.getByLabel('Surface to draw').selectOption('Ice');
  await editor.drag([100, 50], [200, 100]);
  await game.click('Start');
  await editor.drag([300, 500], [300, 400]);
  await game.click('Select');
  await editor.drag([300, 250], [320, 270]);
  await editor.drag([420, 320], [450, 350]);
  await editor.type('X', 221.5);
  await game.press('ControlOrMeta+d');
  await game.press('ArrowRight');
  expect(await editor.draft()).toMatchObject({
    walls: [
      { x: 221.5, y: 220, w: 230, h: 130 },
      { x: 251.5, y: 240, w: 230, h: 130 },
    ],
    checkpoints: [
      { x: 10, y: 300, w: 140, h: 10 },
      { x: 500, y: 300, w: 190, h: 10 },
    ],
    surfaces: [{ x: 100, y: 50, w: 100, h: 50, kind: 'ice' }],
    start: { x: 300, y: 500, heading: -90 },
  });

  await editor.drag([60, 20], [490, 420]);
  await game.page.getByText('4 selected').waitFor();
  await game.press('Delete');
  expect(await editor.draft()).toMatchObject({
    walls: [],
    surfaces: [],
    checkpoints: [{ x: 500 }],
  });
  await game.press('ControlOrMeta+z');
  expect((await editor.draft()).walls).toHaveLength(2);
  await game.press('ControlOrMeta+Shift+z');
  await editor.type('Ground width', 9000);
  await game.page.getByText('Ground width must be at most 8192').waitFor();
  expect(await editor.draft()).toMatchObject({ walls: [], size: { w: 700 } });
});

test('an invalid draft and its last good version survive bad files and a reload', async () => {
  const game = await open('?track=sprint');
  await game.press('KeyT');
  const editor = await editorOf(game);
  await game.click('Wall');
  await editor.drag([560, 260], [660, 340]);
  await game.page.getByRole('button', { name: /^Fix: .*[Gg]ate 1/ }).waitFor();
  await editor.drag([60, 260], [130, 340]);
  await editor.saved();
  await game.openFile('cut.json', '{"checkpoints": [{"x": 1');
  await game.page.getByText('cut.json: not valid JSON').waitFor();
  await game.openFile('huge.json', ' '.repeat(6e6));
  await game.page.getByText('huge.json: larger than the limit of 5 MB').waitFor();

  await game.page.reload();
  await expect.poll(editor.status).toBe('Not drivable yet');
  expect((await editor.draft()).walls).toHaveLength(4);
  await game.press('KeyT');
  await game.page.getByText('It cannot be driven yet').waitFor();
  await game.click('Leave');
  await game.press('Digit4');
  await game.until('track', 'My Sprint');
});

test('My tracks are renamed, copied and deleted with undo, and a shared one replaces none', async () => {
  const game = await open();
  const track = {
    name: 'Mine',
    checkpoints: [
      { x: 500, y: 100, w: 30, h: 90 },
      { x: 100, y: 100, w: 30, h: 90 },
    ],
    walls: [],
  };
  for (const laps of [3, 5]) {
    await game.openFile('mine.json', JSON.stringify({ ...track, laps }));
    await game.click('Keep in My tracks');
  }
  await game.menu('Tracks');
  const fields = game.page.getByLabel('Name of the track');
  const names = () => trackNames(game);
  await expect.poll(names).toEqual(['Mine', 'Mine 2']);
  await fields.first().fill('Best');
  await game.keys.press('Enter');
  await game.page.getByRole('button', { name: 'Copy', exact: true }).first().click();
  await expect.poll(names).toEqual(['Best', 'Mine 2', 'Best 2']);
  await game.page.getByRole('button', { name: 'Delete' }).first().click();
  await expect.poll(names).toEqual(['Mine 2', 'Best 2']);
  await game.click('Undo');
  await expect.poll(names).toEqual(['Best', 'Mine 2', 'Best 2']);
  await game.click('Drive Best 2');
  await game.reload();
  await game.until('track', 'Best 2');

  await game.press('KeyT');
  const editor = await editorOf(game);
  await editor.type('Name', 'Edited');
  await editor.saved();
  await game.click('Leave');
  await game.until('track', 'Edited');
  await game.menu('Tracks');
  await fields.last().fill('Renamed');
  await game.keys.press('Enter');
  await game.click('Close');
  await game.until('track', 'Renamed');
  await game.press('KeyT');
  await editor.type('Laps', 9);
  await editor.saved();
  await game.click('Tracks');
  await expect.poll(names).toEqual(['Best', 'Mine 2', 'Renamed']);
});

test('two tabs that edit one track build on each other’s work', async () => {
  const first = await open();
  const editor = await newTrack(first);
  await editor.type('Laps', 4);
  await editor.saved();
  const second = await open(first.page.url(), { context: first.page.context(), wait: false });
  const other = await editorOf(second);
  await other.type('Name', 'Second');
  await expect.poll(() => editor.field('Name').inputValue()).toBe('Second');
  await editor.type('Laps', 5);
  await expect.poll(() => other.field('Laps').inputValue()).toBe('5');
  await first.click('Tracks');
  await expect.poll(() => trackNames(first)).toEqual(['Second']);
});

test('the open track stays one track when it is renamed or deleted from the list', async () => {
  const game = await open('?track=sprint');
  await game.press('KeyT');
  const editor = await editorOf(game);
  await editor.type('Laps', 4);
  await game.click('Tracks');
  await game.page.getByLabel('Name of the track').fill('Renamed');
  await game.click('Close');
  await editor.type('Laps', 5);
  await editor.saved();
  expect(await stored(game, 'tracks')).toMatchObject([{ draft: { name: 'Renamed', laps: 5 } }]);
  await game.click('Tracks');
  await game.click('Delete');
  await game.page.getByText('Deleted “Renamed”').waitFor();
  await game.click('Close');
  expect(await game.page.locator('[data-editor=saved]').textContent()).toMatch(/^Deleted/);
  await editor.type('Laps', 6);
  await editor.saved();
  expect(await stored(game, 'tracks')).toMatchObject([{ draft: { name: 'Renamed', laps: 6 } }]);
});

test('what is typed without Enter, or edited just before a reload, is kept', async () => {
  const game = await open();
  const editor = await newTrack(game);
  await editor.field('Name').fill('Typed');
  await editor.saved();
  // No write gets through from here on, as when the page closes before its turn comes.
  await game.page.evaluate(() => {
    IDBObjectStore.prototype.get = () => ({});
  });
  await editor.field('Laps').fill('7');
  expect(await game.page.locator('[data-editor=saved]').textContent()).toBe('Saving…');
  await game.page.reload();
  await editor.saved();
  expect(await stored(game, 'tracks')).toMatchObject([{ draft: { name: 'Typed', laps: 7 } }]);
});

test('a track that is walled right across keeps its last good version, and is not called finished', async () => {
  const game = await open('?track=sprint');
  await game.press('KeyT');
  const editor = await editorOf(game);
  await game.click('Wall');
  await editor.drag([200, 200], [240, 400]);
  await editor.saved();
  await game.click('Leave');
  await game.reload();
  await game.menu('Tracks');
  await game.page.getByText('Unfinished; its last good version drives').waitFor();
  await game.click('Share');
  await game.page.getByText('It is unfinished').waitFor();
  const [{ draft, lastGood }] = await stored(game, 'tracks');
  expect([draft.walls.length, lastGood.walls.length]).toEqual([3, 2]);
});

test('a finger draws, and two fingers zoom without drawing', async () => {
  const game = await open('', {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  });
  const editor = await newTrack(game);
  const touch = (type, ...points) => game.touch(type, points.map(editor.at));
  await game.page.getByRole('button', { name: 'Wall' }).tap();
  const stroke = async () => {
    await touch('touchStart', [350, 300]);
    await touch('touchMove', [550, 400]);
    await touch('touchEnd');
  };
  await stroke();
  await touch('touchStart', [300, 300], [400, 300]);
  await touch('touchMove', [250, 300], [450, 300]);
  await touch('touchEnd');
  await stroke();
  expect((await editor.draft()).walls).toEqual([
    { x: 350, y: 300, w: 200, h: 100 },
    { x: 350, y: 300, w: 100, h: 50 },
  ]);
});

test('a dropped Tiled map opens in the editor with what was skipped, and exports again', async () => {
  const game = await open();
  const text = await readFile(new URL('../samples/tiled/yard.tmx', import.meta.url), 'utf8');
  await game.page.evaluate((map) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([map], 'yard.tmx'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, text);
  expect(await game.page.getByRole('dialog').textContent()).toMatch(/Skipped.*ellipse/);
  await game.click('OK');
  await game.click('Share');
  const exported = await game.download(() => game.click('Save for Tiled'));
  expect(JSON.parse(exported).type).toBe('map');
});
