import * as v from 'valibot';
import { findMode, MODES, modeOf } from '../games/modes.ts';
import type { Mode, Vehicle } from '../sim/mode.ts';
import type { Tuning } from '../sim/tuning.ts';
import { carToJson, parseCar } from './car-field.ts';
import { within } from './input-error.ts';
import { fields, formatVersion, name, oneOf, parse } from './schema.ts';
import { parseTuning } from './tuning-file.ts';

/** A tuning with a name, as it is stored and as it travels in a link. */
export interface NamedSetup {
  name: string;
  vehicle: Vehicle;
  tuning: Tuning;
}

const FORMAT = 2;

const setupSchema = fields({
  format: formatVersion(FORMAT),
  name,
  mode: oneOf(MODES.map((mode) => mode.id)),
  car: v.optional(v.unknown()),
  tuning: v.unknown(),
});

export function parseSetup(data: unknown): NamedSetup {
  const file = parse(setupSchema, data);
  const mode = findMode(file.mode) as Mode;
  const vehicle = parseCar(file.car, mode, file.format) ?? mode.vehicles[0];
  return {
    name: file.name,
    vehicle,
    tuning: within('tuning', () => parseTuning(file.tuning, vehicle.parameters)),
  };
}

export function setupToJson({ name, vehicle, tuning }: NamedSetup): object {
  const mode = modeOf(vehicle);
  const car = carToJson(vehicle, mode);
  return { format: car ? FORMAT : 1, name, mode: mode.id, ...(car && { car }), tuning };
}
