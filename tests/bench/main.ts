// `npm run bench` runs every section; `npm run bench -- tick` runs the named ones.
// With `--record`, their figures become the baseline, from three runs or from `--runs N`.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Baseline, byName, judge, missingFrom, record } from './baseline.ts';
import type { Figure } from './figure.ts';
import { playShare } from './room-races.ts';
import { SECTIONS } from './sections.ts';

const BASELINE_FILE = 'tests/bench/baseline.json';

/** In a process of its own, so that no figure depends on what the compiler met before it. */
async function measure(section: string): Promise<Figure[]> {
  const child = fork(process.argv[1], ['--measure', section], { serialization: 'advanced' });
  let figures: Figure[] | undefined;
  child.on('message', (message: Figure[]) => {
    figures = message;
  });
  await once(child, 'close');
  if (!figures) throw new Error(`The ${section} section gave no figures.`);
  return figures;
}

/** Returns whether all is well. */
function report(figures: Figure[], baseline: Baseline = {}): boolean {
  const verdicts = [...byName(figures)].map(([name, figure]) => {
    const { label, value, unit } = figure;
    const { text, fails } = judge(figure, baseline[name]);
    const number = String(Number(value.toFixed(['×', 'units'].includes(unit) ? 2 : 1)));
    console.log(`  ${label.padEnd(46)}${number.padStart(8)} ${unit.padEnd(7)}${text}`.trimEnd());
    return fails;
  });
  const missing = missingFrom(figures, baseline);
  for (const name of missing) console.log(`  ${name}: MISSING, though it is recorded`);
  return !verdicts.includes(true) && missing.length === 0;
}

async function run(sections: string[], runsToRecord: number): Promise<void> {
  const baselines: Record<string, Baseline> = JSON.parse(readFileSync(BASELINE_FILE, 'utf8'));
  console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const section of sections) {
    console.log(`\n${section}`);
    const runs = [await measure(section)];
    while (runs.length < runsToRecord) runs.push(await measure(section));
    if (runsToRecord > 0) {
      baselines[section] = record(runs);
      writeFileSync(BASELINE_FILE, `${JSON.stringify(baselines, null, 2)}\n`);
    }
    if (!report(runs[0], baselines[section])) process.exitCode = 1;
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    record: { type: 'boolean' },
    runs: { type: 'string', default: '3' },
    measure: { type: 'string' },
    share: { type: 'string' },
  },
});
const known = Object.keys(SECTIONS);
if (values.measure) {
  process.send?.(await SECTIONS[values.measure]());
} else if (values.share) {
  process.send?.(await playShare(JSON.parse(values.share)));
} else if (!positionals.every((name) => known.includes(name)) || !(Number(values.runs) >= 1)) {
  console.error(`Usage: npm run bench -- [--record [--runs N]] [${known.join('] [')}]`);
  process.exitCode = 2;
} else {
  await run(positionals.length > 0 ? positionals : known, values.record ? Number(values.runs) : 0);
}
