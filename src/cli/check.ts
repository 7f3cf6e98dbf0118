import { existsSync } from 'node:fs';
import { findBuiltIn } from '../formats/built-in-tracks.ts';
import { trackOfDraft } from '../formats/own-track-file.ts';
import { Refusal } from '../formats/refusal.ts';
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
    const print = (problems: Problem[], time: number | null): void => {
      const listed = problems.map((problem) => ({ ...problem, field: fieldOf(problem) }));
      if (options.json)
        console.log(JSON.stringify({ ok: time !== null, problems: listed, time }, null, 2));
    };
    const draft = await readDraft(name).catch((error: Error) => {
      print([{ kind: 'invalid', severity: 'error', message: error.message }], null);
      throw error;
    });
    const work = proveLap(draft);
    let step = work.next();
    if (!options.json) for (const problem of step.value.problems) console.log(lineOf(problem));
    const progress = new ProgressLine('Driving');
    for (; !step.done; step = work.next()) progress.show(step.value.share);
    progress.clear();
    const { problems, time = null } = step.value;
    print(problems, time);
    if (time === null) throw new Error(`${name}: ${failureOf(draft, problems)}`);
    if (!options.json) console.log(`Proved: a standing lap in ${time.toFixed(3)} s`);
  },
};

function readDraft(name: string): Promise<Draft> {
  return !findBuiltIn(name) && existsSync(name) ? readJson(name, parseDraft) : readTrack(name);
}

function lineOf({ severity, message }: Problem): string {
  return `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`;
}

function fieldOf({ item }: Problem): string | undefined {
  return item && (item.list === 'start' ? item.list : `${item.list}[${item.index}]`);
}

function failureOf(draft: Draft, problems: Problem[]): string {
  const track = trackOfDraft(draft);
  if (track instanceof Refusal) return track.message;
  return hasError(problems)
    ? `cannot be lapped as it is: ${problems[0].message}`
    : 'not proved: the search found no lap, though there may be one';
}
