// What each figure was when it was last recorded, and whether a new run has fallen back from that.

import type { Figure } from './figure.ts';

export interface Recorded {
  value: number;
  noise: number;
}

/** One section's records, by the figures' full names. */
export type Baseline = Record<string, Recorded>;

export interface Verdict {
  text: string;
  fails: boolean;
}

/** These follow the machine and its load. Simulated time is in `lap ms`. */
const RAW_UNITS = ['ns', 'µs', 'ms', 's', 'M/s'];

/** A few runs can agree by luck. Units that are not listed are exact counts. */
const LEAST_NOISE: Record<string, (value: number) => number> = {
  '×': (value) => 0.2 * value,
  MB: (value) => 0.15 * value,
  kB: (value) => 0.01 * value,
  bytes: (value) => Math.max(2, 0.1 * value),
};

/** Times the range of a few runs, which understates that of many. */
const RANGE_MARGIN = 1.5;

const rounded = (value: number): number => Number(value.toFixed(3));
const isComparable = ({ unit }: Figure): boolean => !RAW_UNITS.includes(unit);

export function byName(figures: Figure[]): Map<string, Figure> {
  const named = new Map<string, Figure>();
  let heading = '';
  for (const figure of figures) {
    const isIndented = figure.label.startsWith(' ');
    if (!isIndented) heading = figure.label;
    const name = isIndented ? `${heading}: ${figure.label.trim()}` : heading;
    if (named.has(name)) throw new Error(`Two figures are called "${name}".`);
    named.set(name, figure);
  }
  return named;
}

/** From one or more runs of a section: the median of each figure, and its noise. */
export function record(runs: Figure[][]): Baseline {
  const named = runs.map(byName);
  const comparable = [...named[0]].filter(([, figure]) => isComparable(figure));
  return Object.fromEntries(
    comparable.map(([name, { unit, noise }]) => {
      const values = named.map((run) => run.get(name)?.value ?? Number.NaN).sort((a, b) => a - b);
      if (!values.every(Number.isFinite)) throw new Error(`"${name}" has no value to record.`);
      const value = values[values.length >> 1];
      const range = values[values.length - 1] - values[0];
      const least = noise ?? LEAST_NOISE[unit]?.(Math.abs(value)) ?? 0;
      const found = Math.max(least, RANGE_MARGIN * range);
      return [name, { value: rounded(value), noise: rounded(found) }];
    }),
  );
}

export function judge(figure: Figure, recorded?: Recorded): Verdict {
  const { value, atMost, goal } = figure;
  const verdicts: Verdict[] = [];
  if (atMost !== undefined) {
    const isMet = value <= atMost;
    verdicts.push({ text: `${isMet ? 'ok' : 'MISSED'}: at most ${atMost}`, fails: !isMet });
  }
  if (goal !== undefined) {
    verdicts.push({ text: `${value <= goal ? 'met' : 'unmet'}: goal ${goal}`, fails: false });
  }
  if (isComparable(figure)) verdicts.push(compare(figure, recorded));
  return {
    text: verdicts.map(({ text }) => text).join('; '),
    fails: verdicts.some(({ fails }) => fails),
  };
}

function compare({ value, higherIsBetter }: Figure, recorded?: Recorded): Verdict {
  if (!recorded) return { text: 'not recorded', fails: false };
  const loss = rounded((rounded(value) - recorded.value) * (higherIsBetter ? -1 : 1));
  const was = `${recorded.value} ± ${recorded.noise}`;
  if (loss < -recorded.noise) return { text: `better than ${was}`, fails: false };
  if (loss <= recorded.noise) return { text: `holds ${was}`, fails: false };
  return { text: `FELL BACK from ${was}`, fails: true };
}

/** Recorded figures that the run did not give. Renaming one must not end its check unnoticed. */
export function missingFrom(figures: Figure[], baseline: Baseline): string[] {
  const named = byName(figures);
  return Object.keys(baseline).filter((name) => !named.has(name));
}
