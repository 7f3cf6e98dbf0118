import { createDriver } from '../ai/driver.ts';
import type { Level } from '../ai/levels.ts';
import { InputError } from '../formats/input-error.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { PLAYS } from '../race/plays.ts';
import { Runner } from '../race/runner.ts';
import { specOf } from '../race/selection.ts';
import type { Track } from '../sim/track.ts';
import type { CarModel, World } from '../sim/world.ts';
import { courseOf } from '../track/course.ts';
import { checkRaceLength } from './race-length.ts';

interface RaceOptions extends CarModel {
  track: Track;
  /** The cars after the first are each of the game's in turn. */
  isMixed?: boolean;
  cars: number;
  laps: number;
  level: Level;
  seed: number;
}

export interface RaceResult {
  place: number;
  name: string;
  /** Its vehicle's id, in a mixed field. */
  car?: string;
  /** Seconds; null for no finish. */
  time: number | null;
  /** The time of each finished lap. */
  laps: number[];
}

/** Races computer drivers from the grid to the finish. The results are best first. */
export function runRace(options: RaceOptions, afterTick?: (world: World) => void): RaceResult[] {
  const { track, vehicle, tuning, isMixed, cars, laps, level, seed } = options;
  const selection = {
    mode: grip,
    vehicle,
    isMixed,
    track,
    play: PLAYS.race,
    players: 0,
    rivals: cars,
    level,
  };
  const spec = specOf(selection, tuning, seed, laps);
  if (spec.entrants.length < cars)
    throw new InputError('', `the grid has room for only ${spec.entrants.length} of ${cars} cars`);
  checkRaceLength(courseOf(track), cars, laps);
  const runner = new Runner(spec, { createDriver });
  while (!runner.isOver) if (runner.step()) afterTick?.(runner.world);
  return runner.result().map(({ place, name, car, finishTime, laps }) => ({
    place,
    name,
    ...(isMixed && { car: spec.entrants[car].vehicle.id }),
    time: finishTime ?? null,
    laps,
  }));
}
