import { createDriver } from '../../src/ai/driver.ts';
import { LEVELS } from '../../src/ai/levels.ts';
import { racingLineOf } from '../../src/ai/racing-line.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import type { Track } from '../../src/sim/track.ts';
import { tick } from '../../src/sim/world.ts';
import { courseOf } from '../../src/track/course.ts';
import { createWorld } from '../../src/track/scenario.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import lapCases from '../cases/laps.json';
import {
  generatedTrack,
  HARSH_KINDS,
  harshTrack,
  largestTrack,
} from '../support/generated-tracks.ts';
import { STOCK, watchRace } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';
import type { Figure } from './figure.ts';
import { fullTicks } from './tick.ts';
import { type Job, timeInTurns } from './timing.ts';

const BEST_CIRCUIT_LAP = 5.749;
const seeds = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

/** What the drivers cost, and how fast they are alone. */
export function rivalsSection(): Figure[] {
  const [single, ...fields] = timeInTurns([
    fullTicks(parseDrive(lapCases[0].drive)),
    ...RECT_TRACKS.map(({ track }) => raceTicks(track)),
  ]);
  const costs = RECT_TRACKS.flatMap(({ track }, i) => [
    { label: `Tick of eight hard drivers, ${track.name}`, value: fields[i], unit: 'ns' },
    { label: '  against a single-car tick', value: fields[i] / single, unit: '×', atMost: 50 },
  ]);
  const plans = [...RECT_TRACKS.map(({ track }) => track), largestTrack()].map((track) => {
    const course = courseOf({ ...track });
    const start = performance.now();
    racingLineOf(course);
    return { label: `Racing line, ${track.name}`, value: performance.now() - start, unit: 'ms' };
  });
  const laps = RECT_TRACKS.flatMap(({ track }) =>
    LEVELS.map((level) => ({
      label: `Standing lap, ${level}, ${track.name}`,
      value: 1000 * mean(standingLaps(track, level)),
      unit: 'lap ms',
    })),
  );
  const slowest = Math.max(...standingLaps(RECT_TRACKS[0].track, 'hard')) / BEST_CIRCUIT_LAP;
  const label = 'Slowest hard lap of Circuit against the best';
  return [
    ...costs,
    ...plans,
    ...laps,
    { label, value: slowest, unit: '×', atMost: 1.12, noise: 0 },
  ];
}

/** Eight hard drivers over three laps: 100 seeds on each built-in, 50 generated tracks, 11 harsh. */
export function racesSection(): Figure[] {
  const onBuiltIns = RECT_TRACKS.flatMap(({ track }) =>
    tally(
      track.name,
      seeds(100).map((seed) => watchRace(track, { seed })),
    ),
  );
  const generated = seeds(50).map((seed) => watchRace(generatedTrack(seed), { seed }));
  const harsh = Object.keys(HARSH_KINDS).map((kind) => watchRace(harshTrack(kind, 1)));
  return [...onBuiltIns, ...tally('Generated tracks', generated), ...tally('Harsh tracks', harsh)];
}

function tally(name: string, races: ReturnType<typeof watchRace>[]): Figure[] {
  const perHundredLaps = (label: string, key: 'wall' | 'bump' | 'crash' | 'recover'): Figure => ({
    label: `  ${label} in 100 laps of one car`,
    value: (100 * mean(races.map((race) => race[key]))) / (8 * 3),
    unit: '',
  });
  const unfinished = races.reduce((sum, race) => sum + race.unfinished, 0);
  return [
    { label: `${name}: cars that did not finish`, value: unfinished, unit: '', atMost: 0 },
    perHundredLaps('wall hits', 'wall'),
    perHundredLaps('bumps', 'bump'),
    perHundredLaps('hard bumps', 'crash'),
    perHundredLaps('recoveries', 'recover'),
  ];
}

function standingLaps(track: Track, level: string): number[] {
  const lapOf = (seed: number) => watchRace(track, { cars: 1, laps: 1, level, seed }).results[0];
  return seeds(100).map((seed) => lapOf(seed).time ?? Infinity);
}

/** The first lap or so, when the field is at its closest. */
function raceTicks(track: Track): Job {
  const ticks = 1200;
  const starts = startingGrid(courseOf(track));
  const commands = new Int32Array(starts.length);
  return () => {
    const world = createWorld({
      mode: grip,
      vehicle: grip.vehicles[0],
      track,
      tuning: STOCK,
      seed: 1,
      laps: 3,
      starts,
    });
    const drivers = starts.map((_, car) => createDriver('hard', car));
    for (let at = 0; at < ticks; at++) {
      for (let car = 0; car < drivers.length; car++) commands[car] = drivers[car](world, car);
      tick(world, commands);
    }
    return ticks;
  };
}
