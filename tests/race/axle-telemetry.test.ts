import { expect, test } from 'vitest';
import { complete } from '../../src/ai/search/rig.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { drift, gt, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { handlingOf, percentagesOf, stretchesOf } from '../../src/race/balance.ts';
import { CORNERING_SPEEDS, measureFigures } from '../../src/race/car-figures.ts';
import { traceLap } from '../../src/race/lap-trace.ts';
import { csvLines, samplesOf } from '../../src/race/telemetry.ts';
import { IDLE } from '../../src/sim/command.ts';
import { DT } from '../../src/sim/time.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { riggingOf } from '../../src/sim/two-axle/rigging.ts';
import { createGame, judgeOf, play, withDrivers } from '../support/game.ts';

const FIELD = {
  name: 'Field',
  size: { w: 4000, h: 4000 },
  start: { x: 1000, y: 2000, heading: 0 },
  checkpoints: [100, 300].map((x) => ({ x, y: 100, w: 20, h: 20 })),
  walls: [],
};
const RUN_UP = { ticks: 180, throttle: 1 };
const driveOf = (car, inputs, tuning = {}) =>
  parseDrive({ format: 2, car, track: FIELD, tuning, inputs });
const after = (...drive) => [...samplesOf(driveOf(...drive))].at(-1).axles;
const figuresOf = (vehicle, changes) =>
  complete(measureFigures({ vehicle, tuning: { ...stockTuning(vehicle.parameters), ...changes } }));

test('a two-axle car’s CSV has Classic’s columns, and then those of its axles', () => {
  const inputs = [RUN_UP, { ticks: 20, steer: 1, action: true }];
  const [classicHeader] = csvLines(driveOf('classic', [RUN_UP]));
  expect(classicHeader).toMatch(/^tick,time \(s\),.*,brake \(0 to 1\),lap,checkpoint\n$/);
  const [header, ...rows] = [...csvLines(driveOf('rally', inputs))].map((line) =>
    line.trim().split(','),
  );
  expect(header.slice(0, 16).join()).toBe(classicHeader.trim());
  expect(rows.every((row) => row.length === header.length)).toBe(true);
  const [before, last] = rows
    .slice(-2)
    .map((row) => Object.fromEntries(header.map((name, at) => [name.split(' ')[0], +row[at]])));
  expect(last.handbrake).toBe(1);
  expect(last.yawRate).toBeCloseTo((last.heading - before.heading) / DT, 1);
  expect(last.balance).toBeCloseTo(Math.abs(last.frontSlip) - Math.abs(last.rearSlip), 3);
});

test('load moves back under power and forward under braking, and the wing adds to it', () => {
  const { frontWeight } = gt.chassis;
  const pulling = after('gt', [RUN_UP], { wing: 0 });
  const braking = after('gt', [RUN_UP, { ticks: 30, brake: 1 }], { wing: 0 });
  const winged = after('gt', [RUN_UP], { wing: 1 });
  expect(pulling.frontLoad).toBeLessThan(frontWeight);
  expect(braking.frontLoad).toBeGreaterThan(frontWeight);
  expect(braking.frontLoad + braking.rearLoad).toBeCloseTo(1, 9);
  expect(winged.frontLoad + winged.rearLoad).toBeGreaterThan(1.1);
  expect([pulling.frontGripUsed, pulling.rearGripUsed > 0.3]).toEqual([0, true]);
});

test.each([-1, 1])('balance says which end lets go, steering %i', (steer) => {
  const bend = [RUN_UP, { ticks: 90, steer }];
  expect(after('gt', [RUN_UP]).balance).toBe(0);
  expect(handlingOf(after('gt', bend, { balance: -1 }).balance)).toBe('understeer');
  expect(after('gt', bend, { balance: 1 }).balance).toBeLessThan(0);
  expect(after('drift', [RUN_UP, { ticks: 120, steer, throttle: 1 }]).balance).toBeLessThan(-15);
});

test('a lap is cut where its handling changes, and one tap of a key does not count', () => {
  const balanceAt = (tick) => (tick === 60 ? 4 : tick < 120 ? 0 : tick < 477 ? 1 : -1);
  const trace = Array.from({ length: 601 }, (_, tick) => ({
    x: tick,
    y: 0,
    time: tick * DT,
    distance: tick,
    axles: { balance: balanceAt(tick) },
  }));
  const stretches = stretchesOf(trace);
  expect(stretches.map(({ handling }) => handling)).toEqual([
    'neutral',
    'understeer',
    'neutral',
    'oversteer',
  ]);
  for (const [at, { points }] of stretches.slice(1).entries())
    expect(points[0]).toBe(stretches[at].points.at(-1));
  expect(percentagesOf(stretches)).toEqual({ understeer: 58, neutral: 23, oversteer: 19 });
});

test('a flying lap’s axles are the same when it is traced on from the lap before', async () => {
  const game = createGame([() => IDLE], { vehicle: gt });
  game.autopilot.value = true;
  play(await withDrivers(game), 20);
  const flying = judgeOf(game).best('flying');
  const bookmark = {};
  traceLap({ ...flying, lap: 0, bookmark });
  const trace = traceLap({ ...flying, bookmark });
  expect(trace).toEqual(traceLap(flying));
  expect(
    trace.every(({ axles }) => Math.max(axles.frontGripUsed, axles.rearGripUsed) < 1.001),
  ).toBe(true);
});

test.each([gt, rally, drift])(
  '$title corners at nearly the grip that its tyres have',
  (vehicle) => {
    const figures = figuresOf(vehicle, { balance: 0 });
    const { footings, downforce } = riggingOf(vehicle.chassis, stockTuning(vehicle.parameters));
    const { slow, fast } = CORNERING_SPEEDS;
    for (const [figure, { grip }, speed] of [
      [figures.slowCornering, footings.tarmac, slow],
      [figures.fastCornering, footings.tarmac, fast],
      [figures.gravelCornering, footings.gravel, slow],
    ]) {
      const share = figure / (grip * (1 + downforce * speed ** 2));
      expect(share).toBeGreaterThan(0.85);
      expect(share).toBeLessThan(1.01);
    }
  },
);

test('the figures show what each trade gives and takes', () => {
  const ratios = (key, from, to) => {
    const [a, b] = [from, to].map((value) => figuresOf(gt, { [key]: value }));
    return Object.fromEntries(Object.keys(a).map((name) => [name, b[name] / a[name]]));
  };
  const wing = ratios('wing', 0, 1);
  expect(wing.topSpeed).toBeLessThan(1);
  expect(wing.fastCornering).toBeGreaterThan(wing.slowCornering + 0.1);
  const gearing = ratios('gearing', 0.8, 1.1);
  expect(Math.min(gearing.topSpeed, gearing.timeTo200)).toBeGreaterThan(1);
  const tyres = ratios('tyres', 0, 1);
  expect(tyres.slowCornering).toBeLessThan(1);
  expect(Math.min(tyres.gravelCornering, tyres.stoppingDistance)).toBeGreaterThan(1);
});
