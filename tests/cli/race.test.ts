import { expect, test } from 'vitest';
import { asciiTrack } from '../support/ascii-track.ts';
import { slipline } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const fileOf = (name, data) => scratch.write(name, JSON.stringify(data));
const resultsOf = (...args) => JSON.parse(slipline('race', ...args, '--json').stdout).results;

test('races eight cars over the track’s laps, and prints a table', () => {
  const { status, stdout } = slipline('race', 'circuit');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +Car +Time +Gap +Best lap\n1 +\w+ +\d+\.\d{3}/);
  expect(stdout).toMatch(/\n8 +\w+ +[\d.]+ +\+[\d.]+ +[\d.]+\n$/);
});

test('each gap is the difference of the times as printed', () => {
  const { stdout } = slipline('race', 'circuit', '--seed', '1');
  const rows = stdout
    .trim()
    .split('\n')
    .map((row) => row.split(/ +/));
  const [, [, , winning], ...others] = rows;
  expect(others).toHaveLength(7);
  for (const [, , time, gap] of others) expect(gap).toBe(`+${(time - winning).toFixed(3)}`);
});

test('prints JSON, and obeys each option', () => {
  const args = ['sprint', '--cars', '2', '--laps', '1'];
  const results = resultsOf(...args);
  expect(results).toEqual(
    [1, 2].map((place) => ({
      place,
      name: expect.any(String),
      time: expect.any(Number),
      laps: [results[place - 1].time],
    })),
  );
  const winning = (...more) => resultsOf(...args, ...more)[0].time;
  expect(winning('--seed', '2')).not.toBe(results[0].time);
  expect(winning('--level', 'easy')).toBeGreaterThan(1.3 * results[0].time);
  const weak = fileOf('tuning.json', { engine: 60 });
  expect(winning('--tuning', weak)).toBeGreaterThan(1.3 * results[0].time);
});

test('races the car that is named, or all four, at a pace', () => {
  const solo = (...args) => resultsOf('dry-wash', '--cars', '1', ...args)[0].time;
  const rally = solo('--car', 'rally');
  expect(solo('--car', 'gt')).toBeGreaterThan(1.1 * rally);
  expect(solo('--car', 'rally', '--level', '0.5') / rally).toBeCloseTo(2, 0);
  const mixed = resultsOf('paddock', '--car', 'mixed', '--cars', '4', '--laps', '1');
  expect(mixed.map(({ car }) => car).sort()).toEqual(['classic', 'drift', 'gt', 'rally']);
});

test.each([
  [() => ['nowhere'], 1, /no such file or built-in track \(circuit/],
  [() => [fileOf('pen.json', asciiTrack('.1.#S ...## .2...', 0))], 1, /room for only \d of 8/],
  [() => ['rally', '--tuning', fileOf('bad.json', { wings: 1 })], 1, /wings/],
  [() => ['rally', '--cars', '9'], 2, /--cars must be a whole number from 1 to 8/],
  [() => ['rally', '--level', '1.5'], 2, /or a pace from 0.4 to 1/],
  [() => ['rally', '--car', 'mixed', '--tuning', 'any.json'], 2, /--tuning is for one car/],
  [() => ['rally', '--level', 'silly'], 2, /--level must be one of easy, medium, hard/],
])('refuses bad input in one line (%#)', (args, status, message) => {
  const outcome = slipline('race', ...args());
  expect(outcome).toMatchObject({ status, stdout: '' });
  expect(outcome.stderr).toMatch(/^slipline: .*\n$/);
  expect(outcome.stderr).toMatch(message);
});

test('a stage is raced once, and more laps of it are refused', () => {
  expect(resultsOf('ibex-pass', '--cars', '1')[0].laps).toHaveLength(1);
  for (const command of ['race', 'solve']) {
    const { status, stderr } = slipline(command, 'ibex-pass', '--laps', '2');
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining('--laps must be 1, not 2: a stage'),
    ]);
  }
});
