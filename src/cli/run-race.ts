import { createDriver } from '../ai/driver.ts';
import type { Level } from '../ai/levels.ts';
import { InputError } from '../formats/input-error.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { PLAYS } from '../race/plays.ts';
import { Runner } from '../race/runner.ts';
import { specOf } from '../race/selection.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { courseOf } from '../track/course.ts';
import { checkRaceLength } from './race-length.ts';

interface RaceOptions {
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

/** Races computer drivers from the grid to the finish. The results are best first. */
export function runRace(options: RaceOptions, afterTick?: (world: World) => void): RaceResult[] {
  const { track, tuning, cars, laps, level, seed } = options;
  const selection = {
    mode: grip,
    vehicle: grip.vehicles[0],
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
  return runner
    .result()
    .map(({ place, name, finishTime, laps }) => ({ place, name, time: finishTime ?? null, laps }));
}
