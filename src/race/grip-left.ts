import { SURFACES } from '../sim/track.ts';
import type { World } from '../sim/world.ts';

/** The share of the tyres' full grip that the slip angle and the surface leave. */
export function gripLeft({ state, course, vehicles }: World, index: number): number {
  const car = state.cars[index];
  // A two-axle car's has the surface in it already.
  const surface = vehicles[index].chassis ? undefined : course.surfaces.under(car);
  return car.grip * (surface ? SURFACES[surface.kind].grip : 1);
}
