import { runRace } from '../../src/cli/run-race.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { specOf } from '../../src/race/selection.ts';
import { IDLE } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { buildWorld, tick } from '../../src/sim/world.ts';
import { courseOf } from '../../src/track/course.ts';
import { createWorld } from '../../src/track/scenario.ts';

export const STOCK = stockTuning(classic.parameters);

/** Units a second from which a bump looks like a crash. */
const CRASH_SPEED = 80;

/** Runs a race, by default of eight hard drivers over three laps, and counts its mishaps. */
export function watchRace(track, fields = {}) {
  const { vehicle = classic } = fields;
  const tuning = stockTuning(vehicle.parameters);
  const race = { track, vehicle, tuning, cars: 8, laps: 3, level: 'hard', seed: 1, ...fields };
  const counts = { wall: 0, bump: 0, crash: 0, recover: 0 };
  const results = runRace(race, ({ events, state }) => {
    for (let i = 0; i < events.count; i++) {
      const { kind, car, value } = events.list[i];
      if (state.cars[car].lap >= race.laps) continue;
      if (kind in counts) counts[kind]++;
      if (kind === 'bump' && value >= CRASH_SPEED) counts.crash++;
    }
  });
  return { results, unfinished: results.filter(({ time }) => time === null).length, ...counts };
}

/** A grip world with a car at each of `starts`. */
export function fieldOf(track, starts, tuning = {}, laps = 3, vehicle = classic) {
  return createWorld({
    mode: grip,
    vehicle,
    track,
    tuning: { ...stockTuning(vehicle.parameters), ...tuning },
    seed: 1,
    laps,
    starts,
  });
}

/** Drives car 0, with any others parked, until `isDone` or for `seconds`. Returns its events. */
export function driveUntil(world, driver, seconds, isDone = ({ finishTime }) => finishTime > 0) {
  const kinds = [];
  const { cars } = world.state;
  for (let i = 0; i < seconds * 120 && !isDone(cars[0]); i++) {
    tick(
      world,
      cars.map((_, car) => (car === 0 ? driver(world, 0) : IDLE)),
    );
    for (const { kind, car } of eventsOf(world)) if (car === 0) kinds.push(kind);
  }
  return kinds;
}

export function eventsOf({ events }) {
  return events.list.slice(0, events.count);
}

/** The world that the page would make for this selection. */
export function freeDriveOf(selection, tuning, seed) {
  const { track, rules, entrants } = specOf(
    { vehicle: selection.mode.vehicles[0], ...selection, play: PLAYS.free },
    tuning,
    seed,
  );
  return buildWorld(courseOf(track), { ...rules, seed }, entrants);
}
