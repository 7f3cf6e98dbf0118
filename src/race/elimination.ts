// In an elimination race, the last car on each lap is out.

import type { Car } from '../sim/car.ts';
import { type Command, command, RECOVER } from '../sim/command.ts';
import type { Tape } from '../sim/tape.ts';
import type { World } from '../sim/world.ts';

/**
 * What a car that is out is given in every tick. Recover keeps it where no car can touch it, and the
 * trace of both pedals, which no key or driver gives, tells a replay that it is out.
 */
export const OUT: Command = RECOVER | command(0, 0.01, 0.01);

/** Units from the ground. */
const FAR_AWAY = -1e6;

/** The car that is out now, if all the others that are left have finished the lap. `out` went before it. */
export function nextOut({ state: { cars } }: World, out: readonly number[]): number | undefined {
  if (out.length >= cars.length - 1) return undefined;
  let last: number | undefined;
  for (let car = 0; car < cars.length; car++) {
    if (out.includes(car)) continue;
    if (cars[car].lap <= out.length) {
      if (last !== undefined && cars[last].lap <= out.length) return undefined;
      last = car;
    } else if (last === undefined || isLaterOverLine(cars[car], cars[last])) last = car;
  }
  return last;
}

/** The last two may cross the line within one tick. */
function isLaterOverLine(car: Car, other: Car): boolean {
  return car.lap < other.lap || (car.lap === other.lap && car.lapStart >= other.lapStart);
}

/** The world as drivers are shown it, so that they do not steer round cars that are out. */
export function withoutCars(world: World, out: readonly number[]): World {
  if (out.length === 0) return world;
  const cars = world.state.cars.map((car, index) =>
    out.includes(index) ? { ...car, x: FAR_AWAY, y: FAR_AWAY } : car,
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
