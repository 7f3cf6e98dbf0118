import { existsSync } from 'node:fs';
import { findBuiltIn } from '../formats/built-in-tracks.ts';
import { type Draft, parseDraft } from '../formats/track-file.ts';
import { hasError, type Problem } from '../making/problems.ts';
import { proveLap } from '../making/prove.ts';
import { ProgressLine } from './progress.ts';
import { readJson } from './read-json.ts';
import { readTrack } from './read-setup.ts';
import type { Subcommand } from './subcommand.ts';

export const check: Subcommand = {
  name: 'check',
  help: "List a track's problems, and prove that it can be driven",
  operands: ['TRACK'],
  options: { json: { help: 'Print the verdict as JSON' } },

  async run([name], options) {
    const work = proveLap(await readDraft(name));
    let step = work.next();
    if (!options.json) for (const problem of step.value.problems) console.log(lineOf(problem));
    const progress = new ProgressLine('Driving');
    for (; !step.done; step = work.next()) progress.show(step.value.share);
    progress.clear();
    const { problems, time = null } = step.value;
    if (options.json) console.log(JSON.stringify({ ok: time !== null, problems, time }, null, 2));
    if (time === null) throw new Error(`${name}: ${failureOf(problems)}`);
    if (!options.json) console.log(`Proved: a standing lap in ${time.toFixed(3)} s`);
  },
};

function readDraft(name: string): Promise<Draft> {
  return !findBuiltIn(name) && existsSync(name) ? readJson(name, parseDraft) : readTrack(name);
}

function lineOf({ severity, message }: Problem): string {
  return `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`;
}

function failureOf(problems: Problem[]): string {
  return hasError(problems)
    ? `cannot be lapped as it is: ${problems[0].message}`
    : 'not proved: the search found no lap, though there may be one';
}
