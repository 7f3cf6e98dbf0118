import type { Start, Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import { buildWorld, type Rules, type World } from '../sim/world.ts';
import { courseOf } from './course.ts';

/** All that decides a saved drive, apart from its commands. Its cars are alike but for their starts. */
export interface Scenario extends Rules {
  track: Track;
  tuning: Tuning;
  starts: Start[];
}

export function createWorld(scenario: Scenario): World {
  const { mode, track, tuning, starts } = scenario;
  const cars = starts.map((start) => ({ vehicle: mode.vehicle, tuning, start }));
  return buildWorld(courseOf(track), scenario, cars);
}
