import * as v from 'valibot';
import type { Track } from '../sim/track.ts';
import { changedKeys } from '../sim/tuning.ts';
import { calendarDay } from './calendar-day.ts';
import { type Challenge, challengeToJson } from './challenge-file.ts';
import type { Drive } from './drive.ts';
import { driveToJson, parseDrive } from './drive-file.ts';
import { within } from './input-error.ts';
import { LIMITS } from './limits.ts';
import type { Link } from './link.ts';
import { packKeys, unpackKeys } from './packed-keys.ts';
import { shownText } from './player-name.ts';
import { fields, isObject, mustBe, parse, type Schema, text } from './schema.ts';
import { trackContentHash } from './track-file.ts';

/** A drive's file, less whatever its challenge says already. A few bytes can unpack to megabytes. */
export type PackedDrive = Record<string, unknown>;

/** Somebody's go at a challenge, as they tell it. */
export interface Entry {
  name: string;
  /** On which it says that it was driven. */
  day: string;
  drive: PackedDrive;
}

export const playerName: Schema<string> = shownText(LIMITS.playerNameLength);

export const ENTRY_FIELDS = {
  name: playerName,
  day: calendarDay,
  drive: v.custom<PackedDrive>(isObject, mustBe('an object')),
};

export function parseEntry(data: unknown): Entry {
  return within('entry', () => parse(fields(ENTRY_FIELDS), data));
}

/** A challenge's own link may bring its maker's entry, and a reply always has one. */
export function linkOf(kind: 'challenge' | 'reply', challenge: Challenge, entry?: Entry): Link {
  const told = entry && { name: entry.name, day: entry.day, drive: entry.drive };
  return { kind, data: { ...challengeToJson(challenge), entry: told } };
}

export function isSameTrack(a: Track, b: Track): boolean {
  return trackContentHash(a) === trackContentHash(b);
}

export function packDrive(challenge: Challenge, drive: Drive): PackedDrive {
  const { mode, vehicle, track, tuning, laps, seed } = drive.scenario;
  const { format: _, inputs, ...json } = driveToJson(drive);
  const isItsCar = vehicle === challenge.vehicle;
  const isItsSetup = challenge.tuning && changedKeys(challenge.tuning, tuning).length === 0;
  const keys = packKeys(drive.tapes[0]);
  const packed = {
    ...json,
    mode: isItsCar ? undefined : mode.id,
    car: isItsCar ? undefined : vehicle.id,
    track: isSameTrack(track, challenge.track) ? undefined : json.track,
    tuning: isItsCar && isItsSetup ? undefined : tuning,
    laps: laps === challenge.laps ? undefined : laps,
    seed: seed === 1 ? undefined : seed,
    // A gamepad's many commands pack better in the way that drives' files have.
    ...(keys.length < String(inputs).length ? { keys } : { inputs }),
  };
  return JSON.parse(JSON.stringify(packed));
}

export function unpackDrive(challenge: Challenge, { keys, ...given }: PackedDrive): Drive {
  const { vehicle, tuning, laps, track } = challenge;
  const car = given.car === undefined && { car: vehicle.id, tuning };
  const inputs = keys !== undefined && { inputs: [] };
  const drive = parseDrive({ format: 2, laps, ...car, ...given, ...inputs }, track);
  if (keys !== undefined) drive.tapes[0] = within('keys', () => unpackKeys(parse(text, keys)));
  return drive;
}
