import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import lapCases from '../cases/laps.json';
import { BUILT_CLI, slipline, startServer } from '../support/cli.ts';
import { drive } from '../support/drives.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const lap = { ...lapCases[0].drive, claim: { laps: [5.749] } };
const fileOf = (data) => scratch.write('drive.json', JSON.stringify(data));

function expectFailure(outcome, status, message) {
  expect(outcome).toMatchObject({ status, stdout: '' });
  expect(outcome.stderr).toMatch(/^slipline: .*\n$/);
  expect(outcome.stderr).toMatch(message);
}

describe('slipline run', () => {
  test('prints a report for people', () => {
    const { status, stdout } = slipline('run', fileOf(lap));
    expect(status).toBe(0);
    expect(stdout).toMatch(/Laps +5\.749 s \(as claimed\)/);
  });

  test('prints the result as JSON, and a list for a list', () => {
    expect(JSON.parse(slipline('run', fileOf(lap), '--json').stdout)).toEqual(drive(lap));
    expect(JSON.parse(slipline('run', '--json', fileOf([lap])).stdout)).toEqual([drive(lap)]);
  });

  test('reads a byte order mark and CRLF like a clean file', () => {
    const windows = `\ufeff${JSON.stringify(lap, null, 2).replaceAll('\n', '\r\n')}`;
    expect(slipline('run', scratch.write('bom.json', windows))).toEqual(
      slipline('run', fileOf(lap)),
    );
  });

  test('fails on a false claim, naming the drive', () => {
    const file = fileOf([lap, { ...lap, claim: { laps: [5.7] } }]);
    expectFailure(
      slipline('run', file),
      1,
      /drive\.json: \[1\]\.claim\.laps\[0\]: claims 5\.700 s/,
    );
  });

  test('names the field and the cause in a bad file', () => {
    const file = fileOf({ ...lap, tuning: { gripRate: 99 } });
    expectFailure(slipline('run', file), 1, 'tuning.gripRate: must be from 0.5 to 20');
  });

  test('says why a file cannot be read', () => {
    expectFailure(slipline('run', join(scratch.path, 'lost.json')), 1, 'lost.json: no such file');
    expectFailure(slipline('run', scratch.path), 1, 'is a directory');
    expectFailure(slipline('run', scratch.write('cut.json', '{"inputs": [')), 1, 'not valid JSON');
    const huge = scratch.write('huge.json', '');
    truncateSync(huge, 6 * 2 ** 20);
    expectFailure(slipline('run', huge), 1, 'limit of 5 MB');
  });

  test('ends quietly when its reader has gone', async () => {
    const child = spawn(process.execPath, [BUILT_CLI, 'run', fileOf(lap)]);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('slipline', () => {
  test('serves the game on loopback, and no other file', async () => {
    const { address } = await startServer();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${address}?track=rally`)).text()).toContain('<script');
    expect((await fetch(`${address}..%2fpackage.json`)).status).toBe(404);
  });

  test('says when its port is taken', async () => {
    const { port } = new URL((await startServer()).address);
    expectFailure(slipline('--port', port), 1, `port ${port}: address already in use`);
  });

  test('has --help and --version', () => {
    expect(slipline('run', '--help').stdout).toContain('slipline run DRIVE');
    expect(slipline('--version').stdout).toBe(`${version}\n`);
  });

  test.each([
    ['fly', 'unknown command "fly"'],
    ['run', 'missing DRIVE'],
    ['run a b', 'unexpected argument "b"'],
    ['run a --fast', '--fast'],
    ['--port', '--port'],
    ['--port 80.5', '--port must be a whole number'],
    ['--origin example.org', '--origin must list sites such as https://example.org'],
    ['--origin https://a.example,https://*.example', 'not "https://*.example"'],
    ['--proxy 10.0.0.0/8', '--proxy must list IP addresses, not "10.0.0.0/8"'],
    ['--port 65536', '--port must be a whole number'],
  ])('%s is wrong usage', (args, message) => {
    expectFailure(slipline(...args.split(' ')), 2, message);
  });
});

test('run --csv has units in its header and a row for each tick', () => {
  const file = fileOf(lapCases[0].drive);
  const [header, ...rows] = slipline('run', file, '--csv')
    .stdout.trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows).toHaveLength(690);
  const last = Object.fromEntries(header.map((name, i) => [name, Number(rows[689][i])]));
  expect(last).toMatchObject({ 'time (s)': 5.75, lap: 2, checkpoint: 0 });
  expect(last['speed (u/s)']).toBeCloseTo(
    JSON.parse(slipline('run', file, '--json').stdout).speed,
    4,
  );
});
