// What each car of a race is, and how it is set up.

import type { Mode, Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';
import { bestTyres } from '../track/tyre-choice.ts';

/** Who drives what. */
export interface LineUp {
  mode: Mode;
  /** The first player's, one of the game's. */
  vehicle: Vehicle;
  track: Track;
  players: number;
  /**
   * By seat, what the players have chosen, which waits while they visit a game without it. A player
   * with none drives what the first does.
   */
  cars?: readonly (Vehicle | undefined)[];
  /** By seat, their places in the list of paints. */
  paints?: readonly number[];
  /** Rivals drive all of the game's cars, and not only the first player's. */
  isMixed?: boolean;
}

/** Whether a game's players choose their cars and paints. */
export function hasGarage({ vehicles }: Mode): boolean {
  return vehicles.length > 1;
}

export function vehicleOf(lineUp: LineUp, car: number): Vehicle {
  const { mode, vehicle, players, cars, isMixed } = lineUp;
  const { vehicles } = mode;
  if (car < players) return (car > 0 && hasGarage(mode) && cars?.[car]) || vehicle;
  return isMixed ? vehicles[(vehicles.indexOf(vehicle) + car) % vehicles.length] : vehicle;
}

/** Stock, on the tyres that suit the track. */
export function suitedStock({ parameters, chassis }: Vehicle, track: Track): Tuning {
  return { ...stockTuning(parameters), ...(chassis && { tyres: bestTyres(track) }) };
}

/**
 * Players in the first car's vehicle share its tuning, and others have their `own`. Rivals share it
 * too, unless the vehicle has legal setups and there is a player to race: then they keep to one.
 */
export function modelsOf(
  lineUp: LineUp,
  cars: number,
  tuning: Tuning,
  own: (vehicle: Vehicle) => Tuning = ({ parameters }) => stockTuning(parameters),
): CarModel[] {
  const { track, players } = lineUp;
  // Rivals in one vehicle hold one object, and so share what their drivers work out for it.
  const rivals = new Map<Vehicle, Tuning>();
  return Array.from({ length: cars }, (_, car) => {
    const vehicle = vehicleOf(lineUp, car);
    const isPlayer = car < players;
    if (vehicle === lineUp.vehicle && (isPlayer || players === 0 || !vehicle.chassis))
      return { vehicle, tuning };
    if (isPlayer) return { vehicle, tuning: own(vehicle) };
    const shared = rivals.get(vehicle) ?? suitedStock(vehicle, track);
    rivals.set(vehicle, shared);
    return { vehicle, tuning: shared };
  });
}
