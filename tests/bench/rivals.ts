import { createDriver } from '../../src/ai/driver.ts';
import { LEVELS } from '../../src/ai/levels.ts';
import { racingLineOf } from '../../src/ai/racing-line.ts';
import { scenarioOf } from '../../src/ai/search/lap-task.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import type { Vehicle } from '../../src/sim/mode.ts';
import { Tape } from '../../src/sim/tape.ts';
import { isStage, type Track } from '../../src/sim/track.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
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
import { fieldOf, watchRace } from '../support/races.ts';
import { CAR_IDS, lapOf, TRACK_IDS } from '../support/rivals.ts';
import { RECT_TRACKS, ROAD_TRACKS } from '../support/tracks.ts';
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
    ...twoAxleCosts(),
    ...plans,
    ...laps,
    ...paceFigures(),
    { label, value: slowest, unit: '×', atMost: 1.12, noise: 0 },
  ];
}

/** On a track of rects and on a road, against the same car replaying a lap alone. */
function twoAxleCosts(): Figure[] {
  return grip.vehicles.slice(1).flatMap((vehicle) =>
    [RECT_TRACKS[0], ROAD_TRACKS[0]].map(({ track }) => {
      const [single, field] = timeInTurns([soloTicks(track, vehicle), raceTicks(track, vehicle)]);
      const label = `Tick of eight hard drivers against one car's, ${vehicle.title}, ${track.name}`;
      return { label, value: field / single, unit: '×', atMost: 50 };
    }),
  );
}

/** The least and the most that a level's lap is of the hard one, over every car and built-in. */
function paceFigures(): Figure[] {
  const laps = CAR_IDS.flatMap((car) =>
    TRACK_IDS.map((id) => LEVELS.map((level) => lapOf(id, car, level))),
  );
  return ['easy', 'medium'].flatMap((level, i) => {
    const multiples = laps.map((each) => each[i] / each[2]);
    return [
      { label: `Mean ${level} lap against hard`, value: mean(multiples), unit: '×' },
      { label: '  least', value: Math.min(...multiples), unit: '×' },
      { label: '  most', value: Math.max(...multiples), unit: '×' },
    ];
  });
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
  const onRoads = [...grip.vehicles, undefined].flatMap((vehicle) =>
    tally(
      `Road circuits, ${vehicle?.title ?? 'mixed'}`,
      ROAD_TRACKS.filter(({ track }) => !isStage(track)).map(({ track }) =>
        watchRace(track, { vehicle: vehicle ?? grip.vehicles[0], isMixed: !vehicle }),
      ),
    ),
  );
  return [
    ...onBuiltIns,
    ...onRoads,
    ...tally('Generated tracks', generated),
    ...tally('Harsh tracks', harsh),
  ];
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
  const resultOf = (seed: number) => watchRace(track, { cars: 1, laps: 1, level, seed }).results[0];
  return seeds(100).map((seed) => resultOf(seed).time ?? Infinity);
}

function soloTicks(track: Track, vehicle: Vehicle): Job {
  const scenario = scenarioOf({ track, vehicle, tuning: stockTuning(vehicle.parameters), laps: 1 });
  const [world, driver, tape] = [createWorld(scenario), createDriver('hard', 1), new Tape()];
  while (world.state.cars[0].finishTime === 0) {
    const command = driver(world, 0);
    tape.append(command);
    tick(world, [command]);
  }
  return fullTicks({ scenario, tapes: [tape] });
}

/** The first lap or so, when the field is at its closest. */
function raceTicks(track: Track, vehicle: Vehicle = grip.vehicles[0]): Job {
  const ticks = 1200;
  const starts = startingGrid(courseOf(track));
  const commands = new Int32Array(starts.length);
  return () => {
    const world = fieldOf(track, starts, {}, 3, vehicle);
    const drivers = starts.map((_, car) => createDriver('hard', car));
    for (let at = 0; at < ticks; at++) {
      for (let car = 0; car < drivers.length; car++) commands[car] = drivers[car](world, car);
      tick(world, commands);
    }
    return ticks;
  };
}
