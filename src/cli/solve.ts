import { type Answer, type LapTask, scenarioOf } from '../ai/search/lap-task.ts';
import { EFFORTS, type Effort, type Solution, solve as search } from '../ai/search/solve.ts';
import { titleOf } from '../formats/built-in-tracks.ts';
import type { Drive } from '../formats/drive.ts';
import { driveToJson } from '../formats/drive-file.ts';
import { LIMITS } from '../formats/limits.ts';
import { shorten } from '../formats/schema.ts';
import { redrive } from '../race/redrive.ts';
import { wholeOption } from './arguments.ts';
import { outFile } from './out-file.ts';
import { plainText, print, printJson } from './output.ts';
import { ProgressLine } from './progress.ts';
import { checkLaps } from './race-length.ts';
import { CAR_OPTION, readCar, readTrack } from './read-setup.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

export const solve: Subcommand = {
  name: 'solve',
  help: 'Search for the fastest drive from the start of a track',
  operands: ['TRACK'],
  options: {
    laps: { value: 'N', help: 'Default 1' },
    effort: { value: 'EFFORT', help: `${EFFORTS.join(', ')}; default quick` },
    car: CAR_OPTION,
    tuning: { value: 'FILE', help: 'A tuning file, or a setup’s file or link' },
    out: { value: 'DRIVE', help: 'Write the drive to this file' },
    json: { help: 'Print the time as JSON' },
  },

  async run([name], options) {
    const laps = wholeOption('laps', String(options.laps ?? 1), 1, LIMITS.laps);
    const effort = effortOption(String(options.effort ?? 'quick'));
    const task = { track: await readTrack(name), ...(await readCar(options)), laps };
    checkLaps(task.track, laps);
    const write = await outFile(options);
    const { best, ticks } = searchWithProgress(task, effort);
    if (!best) throw new Error(`${name}: found no way through every gate`);
    await write?.(driveText(task, best));
    if (options.json) printJson({ time: best.time, ticksSimulated: ticks });
    else print(report(task, best, ticks));
  },
};

function effortOption(given: string): Effort {
  const effort = EFFORTS.find((each) => each === given);
  if (effort) return effort;
  throw new UsageError(`--effort must be one of ${EFFORTS.join(', ')}, not "${shorten(given)}"`);
}

function searchWithProgress(task: LapTask, effort: Effort): Solution {
  const line = new ProgressLine('Searching');
  const work = search(task, effort);
  let step = work.next();
  for (; !step.done; step = work.next()) {
    const { share, best } = step.value;
    line.show(share, best && `, best so far ${best.time.toFixed(3)} s`);
  }
  line.clear();
  return step.value;
}

function driveText(task: LapTask, { tape }: Answer): string {
  const drive: Drive = { scenario: scenarioOf(task), tapes: [tape], assisted: true };
  if (tape.ticks > LIMITS.driveTicks || tape.commands.length > LIMITS.recordedRuns) {
    throw new Error('the drive is too long for a file; ask for fewer laps');
  }
  const claim = { laps: redrive(drive).laps };
  return plainText([JSON.stringify(driveToJson({ ...drive, claim }, 'readable'))]);
}

function report({ track, vehicle, laps }: LapTask, { time }: Answer, ticks: number): string[] {
  return [
    `Track       ${titleOf(track)}`,
    `Car         ${vehicle.title}`,
    `Laps        ${laps}`,
    `Best found  ${time.toFixed(3)} s`,
    `Searched    ${ticks.toLocaleString('en')} ticks`,
  ];
}
