import { createDriver } from '../ai/driver.ts';
import type { Level } from '../ai/levels.ts';
import { InputError } from '../formats/input-error.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { courseOf } from '../sim/course.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import { createWorld, tick, type World } from '../sim/world.ts';
import { startingGrid } from '../track/starting-grid.ts';
import { checkRaceLength } from './race-length.ts';
import { RIVAL_NAMES } from './rival-names.ts';
import { standingsOf } from './standings.ts';
import { Timing } from './timing.ts';

export interface Race {
  track: Track;
  tuning: Tuning;
  cars: number;
  laps: number;
  level: Level;
  seed: number;
}

export interface RaceResult {
  place: number;
  name: string;
  /** Seconds; null for no finish. */
  time: number | null;
  /** The time of each finished lap. */
  laps: number[];
}

/** A race is called off once no car still running has come nearer to the finish for this long. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;

/** Races computer drivers from the grid to the finish. The results are best first. */
export function runRace(race: Race, afterTick?: (world: World) => void): RaceResult[] {
  const { track, tuning, cars, laps, level, seed } = race;
  const starts = startingGrid(courseOf(track), cars);
  if (starts.length < cars) {
    throw new InputError('', `the grid has room for only ${starts.length} of ${cars} cars`);
  }
  checkRaceLength(courseOf(track), cars, laps);
  const world = createWorld({ mode: grip, track, tuning, seed, laps, starts });
  const drivers = starts.map((_, car) => createDriver(level, seed * RIVAL_NAMES.length + car));
  const timings = starts.map((_, car) => new Timing(world, car));
  const commands = new Int32Array(cars);
  const isOver = watchForEnd(world);
  while (!isOver()) {
    for (let car = 0; car < cars; car++) commands[car] = drivers[car](world, car);
    tick(world, commands);
    for (const timing of timings) timing.afterTick(world);
    afterTick?.(world);
  }
  return standingsOf(world).map(({ car, place, finishTime }) => ({
    place,
    name: RIVAL_NAMES[car],
    time: finishTime ?? null,
    laps: Array.from({ length: Math.min(timings[car].lapsDone, laps) }, (_, lap) =>
      timings[car].lapTime(lap),
    ),
  }));
}

function watchForEnd({ state, course, laps }: World): () => boolean {
  const bests = state.cars.map(() => ({ passed: 0, toGo: Infinity }));
  let deadline = PATIENCE_TICKS;
  return () => {
    if (state.tick % TICKS_PER_SECOND === 0) {
      state.cars.forEach(({ x, y, lap, checkpoint }, car) => {
        if (lap >= laps) return;
        const passed = lap * course.track.checkpoints.length + checkpoint;
        const toGo = course.route.distanceTo(checkpoint, x, y);
        if (passed === bests[car].passed && toGo >= bests[car].toGo) return;
        bests[car] = { passed, toGo };
        deadline = state.tick + PATIENCE_TICKS;
      });
    }
    return state.tick >= deadline || state.cars.every(({ lap }) => lap >= laps);
  };
}
