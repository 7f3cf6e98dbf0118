import * as v from 'valibot';
import { fields, formatVersion, isObject, list, mustBe, parse } from './schema.ts';

/** Everything that the game stores. Each part is checked by its owner as it is merged. */
export interface Backup {
  settings: Record<string, unknown>;
  records: unknown[];
  setups: unknown[];
  tracks: unknown[];
}

const FORMAT = 1;

const backupSchema = fields(
  {
    format: formatVersion(FORMAT),
    backup: v.literal(true, mustBe('true')),
    settings: v.optional(v.custom<Record<string, unknown>>(isObject, mustBe('an object')), {}),
    records: v.optional(list(v.unknown()), []),
    setups: v.optional(list(v.unknown()), []),
    tracks: v.optional(list(v.unknown()), []),
  },
  'ignored',
);

export function isBackup(data: unknown): boolean {
  return isObject(data) && 'backup' in data;
}

export function parseBackup(data: unknown): Backup {
  return parse(backupSchema, data);
}

export function backupToJson(backup: Backup): object {
  return { backup: true, format: FORMAT, ...backup };
}
