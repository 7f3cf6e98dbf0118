import { speedOf } from '../sim/car.ts';
import { type Command, command, IDLE } from '../sim/command.ts';
import { wrapAngle } from '../sim/maths.ts';
import type { World } from '../sim/world.ts';
import { LEVELS, type Level } from './levels.ts';

export function createDriver(level: Level, seed: number): (world: World, car: number) => Command {
  const pace = 70 + 20 * LEVELS.indexOf(level) + (seed & 7);
  let held = IDLE;
  return ({ state, course }, index) => {
    if (state.tick % 8 !== 0) return held;
    const car = state.cars[index];
    const turn = wrapAngle(course.route.headingTo(car.checkpoint, car) - car.heading);
    held = command(3 * turn, speedOf(car) < pace && Math.abs(turn) < 1 ? 1 : 0, 0);
    return held;
  };
}
