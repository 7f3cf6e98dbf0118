import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pack } from '../../src/formats/packing.ts';
import { BUILT_CLI, ROOT, slipline } from '../support/cli.ts';
import { testTrack } from '../support/drives.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const path = (name) => join(ROOT, 'tests', name);
const read = (name) => readFileSync(path(name), 'utf8');
const fileOf = (name, data) => scratch.write(name, JSON.stringify(data));
const SOLO = ['--cars', '1', '--laps', '1'];
const FORGERY = '\x1b[2J\x9b\x7f\u202e\u2066\u2028\r\nforged';

test('a track or a setup may be a link, or a file that holds one', () => {
  const [track, setup] = ['track', 'setup'].map((kind) => `samples/${kind}.link.txt`);
  const plain = slipline('race', 'sprint', ...SOLO, '--tuning', fileOf('t.json', { gripRate: 7 }));
  expect(plain.status).toBe(0);
  for (const given of [path, (name) => `<https://example.org/${read(name).trim()}>`]) {
    expect(slipline('race', given(track), ...SOLO, '--tuning', given(setup))).toEqual(plain);
  }
});

test.skipIf(process.platform === 'win32')('UTF-16 is read from a pipe', () => {
  const file = scratch.write(
    'lap.txt',
    Buffer.from(`\ufeff${read('samples/lap.link.txt')}`, 'utf16le'),
  );
  const script = 'cat "$0" | "$1" "$2" run /dev/stdin --json';
  const { stdout } = spawnSync('sh', ['-c', script, file, process.execPath, BUILT_CLI]);
  expect(JSON.parse(stdout).hash).toBe('1a34e11deca4275f');
});

test.each([
  [['run', path('samples/tiled/yard.tmx')], /a Tiled map, not a drive; .*slipline import/],
  [['check', path('samples/race.drive.json')], /a drive, not a track; .*slipline run/],
  [['solve', path('samples/workshop.backup.json')], /a backup, not a track; .*page/],
  [['import', path('cases/files/utf16.track.json')], /a track, not a Tiled map/],
  [['race', 'rally', '--tuning', path('../package.json')], /package\.json, not a tuning/],
  [['race', 'rally', '--tuning', fileOf('lab.json', { accelerationX: 1 })], /a tuning for /],
  [['race', path('cases/files/windows-1252.track.json')], /Windows-1252/],
])('a file that a command does not take is named (%#)', (args, message) => {
  expect(slipline(...args)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('names, paths and messages are plain text from every command', () => {
  const track = testTrack({ name: FORGERY });
  const map = { layers: [{ type: 'tilelayer', name: FORGERY }], properties: { name: FORGERY } };
  const imported = slipline('import', fileOf('map.json', map));
  const outcomes = [
    imported,
    slipline('solve', path('cases/files/escape-codes.track.json')),
    slipline('run', fileOf('drive.json', { track, inputs: [] })),
    slipline('run', fileOf('key.json', { inputs: [{ [FORGERY]: 1 }] })),
    slipline('check', FORGERY),
    slipline('check', FORGERY, '--json'),
    slipline('race', 'rally', `--${FORGERY}`),
  ];
  for (const { stdout, stderr } of outcomes) {
    expect(stdout + stderr).toMatch(/forged|Best found/);
    expect(stdout + stderr).not.toMatch(
      /(?!\n)[\p{Cc}\u202e\u2066\u2028]|^forged|^Best found +0/mu,
    );
  }
  expect(JSON.parse(imported.stdout).name).toBe(FORGERY);
});

test('a track that is only called Circuit does not pass for it', () => {
  const { stdout } = slipline('run', path('cases/files/look-alike.link.txt'));
  expect(stdout).toMatch(/^Track +Circuit \(custom\)\n/);
});

test('a list is driven in the memory of one drive', () => {
  // Each takes megabytes once unpacked, and together they are several times the heap.
  const busy = pack(new Uint8Array(200_000).fill(1));
  const drives = Array(60).fill({ inputs: [{ ticks: 1 }], cars: [{ inputs: busy }] });
  const args = ['--max-old-space-size=64', BUILT_CLI, 'run', fileOf('list.json', drives), '--json'];
  expect(JSON.parse(spawnSync(process.execPath, args).stdout)).toHaveLength(60);
});

test('packed runs of no ticks are refused', () => {
  const file = fileOf('idle.json', { inputs: pack(new Uint8Array(4e6)) });
  expect(slipline('run', file).stderr).toContain('inputs: the packed commands are cut off');
});
