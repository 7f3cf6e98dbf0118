import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a file is opened for what it holds, or refused with what it looks like', async () => {
  const game = await open();
  for (const [name, content, message] of [
    ['empty.json', '{}', /nothing of Slipline’s/],
    ['icon.json', read('../assets/app/icon-192.png'), /a picture/],
    ['list.json', '[{"inputs": []}]', /a list of drives.*slipline run/],
    ['ansi.json', read('cases/files/windows-1252.track.json'), /Windows-1252/],
    ['comma.json', '{\n"engine": 300,\n}', /line 2, column 14: a trailing comma/],
  ]) {
    await game.openFile(name, content);
    expect(await game.page.getByText(`${name}: `).textContent()).toMatch(message);
  }
  await game.openFile(
    'link.txt',
    utf16(`Try “https://example.org/${read('samples/track.link.txt')}”`),
  );
  await expect.poll(() => game.hud('track')).toContain('My Sprint');
});

test('an outline opens in the editor with its notes, and a bad one is refused', async () => {
  const game = await open();
  await game.openFile('bad.csv', 'x,y\n0,0\n5,five\n9,9\n');
  expect(await game.page.getByText('bad.csv: ').textContent()).toMatch(/line 3: column 2/);
  await game.openFile('oval.csv', read('cases/outlines/oval.csv'));
  const notes = game.page.getByRole('dialog', { name: 'Imported from an outline' });
  expect(await notes.textContent()).toContain('Scaled by 3.5 units to a metre');
  await notes.getByRole('button', { name: 'OK' }).click();
  await game.page.getByRole('button', { name: 'Drive', exact: true }).click();
  await expect.poll(() => game.hud('track')).toContain('oval');

  const yard = JSON.parse(read('samples/tiled/yard.expected.json'));
  await game.openFile('old.json', JSON.stringify({ ...yard, roads: [] }));
  await game.page.getByText('old.json: "roads" counts only in a track with "format": 2').waitFor();
});

test('a link opens with the sentence’s punctuation on its end', async () => {
  const game = await open(`${String(read('samples/lap.link.txt')).trim()}”…>`);
  await game.page.getByRole('button', { name: 'Race its ghost' }).waitFor();
  expect(await game.page.getByRole('dialog').textContent()).toContain('5.749');
});
