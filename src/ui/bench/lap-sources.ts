// Which laps the bench can chart, and what it calls them.

import { trackContentHash } from '../../formats/track-file.ts';
import type { Game } from '../../race/game.ts';
import type { Lap } from '../../race/lap-trace.ts';
import type { Session } from '../../race/session.ts';
import type { LapKind } from '../../race/timing.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import { formatTime } from '../kit/format.ts';
import type { Bench } from './tab.ts';

/** Whether a lap's drive ended under this tuning. */
export function isOfTuning({ drive }: Lap, tuning: Tuning): boolean {
  return changedKeys((drive.retunes?.at(-1) ?? drive.scenario).tuning, tuning).length === 0;
}

const lastLaps = new WeakMap<Session, Lap>();

function lastLapOf(session: Session | undefined): Lap | undefined {
  if (!session || session.isRecordingFull.value) return undefined;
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

function lastLap({ session, previous }: Game): Lap | undefined {
  return lastLapOf(session.value.timings[0].lapsDone > 0 ? session.value : previous);
}

/** A drive that is over keeps its own best when the car is tuned. */
function bestLap({ judges, tuning }: Game, kind: LapKind): Lap | undefined {
  const best = judges.value[0].best(kind);
  return best && isOfTuning(best, tuning.value) ? best : undefined;
}

export const SOURCES = {
  'Last lap': ({ app }: Bench) => lastLap(app.game),
  'Best standing': ({ app }: Bench) => bestLap(app.game, 'standing'),
  'Best flying': ({ app }: Bench) => bestLap(app.game, 'flying'),
  'Link’s lap': ({ app }: Bench) => app.sharedLap.value,
  'Best found': ({ answer }: Bench) => answer.lap.value,
} satisfies Record<string, (bench: Bench) => Lap | undefined>;

export type Source = keyof typeof SOURCES;

/** Only if it is of the current track. */
export function lapFrom(source: Source, bench: Bench): Lap | undefined {
  const lap = SOURCES[source](bench);
  const here = trackContentHash(bench.app.game.track.value);
  return lap && trackContentHash(lap.drive.scenario.track) === here ? lap : undefined;
}

export function describeLap(lap: Lap | undefined, source: Source, { app, answer }: Bench): string {
  if (!lap) return source === 'Best found' && answer.isDone.value ? 'no lap' : 'none yet';
  const setup = isOfTuning(lap, app.game.tuning.value) ? '' : ', other setup';
  return `${formatTime(lap.splits.at(-1))} ${lap.lap ? 'flying' : 'standing'}${setup}`;
}
