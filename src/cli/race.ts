import { LEVELS, type Level } from '../ai/levels.ts';
import { asClaimed } from '../formats/drive.ts';
import { LIMITS } from '../formats/limits.ts';
import { shorten } from '../formats/schema.ts';
import { isStage } from '../sim/track.ts';
import { GRID_SIZE } from '../track/starting-grid.ts';
import { wholeOption } from './arguments.ts';
import { print, printJson } from './output.ts';
import { checkLaps } from './race-length.ts';
import { readCar, readTrack } from './read-setup.ts';
import { type RaceResult, runRace } from './run-race.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

const MAX_SEED = 0xffffffff;

export const race: Subcommand = {
  name: 'race',
  help: 'Race computer drivers on a built-in track, a track file or a link',
  operands: ['TRACK'],
  options: {
    cars: { value: 'N', help: `1 to ${GRID_SIZE}; default ${GRID_SIZE}` },
    laps: { value: 'N', help: "Default: the track's own; a stage has 1" },
    level: { value: 'LEVEL', help: `${LEVELS.join(', ')}; default hard` },
    seed: { value: 'N', help: "Varies the drivers' pace and lines; default 1" },
    tuning: { value: 'FILE', help: 'A tuning file for every car' },
    json: { help: 'Print the results as JSON' },
  },

  async run([name], options) {
    const cars = wholeOption('cars', String(options.cars ?? GRID_SIZE), 1, GRID_SIZE);
    const seed = wholeOption('seed', String(options.seed ?? 1), 0, MAX_SEED);
    const level = levelOption(String(options.level ?? 'hard'));
    const laps =
      options.laps === undefined
        ? undefined
        : wholeOption('laps', String(options.laps), 1, LIMITS.laps);
    const track = await readTrack(name);
    checkLaps(track, laps ?? 1);
    const { tuning } = await readCar(options);
    const results = runRace({
      track,
      tuning,
      cars,
      laps: laps ?? (isStage(track) ? 1 : track.laps),
      level,
      seed,
    });
    if (options.json) printJson({ results });
    else print(report(results));
  },
};

function levelOption(given: string): Level {
  const level = LEVELS.find((each) => each === given);
  if (level) return level;
  throw new UsageError(`--level must be one of ${LEVELS.join(', ')}, not "${shorten(given)}"`);
}

function report(results: RaceResult[]): string[] {
  // Gaps are between the times as printed, so that the table adds up.
  const winning = asClaimed(results[0].time ?? 0);
  const rows = results.map(({ place, name, time, laps }) => [
    String(place),
    name,
    time === null ? 'no finish' : time.toFixed(3),
    time === null || place === 1 ? '' : `+${(asClaimed(time) - winning).toFixed(3)}`,
    laps.length > 0 ? Math.min(...laps).toFixed(3) : '',
  ]);
  return [['', 'Car', 'Time', 'Gap', 'Best lap'], ...rows]
    .map(([place, name, ...times]) =>
      [place.padEnd(3), name.padEnd(10), ...times.map((time) => time.padStart(10))].join(''),
    )
    .map((line) => line.trimEnd());
}
