import { Meter } from '../ai/search/rig.ts';
import { hasError, type Problem } from '../authoring/problems.ts';
import { type LapProof, proveLap } from '../authoring/prove.ts';
import { InputError } from '../formats/input-error.ts';
import { trackOfDraft } from '../formats/own-track-file.ts';
import { type Draft, parseDraft } from '../formats/track-file.ts';
import { print, printJson } from './output.ts';
import { ProgressLine } from './progress.ts';
import { CAR_OPTION, readCar, readTrackAs } from './read-setup.ts';
import type { Subcommand } from './subcommand.ts';

export const check: Subcommand = {
  name: 'check',
  help: "List a track's problems, and prove that it can be driven",
  operands: ['TRACK'],
  options: { car: CAR_OPTION, json: { help: 'Print the verdict as JSON' } },

  async run([name], options) {
    const car = await readCar(options);
    const giveVerdict = (problems: Problem[], time: number | null): void => {
      const listed = problems.map((problem) => ({ ...problem, field: fieldOf(problem) }));
      if (options.json) printJson({ ok: time !== null, problems: listed, time });
    };
    const draft = await readTrackAs(name, parseDraft).catch((error: Error) => {
      giveVerdict([{ kind: 'invalid', severity: 'error', message: error.message }], null);
      throw error;
    });
    const work = proveLap(draft, new Meter(), car);
    let step = work.next();
    if (!options.json) print(step.value.problems.map(lineOf));
    const progress = new ProgressLine('Driving');
    for (; !step.done; step = work.next()) progress.show(step.value.share);
    progress.clear();
    const { problems, time = null } = step.value;
    giveVerdict(problems, time);
    if (time === null) throw new Error(`${name}: ${failureOf(draft, step.value)}`);
    if (!options.json) print([`Proved: a standing lap in ${time.toFixed(3)} s`]);
  },
};

function lineOf({ severity, message }: Problem): string {
  return `${severity === 'error' ? 'Error' : 'Warning'}: ${message}`;
}

function fieldOf({ item, point }: Problem): string | undefined {
  if (point) return `roads[${point.road}].points[${point.index}]`;
  return item && (item.list === 'start' ? item.list : `${item.list}[${item.index}]`);
}

function failureOf(draft: Draft, { problems, gaveUp }: LapProof): string {
  const track = trackOfDraft(draft);
  if (track instanceof InputError) return track.message;
  return hasError(problems)
    ? `cannot be lapped as it is: ${problems[0].message}`
    : `not proved: ${gaveUp ?? 'the search found no lap, though there may be one'}`;
}
