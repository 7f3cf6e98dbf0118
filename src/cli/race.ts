import { LEVELS, type Level, parseLevel, SLOWEST_PACE } from '../ai/levels.ts';
import { asClaimed } from '../formats/drive.ts';
import { LIMITS } from '../formats/limits.ts';
import { shorten } from '../formats/schema.ts';
import { isStage } from '../sim/track.ts';
import { GRID_SIZE } from '../track/starting-grid.ts';
import { wholeOption } from './arguments.ts';
import { print, printJson } from './output.ts';
import { checkLaps } from './race-length.ts';
import { CAR_OPTION, readCar, readTrack } from './read-setup.ts';
import { type RaceResult, runRace } from './run-race.ts';
import { type Subcommand, UsageError } from './subcommand.ts';

const MAX_SEED = 0xffffffff;
const LEVEL_CHOICES = `${LEVELS.join(', ')}, or a pace from ${SLOWEST_PACE} to 1`;
/** What `--car` takes for every car in turn. */
const MIXED = 'mixed';

export const race: Subcommand = {
  name: 'race',
  help: 'Race computer drivers on a built-in track, a track file or a link',
  operands: ['TRACK'],
  options: {
    cars: { value: 'N', help: `1 to ${GRID_SIZE}; default ${GRID_SIZE}` },
    laps: { value: 'N', help: "Default: the track's own; a stage has 1" },
    level: { value: 'LEVEL', help: `${LEVEL_CHOICES}; default hard` },
    car: { ...CAR_OPTION, help: CAR_OPTION.help.replace(';', `, ${MIXED};`) },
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
    const isMixed = String(options.car).toLowerCase() === MIXED;
    if (isMixed && options.tuning !== undefined)
      throw new UsageError(`--tuning is for one car, so it cannot go with --car ${MIXED}`);
    const { vehicle, tuning } = await readCar(isMixed ? {} : options);
    const results = runRace({
      track,
      vehicle,
      tuning,
      isMixed,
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
  const level = parseLevel(given);
  if (level) return level;
  throw new UsageError(`--level must be one of ${LEVEL_CHOICES}, not "${shorten(given)}"`);
}

function report(results: RaceResult[]): string[] {
  // Gaps are between the times as printed, so that the table adds up.
  const winning = asClaimed(results[0].time ?? 0);
  const rows = results.map(({ place, name, time, laps, car }) => [
    String(place),
    name,
    time === null ? 'no finish' : time.toFixed(3),
    time === null || place === 1 ? '' : `+${(asClaimed(time) - winning).toFixed(3)}`,
    laps.length > 0 ? Math.min(...laps).toFixed(3) : '',
    car ?? '',
  ]);
  return [['', 'Car', 'Time', 'Gap', 'Best lap', results[0].car ? 'Model' : ''], ...rows]
    .map(([place, name, ...times]) =>
      [place.padEnd(3), name.padEnd(10), ...times.map((time) => time.padStart(10))].join(''),
    )
    .map((line) => line.trimEnd());
}
