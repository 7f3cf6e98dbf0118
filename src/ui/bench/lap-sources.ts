// Which laps the bench can chart, and what it calls them.

import { trackContentHash } from '../../formats/track-file.ts';
import { isOfTuning, type Lap, tuningOf } from '../../race/lap-trace.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Session } from '../../race/session.ts';
import type { LapKind } from '../../race/timing.ts';
import { isStage } from '../../sim/track.ts';
import { isLegal } from '../../sim/tuning.ts';
import { formatTime } from '../kit/format.ts';
import type { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';

export type LapSources = Pick<BenchContext, 'race' | 'sharedLap'> & { answer: BenchAnswer };

const lastLaps = new WeakMap<Session, Lap>();

function lastLapOf(session: Session | undefined): Lap | undefined {
  // Only a drive's first car can be traced, and online that may be another player's.
  if (session?.players[0]?.car !== 0 || session.isRecordingFull) return undefined;
  const [timing] = session.timings;
  const lap = Math.min(timing.lapsDone, session.world.laps || Infinity) - 1;
  const known = lastLaps.get(session);
  if (lap >= 0 && known?.lap !== lap) {
    const bookmark = known?.bookmark ?? {};
    lastLaps.set(session, {
      lap,
      splits: timing.splitsOf(lap),
      drive: session.drive(lap + 1),
      bookmark,
    });
  }
  return lastLaps.get(session);
}

function lastLap({ session, past }: RaceControl): Lap | undefined {
  return lastLapOf(session.value.timings[0].lapsDone > 0 ? session.value : past.previous);
}

/** All legal setups share their bests. A drive that is over keeps its own when the car is tuned. */
function bestLap({ session, garage }: RaceControl, kind: LapKind): Lap | undefined {
  const best = session.value.bestOf(0, kind);
  if (!best) return undefined;
  const [{ parameters }, tuning] = [garage.vehicle.value, garage.tuning.value];
  const areLegal = isLegal(parameters, tuning) && isLegal(parameters, tuningOf(best));
  return areLegal || isOfTuning(best, tuning) ? best : undefined;
}

export const SOURCES = {
  'Last lap': ({ race }) => lastLap(race),
  'Best standing': ({ race }) => bestLap(race, 'standing'),
  'Best flying': ({ race }) => bestLap(race, 'flying'),
  'Link’s lap': ({ sharedLap }) => sharedLap.value,
  'Best found': ({ answer }) => answer.lap.value,
} satisfies Record<string, (bench: LapSources) => Lap | undefined>;

export type Source = keyof typeof SOURCES;

/** Only if it is of the current track. */
export function lapFrom(source: Source, bench: LapSources): Lap | undefined {
  const lap = SOURCES[source](bench);
  const here = trackContentHash(bench.race.track.value);
  return lap && trackContentHash(lap.drive.scenario.track) === here ? lap : undefined;
}

function differenceOf(lap: Lap, { vehicle, garage }: RaceControl): string {
  const driven = lap.drive.scenario.vehicle;
  if (driven !== vehicle.value) return `, ${driven.title}`;
  return isOfTuning(lap, garage.tuning.value) ? '' : ', other setup';
}

export function describeLap(
  lap: Lap | undefined,
  source: Source,
  { race, answer }: LapSources,
): string {
  if (source === 'Best flying' && isStage(race.track.value)) return 'none on a stage';
  if (!lap) return source === 'Best found' && answer.isDone.value ? 'no lap' : 'none yet';
  const kind = isStage(lap.drive.scenario.track) ? '' : lap.lap ? ' flying' : ' standing';
  return `${formatTime(lap.splits.at(-1))}${kind}${differenceOf(lap, race)}`;
}
