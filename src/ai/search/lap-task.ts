import { grip } from '../../games/grip/rules/mode.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Tape } from '../../sim/tape.ts';
import { DT } from '../../sim/time.ts';
import type { Track } from '../../sim/track.ts';
import type { Tuning } from '../../sim/tuning.ts';
import type { CarModel } from '../../sim/world.ts';
import type { Scenario } from '../../track/scenario.ts';

export interface LapTask extends CarModel {
  track: Track;
  laps: number;
  /** Controls that the drive must do without, to measure what they are worth. */
  forbids?: { brake?: boolean; handbrake?: boolean };
}

/** A drive of one car from the track's start, which ends on the tick in which it finishes. */
export interface Answer {
  time: number;
  tape: Tape;
  /** Seconds from the start to each gate of each lap; the last is `time`. */
  splits: number[];
}

/** Ticks of the longest drive that is traced: a search holds several, at 168 bytes a tick. */
export const LONGEST_TRACE = (15 * 60) / DT;

/** A tape with the tuning that it was driven under, which tells where it meant to go. */
export interface TunedTape {
  tape: Tape;
  tuning: Tuning;
}

/** An earlier answer to begin from. A bare tape helps only if its tuning was close to this one. */
export type Lead = Tape | TunedTape;

/** Ends a search that could not end in reasonable time or memory. */
export class TooLong extends Error {
  constructor(cause: string) {
    super(`too long to search: ${cause}`);
  }
}

/** A vehicle holds functions, so it crosses to another thread by its id. */
export function vehicleWithId(id: string): Vehicle {
  return grip.vehicles.find((vehicle) => vehicle.id === id) as Vehicle;
}

/** The scenario in which a task's answers are driven. */
export function scenarioOf({ track, vehicle, tuning, laps }: LapTask): Scenario {
  return {
    mode: grip,
    vehicle,
    track,
    tuning,
    seed: 1,
    laps,
    starts: [track.start],
  };
}
