import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, slipline } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const sample = (name) => join(ROOT, 'tests/samples/tiled', name);
const YARD = readFileSync(sample('yard.tmx'), 'utf8');
const OVAL = join(ROOT, 'tests/cases/outlines/oval.csv');

test('prints a track that can be driven, and lists what it skipped', () => {
  const { status, stdout, stderr } = slipline('import', sample('yard.tmx'));
  const expected = JSON.parse(readFileSync(sample('yard.expected.json'), 'utf8'));
  const track = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(track).toMatchObject({ ...expected, format: 1, name: 'yard' });
  expect(stderr).toBe('skipped: ellipse, not a rectangle: object 3 in "Walls"\n');
  const drive = scratch.write('drive.json', JSON.stringify({ track, inputs: [{ ticks: 1 }] }));
  expect(slipline('run', drive).status).toBe(0);
});

test('scales as asked', () => {
  const { stdout, stderr } = slipline('import', sample('yard.tmj'), '--scale', '2.5');
  expect(JSON.parse(stdout).size).toEqual({ w: 1750, h: 1500 });
  expect(stderr).toContain('note: scaled by 2.5');
});

test('an incomplete map succeeds, and what it lacks is named', () => {
  const map = '<map width="100" height="54" tilewidth="128" tileheight="128"/>';
  const { status, stdout, stderr } = slipline('import', scratch.write('empty.tmx', map));
  expect(status).toBe(0);
  expect(JSON.parse(stdout).size.w).toBe(4096);
  expect(stderr).toMatch(/^note: scaled .* to fit.*\nmissing: checkpoints.*\nmissing: start.*\n$/);
});

test('says why the other commands would refuse the track', () => {
  const map = scratch.write('walled.tmx', YARD.replace('y="500"', 'y="300"'));
  const { status, stderr } = slipline('import', map);
  expect(status).toBe(0);
  expect(stderr).toContain('to fix: start: (370, 300) is inside a wall');
});

test('a bad file fails with one line, and a bad scale is wrong usage', () => {
  expect(slipline('import', scratch.write('cut.tmx', YARD.slice(0, 300)))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^slipline: .*cut\.tmx: not valid XML at line \d.*\n$/),
  });
  expect(slipline('import', sample('yard.tmx'), '--scale', '0').status).toBe(2);
});

test('an outline becomes a road that is proved and raced', () => {
  const out = scratch.write('oval.json', '');
  const made = slipline('import', OVAL, '--out', out, '--scale', '3', '--width', '90', '--reverse');
  expect(made).toMatchObject({ status: 0, stdout: '' });
  expect(made.stderr).toMatch(
    /^note: a circuit .*\nnote: scaled by 3 .*\nnote: the road is 90 wide/,
  );
  const { name, format, roads } = JSON.parse(readFileSync(out, 'utf8'));
  expect([name, format]).toEqual(['oval', 2]);
  expect(roads[0].points[1].y).toBeGreaterThan(roads[0].points[0].y);
  const bare = scratch.write('bare.json', JSON.stringify({ format, roads }));
  expect(slipline('check', bare).stdout).toContain('Proved');
  const { results } = JSON.parse(slipline('race', bare, '--laps', '1', '--json').stdout);
  expect(results.filter(({ time }) => time > 0)).toHaveLength(8);
});

test('--out never replaces the file that is imported', () => {
  const text = readFileSync(OVAL, 'utf8');
  const source = scratch.write('mine.csv', text);
  expect(slipline('import', source, '--out', source).status).toBe(1);
  expect(readFileSync(source, 'utf8')).toBe(text);
});

test('a drive on a format 1 track with an angle keeps its meaning, and gets a note', () => {
  const plain = JSON.parse(readFileSync(sample('yard.expected.json'), 'utf8'));
  const turned = { ...plain, walls: plain.walls.map((wall) => ({ ...wall, angle: 30 })) };
  const [before, after] = [plain, turned].map((track) => {
    const drive = JSON.stringify({ track, inputs: [{ ticks: 600, throttle: 1 }] });
    return slipline('run', scratch.write('drive.json', drive), '--json');
  });
  expect(after).toEqual({
    ...before,
    stderr: 'note: "angle" counts only in a track with "format": 2\n',
  });
});
