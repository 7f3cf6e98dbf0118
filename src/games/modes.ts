import type { Mode, Vehicle } from '../sim/mode.ts';
import { bumper } from './bumper/rules/mode.ts';
import { grip } from './grip/rules/mode.ts';
import { lab } from './lab/rules/mode.ts';
import { lanes } from './lanes/rules/mode.ts';
import { newtona } from './newtona/rules/mode.ts';

/** Every game, in the order that the page lists them. The first is the default. */
export const MODES: readonly Mode[] = [grip, newtona, bumper, lanes, lab];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

/** Those of every game. */
export const VEHICLES: readonly Vehicle[] = MODES.flatMap(({ vehicles }) => vehicles);

export function modeOf(vehicle: Vehicle): Mode {
  return MODES.find(({ vehicles }) => vehicles.includes(vehicle)) as Mode;
}

/** What a vehicle's tunings and records are stored under. A game's first goes by the game's name. */
export function storageKeyOf(vehicle: Vehicle): string {
  const mode = modeOf(vehicle);
  return vehicle === mode.vehicles[0] ? mode.id : vehicle.id;
}
