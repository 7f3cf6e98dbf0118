import type { Mode, Vehicle } from '../sim/mode.ts';
import { InputError, within } from './input-error.ts';
import { oneOf, parse } from './schema.ts';

/** The vehicle that a file's `car` names, if it has one. */
export function parseCar(
  car: unknown,
  mode: Mode,
  format: number | undefined,
): Vehicle | undefined {
  if (car === undefined) return undefined;
  if (format !== 2) throw new InputError('car', 'counts only in a file with "format": 2');
  const ids = mode.vehicles.map(({ id }) => id);
  return mode.vehicles[ids.indexOf(within('car', () => parse(oneOf(ids), car)))];
}

/** A game's first vehicle needs no `car`, so its files stay readable by older releases. */
export function carToJson(vehicle: Vehicle, mode: Mode): string | undefined {
  return vehicle === mode.vehicles[0] ? undefined : vehicle.id;
}
