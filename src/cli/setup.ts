import type { Advice } from '../ai/search/advice.ts';
import { engineer } from '../ai/search/engineer.ts';
import { complete, reporting } from '../ai/search/rig.ts';
import { titleOf } from '../formats/built-in-tracks.ts';
import { outFile } from './out-file.ts';
import { plainText, print, printJson } from './output.ts';
import { ProgressLine } from './progress.ts';
import { CAR_OPTION, readCar, readTrack } from './read-setup.ts';
import type { Subcommand } from './subcommand.ts';

export const setup: Subcommand = {
  name: 'setup',
  help: "Search for a car's best legal setup on a track, and explain it",
  operands: ['TRACK'],
  options: {
    car: CAR_OPTION,
    tuning: { value: 'FILE', help: 'A tuning file whose aids are kept' },
    out: { value: 'TUNING', help: 'Write the setup to this tuning file' },
    json: { help: 'Print the setup and its times as JSON' },
  },

  async run([name], options) {
    const { vehicle, tuning } = await readCar(options);
    const track = await readTrack(name);
    const write = await outFile(options);
    const line = new ProgressLine('Setting up');
    const advice = complete(
      reporting(engineer(track, vehicle, tuning), ({ share }) => line.show(share)),
    );
    line.clear();
    if (!advice) throw new Error(`${name}: found no way through every gate`);
    await write?.(plainText(JSON.stringify(advice.tuning, null, 2).split('\n')));
    if (options.json) printJson(jsonOf(advice));
    else
      print([`Track       ${titleOf(track)}`, `Car         ${vehicle.title}`, ...report(advice)]);
  },
};

function jsonOf({ tuning, best, stock, summary, changes }: Advice): object {
  return { tuning, time: best.time, stockTime: stock.time, summary, changes };
}

function report({ best, stock, summary, changes }: Advice): string[] {
  return [
    `Stock       ${stock.time.toFixed(3)} s`,
    `Best found  ${best.time.toFixed(3)} s`,
    '',
    summary,
    ...changes.map(({ text }) => `- ${text}`),
  ];
}
