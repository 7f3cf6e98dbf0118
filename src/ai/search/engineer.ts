import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import { stockTuning, type Tuning } from '../../sim/tuning.ts';
import type { Advice, EngineerProgress } from './advice.ts';
import { reporting } from './rig.ts';
import { solve } from './solve.ts';

export function* engineer(
  track: Track,
  vehicle: Vehicle,
  _given: Tuning,
): Generator<EngineerProgress, Advice | undefined> {
  const tuning = stockTuning(vehicle.parameters);
  const search = solve({ track, vehicle, tuning, laps: 1 }, 'quick');
  const { best } = yield* reporting(search, ({ share }) => ({ share, doing: 'Driving stock' }));
  return best && { tuning, best, stock: best, changes: [], summary: 'Only stock was tried.' };
}
