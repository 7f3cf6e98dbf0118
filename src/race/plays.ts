import { canDrive } from '../ai/vehicles.ts';
import { drift } from '../games/grip/rules/two-axle-cars.ts';
import type { Mode, Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { CUP_TRACKS } from './cup.ts';

/** A way to play. */
export interface Play {
  /** Its name in addresses. */
  id: string;
  title: string;
  /** To the finish: a number, of which 0 is endless, or as many as the track asks for. */
  laps: number | 'track';
  hasRivals?: boolean;
  hasMedals?: boolean;
  /** Its players race the clock: from one spot, at one moment and through each other. */
  isAgainstClock?: boolean;
  /** It is scored for drifting, which takes a two-axle car. This one stands in for any other. */
  driftCar?: Vehicle;
  /** The tracks that it races in turn, for points. */
  rounds?: readonly Track[];
  /** The button that goes on from its result. */
  again: string;
}

export const PLAYS = {
  free: { id: 'free', title: 'Free drive', laps: 0, again: 'Try again' },
  trial: {
    id: 'trial',
    title: 'Time trial',
    laps: 1,
    hasMedals: true,
    isAgainstClock: true,
    again: 'Try again',
  },
  drift: {
    id: 'drift',
    title: 'Drift run',
    laps: 1,
    isAgainstClock: true,
    hasMedals: true,
    driftCar: drift,
    again: 'Try again',
  },
  race: { id: 'race', title: 'Race', laps: 'track', hasRivals: true, again: 'Race again' },
  cup: {
    id: 'cup',
    title: 'Cup',
    laps: 'track',
    hasRivals: true,
    rounds: CUP_TRACKS,
    again: 'New cup',
  },
} satisfies Record<string, Play>;

/** Rivals and medals need a vehicle that the computer can drive, and a drift run needs its car. */
export function playsOf({ vehicles }: Mode): Play[] {
  return Object.values<Play>(PLAYS).filter(({ hasRivals, hasMedals, driftCar }) =>
    driftCar ? vehicles.includes(driftCar) : !(hasRivals || hasMedals) || canDrive(vehicles[0]),
  );
}
