import { type Answer, scenarioOf } from '../ai/search/lap-task.ts';
import { asClaimed } from '../formats/drive.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Best } from './bests.ts';

/** The search's answer as an ordinary lap, to trace, race or share. */
export function lapOfAnswer(
  { time, tape, splits }: Answer,
  track: Track,
  vehicle: Vehicle,
  tuning: Tuning,
): Best {
  const scenario = scenarioOf({ track, vehicle, tuning, laps: 1 });
  const drive = {
    scenario,
    tapes: [tape],
    assisted: true,
    claim: { laps: [asClaimed(time)] },
  };
  return { kind: 'standing', value: time, lap: 0, splits, drive };
}
