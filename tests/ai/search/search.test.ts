import { beforeAll, describe, expect, test } from 'vitest';
import { scenarioOf } from '../../../src/ai/search/lap-task.ts';
import type { Solution } from '../../../src/ai/search/solve.ts';
import { verdictOf } from '../../../src/ai/search/verdict.ts';
import { parseTrack } from '../../../src/formats/track-file.ts';
import { redrive } from '../../../src/race/redrive.ts';
import { Tape } from '../../../src/sim/tape.ts';
import { asciiTrack } from '../../support/ascii-track.ts';
import { generatedTrack } from '../../support/generated-tracks.ts';
import { STOCK } from '../../support/races.ts';
import { RECT_TRACKS } from '../../support/tracks.ts';
import { bundled } from './bundled.ts';

const { classic, compare, complete, findMedals, solve, sweep, sweepValues, watchRace } = bundled;
const [CIRCUIT, SPRINT] = RECT_TRACKS.map(({ track }) => track);
const DASH = parseTrack(asciiTrack('.... S1.2 ....', 0));
const SEALED = parseTrack(asciiTrack('S.#1 2.#.', 0));

const problemOf = (track, laps = 1) => ({ track, vehicle: classic, tuning: STOCK, laps });
const soloLap = (track, level, seed) =>
  watchRace(track, { cars: 1, laps: 1, level, seed }).results[0].time;

function firstOf(reports, isWanted) {
  for (const report of reports) if (isWanted(report)) return report;
}

function expectToRedrive(problem, { time, tape, splits }) {
  const scenario = scenarioOf(problem);
  const { laps } = redrive({ scenario, tapes: [tape] });
  expect(laps).toHaveLength(problem.laps);
  expect(laps.reduce((sum, lap) => sum + lap)).toBe(time);
  expect(redrive({ scenario, tapes: [tape.upTo(tape.ticks - 1)] }).laps).not.toEqual(laps);
  expect(splits).toHaveLength(problem.laps * problem.track.checkpoints.length);
  expect(splits).toEqual(splits.toSorted((a, b) => a - b));
  expect(splits.at(-1)).toBe(time);
}

let circuit: Solution;
beforeAll(() => {
  circuit = complete(solve(problemOf(CIRCUIT), 'quick'));
});

describe('solve', () => {
  test('quick comes within 3% of the best known Circuit lap in 10 million ticks', () => {
    expect(circuit.best.time).toBeLessThan(1.03 * 5.749);
    expect(circuit.ticks).toBeLessThanOrEqual(10e6);
    expectToRedrive(problemOf(CIRCUIT), circuit.best);
  });

  test('and of the best known Sprint lap, reporting as it goes', () => {
    const reports = [...solve(problemOf(SPRINT), 'quick')];
    const [before, after] = [reports.slice(0, -1), reports.slice(1)];
    expect(reports.at(-1).best.time).toBeLessThan(1.03 * 5.344);
    expect(reports.at(-1).ticks).toBeLessThanOrEqual(10e6);
    expect(Math.max(...after.map(({ ticks }, i) => ticks - before[i].ticks))).toBeLessThan(30_000);
    expect(after.filter(({ share }, i) => share < before[i].share || share > 1)).toEqual([]);
    expect(after.filter(({ best }, i) => best?.time > before[i].best?.time)).toEqual([]);
  });

  test('repeats itself exactly, and is never slower than a drive that it starts from', () => {
    const [first, again] = [1, 2].map(() => complete(solve(problemOf(DASH), 'quick')));
    expect(again).toEqual(first);
    const warm = solve(problemOf(CIRCUIT), 'quick', [circuit.best.tape, new Tape()]);
    const { best } = firstOf(warm, (report) => report.best);
    expect(best.time).toBe(circuit.best.time);
  });

  test.each([1, 3])('beats the hard rival on generated track %i', (seed) => {
    const problem = problemOf(generatedTrack(seed));
    const { best } = complete(solve(problem, 'quick'));
    expect(best.time).toBeLessThan(soloLap(problem.track, 'hard', 9));
    expectToRedrive(problem, best);
  });

  test('gives up at once on a gate that is walled off', () => {
    expect(complete(solve(problemOf(SEALED), 'full'))).toEqual({ best: undefined, ticks: 0 });
    expect(complete(compare(SEALED, classic, STOCK, { ...STOCK, engine: 300 }))).toEqual({
      share: 1,
    });
    expect(complete(findMedals(SEALED, classic, STOCK))).toBeUndefined();
    const points = complete(sweep(problemOf(SEALED), 'engine', [200]));
    expect(points).toEqual([{ value: 200, time: undefined }]);
  });
});

