import { expect, test } from 'vitest';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { parseSetup, setupToJson } from '../../src/formats/setup-file.ts';
import { boardKey } from '../../src/race/bests.ts';
import { Playback } from '../../src/race/playback.ts';
import { redrive } from '../../src/race/redrive.ts';

const inputs = [{ ticks: 90, throttle: 1, steer: 0.4 }];
const at = (y) => ({ start: { x: 300, y }, inputs });
const MIXED = {
  format: 2,
  car: 'gt',
  tuning: { wing: 0.9 },
  inputs,
  cars: [at(500), { ...at(520), car: 'classic' }, { ...at(560), tuning: { gearing: 0.8 } }],
  changes: [{ tick: 30, tuning: { wing: 0.1 } }],
};

test('a further car is like the first and follows its changes, unless it has its own', () => {
  const playback = new Playback(parseDrive(MIXED));
  while (playback.step());
  const { vehicles, tunings } = playback.world;
  expect(vehicles.map(({ id }) => id)).toEqual(['gt', 'gt', 'classic', 'gt']);
  const stock = vehicles[0].parameters.wing.default;
  expect(tunings.map(({ wing }) => wing)).toEqual([0.1, 0.1, undefined, stock]);
});

test('a mixed drive comes back the same from a link', () => {
  const drive = parseDrive(MIXED);
  const { data } = parseLink(toFragment({ kind: 'drive', data: driveToJson(drive) }));
  expect(data.format).toBe(2);
  expect(redrive(parseDrive(data))).toEqual(redrive(drive));
});

test('a drive or a setup of Classic is still written as format 1', () => {
  const drive = parseDrive({ format: 2, car: 'classic', inputs });
  for (const json of [driveToJson(drive), setupToJson({ name: 'A', ...drive.scenario })]) {
    expect(json.format).toBe(1);
    expect(json).not.toHaveProperty('car');
  }
});

test('a setup keeps its car', () => {
  const { vehicle, tuning } = parseDrive(MIXED).scenario;
  const setup = { name: 'Wings', vehicle, tuning };
  expect(parseSetup(setupToJson(setup))).toEqual(setup);
});

test('a format 1 drive with a field of its own called car keeps its meaning', () => {
  const file = { inputs, cars: [at(500)] };
  expect(redrive(parseDrive({ ...file, car: 'my red one' }))).toEqual(redrive(parseDrive(file)));
});

test.each([
  [{ car: 'gt' }, /^car: counts only in a file with "format": 2/],
  [{ cars: [{ inputs, tuning: {} }] }, /^cars\[0\]\.tuning: counts only/],
  [{ format: 2, car: 'kart' }, /^car: must be one of classic, gt, rally, drift/],
  [{ format: 2, mode: 'lanes', car: 'gt' }, /^car: must be one of lanes/],
  [{ format: 2, car: 'gt', tuning: { engine: 300 } }, /^tuning\.engine: unknown field/],
  [{ format: 2, car: 'gt', tuning: { wing: 1.1 } }, /^tuning\.wing: must be from 0 to 1/],
  [
    { format: 2, cars: [{ inputs, car: 'rally', tuning: { tyres: 0.5 } }] },
    /^cars\[0\]\.tuning\.tyres/,
  ],
])('%j is refused', (fields, message) => {
  expect(() => parseDrive({ inputs, ...fields })).toThrow(message);
});

test('every legal setup of a car shares a board, which a sandbox setup is kept off', () => {
  const keyOf = (car, tuning) => boardKey(parseDrive({ format: 2, car, tuning, inputs }).scenario);
  expect(keyOf('gt', { wing: 1, tyres: 2, steeringAid: 0 })).toBe(keyOf('gt', {}));
  const apart = [['gt'], ['rally'], ['classic'], ['gt', { power: 1.01 }], ['gt', { grip: 0.9 }]];
  expect(new Set(apart.map((each) => keyOf(...each))).size).toBe(apart.length);
});
