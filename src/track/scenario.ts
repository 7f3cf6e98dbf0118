import type { Start, Track } from '../sim/track.ts';
import { buildWorld, type CarModel, type Rules, type World } from '../sim/world.ts';
import { courseOf } from './course.ts';

/** All that decides a saved drive, apart from its commands. The vehicle and tuning are the first car's. */
export interface Scenario extends Rules, CarModel {
  track: Track;
  starts: Start[];
  /** By car. One that has none here is like the first, and is tuned along with it. */
  ownModels?: (CarModel | undefined)[];
}

export function createWorld(scenario: Scenario): World {
  const { track, starts, ownModels } = scenario;
  const cars = starts.map((start, car) => {
    const { vehicle, tuning } = ownModels?.[car] ?? scenario;
    return { vehicle, tuning, start };
  });
  return buildWorld(courseOf(track), scenario, cars);
}