describe('compare', () => {
  /** The base begins far more polished than the other side can become in one round. */
  function firstVerdict(change) {
    const work = compare(CIRCUIT, classic, STOCK, { ...STOCK, ...change }, [circuit.best.tape]);
    return firstOf(work, ({ verdict }) => verdict);
  }

  test.each([{ wallBounce: 0.5 }, { gripRate: 5.001 }])('%o is not measurable', (change) => {
    const { verdict } = firstVerdict(change);
    expect(verdict.isMeasurable).toBe(false);
    expect(verdict.noise).toBeLessThan(0.04);
  });

  test.each([
    [5.5, -1],
    [7, -1],
    [4.5, 1],
  ])('gripRate %d is measurable, with the right sign', (gripRate, sign) => {
    const { verdict, tuned } = firstVerdict({ gripRate });
    expect(verdict.isMeasurable).toBe(true);
    expect(Math.sign(verdict.delta)).toBe(sign);
    expectToRedrive({ ...problemOf(CIRCUIT), tuning: { ...STOCK, gripRate }, laps: 1 }, tuned);
  });

  test('equal tunings tie, for about half the work of two', () => {
    const same = [...compare(DASH, classic, STOCK, { ...STOCK })];
    expect(same.at(-1).verdict).toMatchObject({ delta: 0, isMeasurable: false });
    const apart = compare(DASH, classic, STOCK, { ...STOCK, engine: 221 });
    // A quarter of that work should be an eighth of this.
    for (let report = 0; report < same.length / 4; report++) apart.next();
    expect(apart.next().value.share).toBeLessThan(0.15);
  });

  test('names the leg with most of the gain or loss, not the largest gap', () => {
    const lapOf = (...splits) => ({ time: splits.at(-1), splits, tape: new Tape() });
    const [slow, fast] = [lapOf(2, 4, 6), lapOf(2.1, 3.7, 5.6)];
    expect(verdictOf(slow, fast, 0)).toMatchObject({ gate: 1, isMeasurable: true });
    expect(verdictOf(fast, slow, 0).gate).toBe(1);
    expect(verdictOf(slow, lapOf(2, 4, 5.9), 0.1).isMeasurable).toBe(false);
  });
});

describe('sweep', () => {
  test('values include both ends, without stray digits', () => {
    expect(sweepValues(0.1, 0.7, 4)).toEqual([0.1, 0.3, 0.5, 0.7]);
    expect(sweepValues(7, 3, 3)).toEqual([7, 5, 3]);
  });

  test('shows every point early', () => {
    const work = sweep(problemOf(CIRCUIT), 'engine', [160, 280]);
    const early = firstOf(work, ({ points }) => points.every(({ time }) => time));
    expect(early.share).toBeLessThan(0.1);
    expect(early.points[1].time).toBeLessThan(early.points[0].time);
  });
});

test('the top medal is slower than the best lap found', () => {
  const { best, times } = complete(findMedals(CIRCUIT, classic, STOCK));
  expect(best.time).toBe(circuit.best.time);
  expect(times.top).toBeGreaterThan(best.time);
});
