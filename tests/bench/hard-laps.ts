import { rivalRun } from '../../src/ai/search/drives.ts';
import { findLine } from '../../src/ai/search/medals.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { suitedStock } from '../../src/race/line-up.ts';
import type { Vehicle } from '../../src/sim/mode.ts';
import type { Track } from '../../src/sim/track.ts';
import { ROAD_TRACKS } from '../support/tracks.ts';
import type { Figure } from './figure.ts';

const SEEDS = [1, 2, 3];
/** Per cent over the best lap. */
const GOAL = 6;

/** A hard rival's standing lap of each built-in road against the best found. Takes about three minutes. */
export function hardLapsSection(): Figure[] {
  return grip.vehicles.flatMap((vehicle) => {
    const gaps = ROAD_TRACKS.map(({ track }) => gapOn(track, vehicle));
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    return [
      { label: `Over the best lap, ${vehicle.title}`, value: mean, unit: '%', atMost: GOAL },
      ...ROAD_TRACKS.map(({ track }, road) => {
        return { label: `  ${track.name}`, value: gaps[road], unit: '%', atMost: GOAL };
      }),
    ];
  });
}

function gapOn(track: Track, vehicle: Vehicle): number {
  const task = { track, vehicle, tuning: suitedStock(vehicle, track), laps: 1 };
  const laps = SEEDS.map((seed) => complete(rivalRun(task, new Meter(), 'hard', seed)).answer.time);
  const best = complete(findLine(track, vehicle, task.tuning)).time;
  return 100 * (laps.reduce((sum, lap) => sum + lap) / laps.length / best - 1);
}
