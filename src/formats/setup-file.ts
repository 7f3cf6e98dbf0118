import * as v from 'valibot';
import { findMode, MODES } from '../games/modes.ts';
import type { Mode } from '../sim/mode.ts';
import type { Tuning } from '../sim/tuning.ts';
import { within } from './input-error.ts';
import { fields, formatVersion, name, oneOf, parse } from './schema.ts';
import { parseTuning } from './tuning-file.ts';

/** A tuning with a name, as it is stored and as it travels in a link. */
export interface NamedSetup {
  name: string;
  mode: Mode;
  tuning: Tuning;
}

const FORMAT = 1;

const setupSchema = fields({
  format: formatVersion(FORMAT),
  name,
  mode: oneOf(MODES.map((mode) => mode.id)),
  tuning: v.unknown(),
});

export function parseSetup(data: unknown): NamedSetup {
  const file = parse(setupSchema, data);
  const mode = findMode(file.mode) as Mode;
  return {
    name: file.name,
    mode,
    tuning: within('tuning', () => parseTuning(file.tuning, mode.parameters)),
  };
}

export function setupToJson({ name, mode, tuning }: NamedSetup): object {
  return { format: FORMAT, name, mode: mode.id, tuning };
}
