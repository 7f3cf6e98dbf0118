import { createDriver } from '../../src/ai/driver.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { Runner } from '../../src/race/runner.ts';
import { specOf } from '../../src/race/selection.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

/** The drive of so many computer drivers on a built-in track. One alone starts where a player does. */
export function computerDrive(
  id,
  { cars = 1, laps = 1, level = 'hard', seed = 1, vehicle = grip.vehicles[0] } = {},
) {
  const isAlone = cars === 1;
  const selection = {
    mode: grip,
    vehicle,
    track: findBuiltIn(id).track,
    play: isAlone ? PLAYS.trial : PLAYS.race,
    players: Number(isAlone),
    rivals: cars,
    level,
  };
  const spec = specOf(selection, stockTuning(vehicle.parameters), seed, laps);
  const runner = new Runner(spec, { createDriver, seats: [createDriver(level, seed)] });
  while (!runner.isOver) runner.step();
  return runner.drive();
}
