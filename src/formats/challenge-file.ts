// What a challenge's link holds. A reply is the same, with an `entry`.

import * as v from 'valibot';
import { grip } from '../games/grip/rules/mode.ts';
import { hashOf } from '../sim/hash.ts';
import type { Vehicle } from '../sim/mode.ts';
import { isStage, type Track } from '../sim/track.ts';
import { changedKeys, stockTuning, type Tuning } from '../sim/tuning.ts';
import { builtInOf } from './built-in-tracks.ts';
import { calendarDay } from './calendar-day.ts';
import { parseCar } from './car-field.ts';
import { resolveTrack } from './drive-file.ts';
import { InputError, within } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { shownText } from './player-name.ts';
import { fields, formatVersion, oneOf, parse, whole } from './schema.ts';
import { trackContentHash, trackToJson } from './track-file.ts';
import { parseTuning } from './tuning-file.ts';

const FORMAT = 1;
const RESULT_KINDS = ['standing', 'flying', 'total', 'drift'] as const;

export type ResultKind = (typeof RESULT_KINDS)[number];

/** Rules that friends all drive under. Days are UTC dates, as YYYY-MM-DD. */
export interface Challenge {
  title: string;
  /** A day's road is laid when this is first read. */
  readonly track: Track;
  /** The day whose daily track it is on. */
  daily?: string;
  vehicle: Vehicle;
  /** The one setup that is allowed. Without one, any legal setup is. */
  tuning?: Tuning;
  result: ResultKind;
  /** To the finish, with a flying lap's run-up. */
  laps: number;
  /** It tells this week's challenge from last week's with the same rules. */
  made?: string;
  lastDay?: string;
}

const challengeSchema = fields({
  format: formatVersion(FORMAT),
  title: shownText(LIMITS.titleLength),
  track: v.optional(v.unknown()),
  daily: v.optional(calendarDay),
  car: v.unknown(),
  tuning: v.optional(v.unknown()),
  result: oneOf(RESULT_KINDS),
  laps: v.optional(whole(2, LIMITS.challengeLaps)),
  made: v.optional(calendarDay),
  lastDay: v.optional(calendarDay),
});

export function resultsFor(track: Track, vehicle: Vehicle): ResultKind[] {
  return RESULT_KINDS.filter((kind) =>
    kind === 'drift' ? vehicle.chassis : kind === 'standing' || !isStage(track),
  );
}

export function lapsFor(result: ResultKind, total: number): number {
  return { standing: 1, flying: 2, total, drift: 1 }[result];
}

export function parseChallenge(data: unknown, trackOfDay: (day: string) => Track): Challenge {
  const { format: _, track: given, car, tuning, laps, ...file } = parse(challengeSchema, data);
  const { daily, result } = file;
  if ((given === undefined) === (daily === undefined))
    throw new InputError('track', 'a challenge has either a track or a day of the daily track');
  if ((result === 'total') !== (laps !== undefined))
    throw new InputError('laps', 'a total needs them, and no other result has them');
  const vehicle = parseCar(car ?? null, grip, 2) as Vehicle;
  const own = daily ? undefined : within('track', () => resolveTrack(given, grip));
  const challenge: Challenge = {
    ...file,
    get track(): Track {
      return own ?? trackOfDay(daily as string);
    },
    vehicle,
    tuning:
      tuning === undefined
        ? undefined
        : within('tuning', () => parseTuning(tuning, vehicle.parameters)),
    laps: lapsFor(result, laps ?? 0),
  };
  const isPossible =
    result === 'drift' ? vehicle.chassis : challenge.laps === 1 || !isStage(challenge.track);
  if (isPossible) return challenge;
  const cause = result === 'drift' ? `${vehicle.title} has no drift score` : 'a stage has no laps';
  throw new InputError('result', `cannot be ${result}: ${cause}`);
}

export function challengeToJson(challenge: Challenge): object {
  const { title, daily, vehicle, tuning, result, laps, made, lastDay } = challenge;
  return {
    format: FORMAT,
    title,
    track: daily
      ? undefined
      : (builtInOf(challenge.track)?.revision ?? trackToJson(challenge.track)),
    daily,
    car: vehicle.id,
    tuning,
    result,
    laps: result === 'total' ? laps : undefined,
    made,
    lastDay,
  };
}

/** Equal for challenges with the same title and rules. Boards are stored under it, so it is frozen. */
export function challengeId(challenge: Challenge): string {
  const { title, daily, vehicle, tuning, result, laps, made, lastDay } = challenge;
  // Only what differs from stock counts, so that a parameter added later leaves the id alone.
  const changed = tuning && changedKeys(stockTuning(vehicle.parameters), tuning).sort();
  return hashOf({
    title,
    track: daily ?? trackContentHash(challenge.track),
    car: vehicle.id,
    fixed: changed?.map((key) => [key, tuning?.[key]]),
    result,
    laps,
    made,
    lastDay,
  });
}
