// In an elimination race, the last car on each lap is out.

import type { Car } from '../sim/car.ts';
import type { World } from '../sim/world.ts';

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
