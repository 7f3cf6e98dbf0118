// A car is taken off the track by its commands alone, so that any race stays an ordinary drive. Recover
// keeps it where no car can touch it, and a trace of both pedals, which no key or driver gives, says why.

import { type Command, command, RECOVER } from '../sim/command.ts';
import type { Tape } from '../sim/tape.ts';
import type { World } from '../sim/world.ts';

/** For good: it was eliminated, or has left an online race. */
export const OUT: Command = RECOVER | command(0, 0.01, 0.01);
/** Until its player is heard from again. */
export const AWAY: Command = RECOVER | command(0, 0.02, 0.02);

/** Units from the ground. */
const FAR_AWAY = -1e6;

export function isAbsent(given: Command): boolean {
  return given === OUT || given === AWAY;
}

/** The world as drivers are shown it, so that they do not steer round cars whose commands say that they are absent. */
export function withoutAbsent(world: World, commands: Int32Array): World {
  if (!commands.some(isAbsent)) return world;
  const cars = world.state.cars.map((car, index) =>
    isAbsent(commands[index]) ? { ...car, x: FAR_AWAY, y: FAR_AWAY } : car,
  );
  return { ...world, tuning: world.tuning, state: { ...world.state, cars } };
}

/** The cars that a recorded race has lost after so many ticks, in the order in which they went. */
export function outAfter(tapes: readonly Tape[], ticks: number): number[] {
  const since = (car: number): number => tapes[car].ends.at(-2) ?? 0;
  return [...tapes.keys()]
    .filter((car) => tapes[car].commands.at(-1) === OUT && since(car) <= ticks)
    .sort((a, b) => since(a) - since(b));
}
