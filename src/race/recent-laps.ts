import { canDrive } from '../ai/vehicles.ts';
import { builtInOf } from '../formats/built-in-tracks.ts';
import { trackContentHash } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Session } from './session.ts';
import { kindOfLap, type LapKind } from './timing.ts';

/** One of the player's latest laps, ranked or not, as it is stored. */
export interface RecentLap {
  /** See `nameOfTrack`. */
  track: string;
  /** A vehicle's id. */
  car: string;
  tuning: Tuning;
  kind: LapKind;
  /** Seconds. */
  time: number;
  /** Kept once it is known, since a custom track may not be at hand later. */
  pace?: number;
}

export const RECENT_LAPS = 40;

/** A built-in's revision, or any other track's hash. */
export function nameOfTrack(track: Track): string {
  return builtInOf(track)?.revision ?? trackContentHash(track);
}

/** A finished lap of the first car, if it shows how fast a lone player drives. */
export function recentLapOf(session: Session, lap: number): RecentLap | undefined {
  const { world, timings, players, names, spec } = session;
  const isFromGrid = lap === 0 && names.length > 1 && world.laps !== 1;
  const isRetuned = timings[0].lapStart(lap) < session.tunedAt;
  const [vehicle] = world.vehicles;
  const isForTime = players.length === 1 && canDrive(vehicle) && !session.drifts;
  if (!isForTime || session.wasAssisted || isFromGrid || isRetuned) return undefined;
  return {
    track: nameOfTrack(spec.track),
    car: vehicle.id,
    tuning: world.tuning,
    kind: kindOfLap(lap),
    time: timings[0].lapTime(lap),
  };
}
