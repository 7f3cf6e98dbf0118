import { SweepPlan, type SweepPoint, sweepValues } from '../ai/search/sweep.ts';
import { shorten } from '../formats/schema.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import type { Parameters } from '../sim/tuning.ts';
import { wholeOption } from './arguments.ts';
import { print, printJson } from './output.ts';
import { ProgressLine } from './progress.ts';
import { CAR_OPTION, readCar, readTrack } from './read-setup.ts';
import { type Subcommand, UsageError } from './subcommand.ts';
import { sweepOnThreads } from './sweep-threads.ts';

const DEFAULT_STEPS = 7;
const MAX_STEPS = 100;

export const sweep: Subcommand = {
  name: 'sweep',
  help: 'Search for the best standing lap at several values of one tuning key',
  operands: ['TRACK', 'KEY', 'FROM', 'TO'],
  options: {
    steps: { value: 'N', help: `Values, with both ends; default ${DEFAULT_STEPS}` },
    car: CAR_OPTION,
    tuning: { value: 'FILE', help: 'A tuning file for the other keys' },
    json: { help: 'Print the times as JSON' },
  },

  async run([name, key, first, last], options) {
    const steps = wholeOption('steps', String(options.steps ?? DEFAULT_STEPS), 2, MAX_STEPS);
    const [from, to] = [numberOperand('FROM', first), numberOperand('TO', last)];
    const car = await readCar(options);
    const { parameters } = car.vehicle;
    for (const value of [from, to]) checkValue(parameters, key, value);
    const even = sweepValues(from, to, steps);
    // There is nothing between two choices.
    const values = parameters[key].options ? [...new Set(even.map(Math.round))] : even;
    const plan = new SweepPlan({ track: await readTrack(name), ...car, laps: 1 }, key, values);
    const line = new ProgressLine('Sweeping');
    await sweepOnThreads(plan, () => line.show(plan.progress.share));
    line.clear();
    const { points } = plan.progress;
    if (points.every(({ time }) => time === undefined)) {
      throw new Error(`${name}: found no way through every gate`);
    }
    const rows = points.map(({ value, time }) => ({ value, time: time ?? null }));
    if (options.json) printJson(rows);
    else print(report(key, points));
  },
};

function numberOperand(name: string, given: string): number {
  const value = given.trim() === '' ? Number.NaN : Number(given);
  if (Number.isFinite(value)) return value;
  throw new UsageError(`${name} must be a number, not "${shorten(given)}"`);
}

function checkValue(parameters: Parameters, key: string, value: number): void {
  const keys = Object.keys(parameters);
  if (!keys.includes(key)) {
    throw new Error(`"${shorten(key)}" is not a tuning key (${keys.join(', ')})`);
  }
  parseTuning({ [key]: value }, parameters);
}

function report(key: string, points: SweepPoint[]): string[] {
  const rows = points.map(({ value, time }) => [
    String(Number(value.toPrecision(6))),
    time === undefined ? 'none' : time.toFixed(3),
  ]);
  return [[key, 'Best found'], ...rows].map((cells) =>
    cells.map((cell) => cell.padStart(12)).join(''),
  );
}
