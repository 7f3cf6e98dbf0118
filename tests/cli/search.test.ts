import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { bundled } from '../ai/search/bundled.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { slipline } from '../support/cli.ts';
import { STOCK } from '../support/races.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const fileOf = (name, data) => scratch.write(name, JSON.stringify(data));
const DASH = asciiTrack('.... S1.2 ....', 0);
const sealed = () => fileOf('sealed.json', asciiTrack('S.#1 2.#.', 0));

test('solve writes an assisted drive whose claim holds', () => {
  const out = join(scratch.path, 'best.json');
  const tuning = fileOf('tuning.json', { engine: 400 });
  const args = ['--laps', '2', '--tuning', tuning, '--out', out, '--json'];
  const { status, stdout, stderr } = slipline('solve', fileOf('dash.json', DASH), ...args);
  expect(status).toBe(0);
  expect(stderr).toMatch(/Searching 50%, best so far [\d.]+ s/);
  const printed = JSON.parse(stdout);
  expect(printed).toEqual({ time: expect.any(Number), ticksSimulated: expect.any(Number) });
  const { laps } = JSON.parse(slipline('run', out, '--json').stdout);
  expect(laps[0] + laps[1]).toBeCloseTo(printed.time, 9);
  const drive = JSON.parse(readFileSync(out, 'utf8'));
  expect(drive).toMatchObject({ assisted: true, tuning: { engine: 400 } });
  expect(drive.claim.laps).toHaveLength(2);
});

test('sweep gives the same times on threads as on one', () => {
  const args = [fileOf('dash.json', DASH), 'engine', '200', '400', '--steps', '2', '--json'];
  const { stdout, stderr } = slipline('sweep', ...args);
  const problem = { track: parseTrack(DASH), vehicle: bundled.classic, tuning: STOCK, laps: 1 };
  const points = bundled.complete(bundled.sweep(problem, 'engine', [200, 400]));
  expect(JSON.parse(stdout)).toEqual(points);
  expect(points[1].time).toBeLessThan(points[0].time as number);
  expect(stderr).toMatch(/Sweeping 100%/);
});

test('setup writes a tuning on which solve agrees, and run names the car', () => {
  const [track, out] = [fileOf('dash.json', DASH), join(scratch.path, 'setup.json')];
  const advice = JSON.parse(
    slipline('setup', track, '--car', 'rally', '--out', out, '--json').stdout,
  );
  expect(advice.time).toBeLessThan(0.99 * advice.stockTime);
  expect(advice.changes[0].text).toMatch(/ → .* gains /);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual(advice.tuning);
  const drive = join(scratch.path, 'rally.json');
  const solved = slipline(
    'solve',
    track,
    '--car',
    'rally',
    '--tuning',
    out,
    '--out',
    drive,
    '--json',
  );
  expect(JSON.parse(solved.stdout).time / advice.time).toBeCloseTo(1, 2);
  expect(slipline('run', drive).stdout).toMatch(/^Car +Rally$/m);
});

test('sweep takes only whole values of a choice, and check drives the car that is named', () => {
  const track = fileOf('dash.json', DASH);
  const { stdout } = slipline('sweep', track, 'pedalAid', '0', '1', '--car', 'gt', '--json');
  expect(JSON.parse(stdout).map(({ value }) => value)).toEqual([0, 1]);
  const proved = (...args) =>
    JSON.parse(slipline('check', 'paddock', '--json', ...args).stdout).time;
  expect(proved('--car', 'gt')).not.toBe(proved());
});

const wing = () => fileOf('wing.json', { wing: 1 });
const gtSetup = () =>
  fileOf('gt.json', { format: 2, name: 'A', mode: 'grip', car: 'gt', tuning: {} });

test.each([
  [() => ['solve', 'circuit', '--car', 'van'], 2, /--car must be one of classic, gt, rally, drift/],
  [
    () => ['solve', 'circuit', '--tuning', wing()],
    1,
    /not for Classic; give --car gt or --car rally/,
  ],
  [
    () => ['solve', 'circuit', '--car', 'drift', '--tuning', gtSetup()],
    1,
    /not for Drift; give --car gt$/m,
  ],
  [
    () => ['sweep', 'circuit', 'engine', '1', '2', '--tuning', gtSetup()],
    1,
    /not a tuning key \(tyres, /,
  ],
  [() => ['setup', sealed(), '--car', 'gt'], 1, /found no way through every gate/],
  [() => ['solve', sealed()], 1, /found no way through every gate/],
  [() => ['solve', 'circuit', '--out', join(scratch.path, 'no/lap.json')], 1, /no such file/],
  [() => ['solve', 'circuit', '--effort', 'some'], 2, /--effort must be one of quick, full/],
  [() => ['solve', 'circuit', '--laps', '-1'], 2, /--laps must be a whole number .* not "-1"/],
  [() => ['sweep', 'circuit', 'wings', '1', '2'], 1, /"wings" is not a tuning key \(engine, /],
  [() => ['sweep', 'circuit', 'engine', '-5', '200'], 1, /engine: .*20.*1,?500/],
  [() => ['sweep', 'circuit', 'engine', '100', 'lots'], 2, /TO must be a number, not "lots"/],
  [() => ['sweep', 'circuit', 'engine', '100', '200', '--steps', '1'], 2, /from 2 to 100/],
])('refuses bad input in one line (%#)', (args, status, message) => {
  const outcome = slipline(...args());
  expect(outcome).toMatchObject({ status, stdout: '' });
  expect(outcome.stderr).toMatch(/^slipline: .*\n$/);
  expect(outcome.stderr).toMatch(message);
});
