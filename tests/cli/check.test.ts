import { expect, test } from 'vitest';
import { asciiTrack } from '../support/ascii-track.ts';
import { slipline } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();
const fileOf = (name, track) => folder.write(name, JSON.stringify(track));

test('proves a built-in, and gives the time of its lap', () => {
  const { status, stdout } = slipline('check', 'circuit', '--json');
  const { time, ...verdict } = JSON.parse(stdout);
  expect([status, verdict]).toEqual([0, { ok: true, problems: [] }]);
  expect(time).toBeGreaterThan(5);
  expect(time).toBeLessThan(7);
});

test('lists every problem of a file that other commands refuse', () => {
  const walls = [{ x: 0, y: 0, w: 50, h: 50 }];
  const path = fileOf('draft.json', { start: { x: 9, y: 9 }, checkpoints: [], walls });
  const { status, stdout, stderr } = slipline('check', path);
  expect(status).toBe(1);
  expect(stdout).toBe(
    'Error: A track needs at least 2 gates, and this has none.\nError: The start is in a wall.\n',
  );
  expect(stderr).toMatch(/^slipline: .*draft\.json: checkpoints: .*at least 2.*\n$/);
});

test('--json marks a gate that is out of reach', () => {
  const { status, stdout } = slipline('check', fileOf('shut.json', asciiTrack('2S#1')), '--json');
  const problems = [{ kind: 'gate-out-of-reach', item: { list: 'checkpoints', index: 0 } }];
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems, time: null });
});

test('says "not proved" where there is no error and the search finds no lap', () => {
  // A bend as wide as the car, but too tight for its length.
  const bend = {
    size: { w: 100, h: 100 },
    start: { x: 30, y: 6.5, heading: 0 },
    checkpoints: [80, 40].map((y) => ({ x: 87, y, w: 13, h: 10 })),
    walls: [{ x: 0, y: 13, w: 87, h: 87 }],
  };
  const { status, stdout, stderr } = slipline('check', fileOf('bend.json', bend));
  expect(status).toBe(1);
  expect(stderr).toContain('not proved');
  expect(stdout + stderr).not.toMatch(/impossible|Error/);
});

test('refuses a malformed file by its field', () => {
  const { status, stderr } = slipline('check', fileOf('bad.json', { checkpoints: [], walls: 3 }));
  expect(status).toBe(1);
  expect(stderr).toMatch(/bad\.json: walls: must be a list/);
});
