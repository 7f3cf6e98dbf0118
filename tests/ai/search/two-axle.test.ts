import { describe, expect, test } from 'vitest';
import { adviceFrom } from '../../../src/ai/search/explain.ts';
import { scenarioOf } from '../../../src/ai/search/lap-task.ts';
import { parseTrack } from '../../../src/formats/track-file.ts';
import { grip } from '../../../src/games/grip/rules/mode.ts';
import { redrive } from '../../../src/race/redrive.ts';
import { ACTION, brakeOf, command } from '../../../src/sim/command.ts';
import { Tape } from '../../../src/sim/tape.ts';
import { isLegal, stockTuning } from '../../../src/sim/tuning.ts';
import { asciiTrack } from '../../support/ascii-track.ts';
import { hairpin } from '../../support/hairpin.ts';
import { bundled } from './bundled.ts';

const { classic, compare, complete, drift, engineer, gt, rally, solve } = bundled;
const HAIRPIN = parseTrack(hairpin(undefined, 70));
const DASH = asciiTrack('.... S1.2 ....', 0);
const SMALL = 0.15;

const stockOf = (vehicle) => stockTuning(vehicle.parameters);
const taskOf = (vehicle, more = {}) => ({
  track: HAIRPIN,
  vehicle,
  tuning: stockOf(vehicle),
  laps: 1,
  ...more,
});

function lapsOf(task, { tape }) {
  const vehicle = grip.vehicles.find(({ id }) => id === task.vehicle.id);
  return redrive({ scenario: scenarioOf({ ...task, vehicle }), tapes: [tape] }).laps;
}

describe('solve', () => {
  test.each([gt, rally, drift])(
    'beats the hard rival in the $title, with a real drive',
    (vehicle) => {
      const reports = [...solve(taskOf(vehicle), 'quick', [], SMALL)].filter(({ best }) => best);
      const { best } = reports.at(-1);
      expect(best.time).toBeLessThan(0.99 * reports[0].best.time);
      expect(lapsOf(taskOf(vehicle), best)).toEqual([best.time]);
    },
  );

  test('does without what a task forbids, even when it starts from a drive that used it', () => {
    const free = complete(solve(taskOf(gt), 'quick', [], SMALL)).best;
    expect(free.tape.commands.some(brakeOf)).toBe(true);
    const task = taskOf(gt, { forbids: { brake: true, handbrake: true } });
    const { best } = complete(solve(task, 'quick', [{ ...free, tuning: task.tuning }], SMALL));
    expect(best.tape.commands.filter((each) => brakeOf(each) > 0 || each & ACTION)).toEqual([]);
    expect(best.time).toBeGreaterThan(free.time);
    expect(lapsOf(task, best)).toEqual([best.time]);
  });
});

test.each([
  [{ grip: 1.2 }, true],
  [{ wing: stockOf(gt).wing + 0.001 }, false],
])('the first verdict on %o is measurable: %s', (change, isMeasurable) => {
  const work = compare(parseTrack(DASH), gt, stockOf(gt), { ...stockOf(gt), ...change });
  let { value } = work.next();
  while (!value.verdict) ({ value } = work.next());
  expect(value.verdict.isMeasurable).toBe(isMeasurable);
  expect(value.verdict.delta).toBeLessThan(value.verdict.noise);
});

describe('the engineer', () => {
  test('fits studs for a dash on ice, keeps the aids and leaves the sandbox', () => {
    const track = parseTrack({ ...DASH, surfaces: [{ x: 0, y: 0, w: 100, h: 120, kind: 'ice' }] });
    const work = engineer(track, gt, { ...stockOf(gt), steeringAid: 0, power: 2 });
    const shares = [];
    let step = work.next();
    for (; !step.done; step = work.next()) shares.push(step.value.share);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    const { tuning, best, stock, changes } = step.value;
    expect(isLegal(gt.parameters, tuning)).toBe(true);
    expect(tuning).toMatchObject({ steeringAid: 0, tyres: 2 });
    const base = { ...stockOf(gt), steeringAid: 0 };
    expect({ ...base, ...Object.fromEntries(changes.map(({ key, to }) => [key, to])) }).toEqual(
      tuning,
    );
    expect(changes.reduce((sum, { gain }) => sum + gain, 0)).toBeCloseTo(stock.time - best.time, 9);
    expect(changes.filter(({ gain }) => gain <= 0.001 * stock.time)).toEqual([]);
    expect(lapsOf(taskOf(gt, { track, tuning }), best)).toEqual([best.time]);
    expect(lapsOf(taskOf(gt, { track, tuning: base }), stock)).toEqual([stock.time]);
  });

  test('says that Classic has no trades, and gives up on a gate that is walled off', () => {
    const advice = complete(
      engineer(parseTrack(DASH), classic, { ...stockOf(classic), engine: 900 }),
    );
    expect(advice).toMatchObject({ tuning: stockOf(classic), changes: [], best: advice.stock });
    expect(advice.summary).toMatch(/^Classic has no trades/);
    expect(
      complete(engineer(parseTrack(asciiTrack('S.#1 2.#.', 0)), gt, stockOf(gt))),
    ).toBeUndefined();
  });

  test('names each change, and the short run of legs where it gains most', () => {
    const tape = new Tape();
    tape.append(command(0, 1, 0), 1200);
    tape.append(command(1, 1, 0), 1200);
    const stock = { ...stockOf(gt), wing: 0.5 };
    const lap = (change, splits) => ({
      tuning: { ...stock, ...change },
      answer: { tape, splits, time: splits.at(-1) },
    });
    const { changes, summary } = adviceFrom(gt, [
      lap({}, [2, 4, 6, 12, 20]),
      lap({ wing: 0.2 }, [2, 3.9, 5.7, 11.8, 19.79]),
      lap({ wing: 0.2, tyres: 1 }, [2, 3.9, 5.7, 11.7, 19]),
    ]);
    expect(changes.map(({ text }) => text)).toEqual([
      'Wing 0.5 → 0.2 gains 0.21 s, most on the straight between gates 1 and 3',
      'Tyres Slick → Gravel gains 0.79 s, most in the bends between gate 4 and the finish',
    ]);
    expect(summary).toBe('The best setup found laps in 19.00 s, 1.00 s (5.0%) faster than stock.');
  });
});
