import * as v from 'valibot';
import { fields, formatVersion, isObject, list, mustBe, parse } from './schema.ts';

/** Everything that the game stores. Each part is checked by its owner as it is merged. */
export interface Backup {
  settings: Record<string, unknown>;
  records: unknown[];
  setups: unknown[];
  tracks: unknown[];
  /** The rows of each table of progress, such as the career's, by its name. */
  progress: Record<string, unknown[]>;
}

/** Format 2 adds `progress`. A release that reads only format 1 would pass over it without a word. */
const FORMAT = 2;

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

const progressSchema = fields(
  {
    progress: v.optional(
      v.pipe(
        v.custom<object>(isObject, mustBe('an object')),
        v.record(v.string(), list(v.unknown())),
      ),
      {},
    ),
  },
  'ignored',
);

export function isBackup(data: unknown): boolean {
  return isObject(data) && 'backup' in data;
}

export function parseBackup(data: unknown): Backup {
  const backup = parse(backupSchema, data);
  return { ...backup, ...parse(progressSchema, backup.format === FORMAT ? data : {}) };
}

/** In format 1 if it has no progress, so that any release opens it. */
export function backupToJson({ progress, ...rest }: Backup): object {
  const filled = Object.entries(progress).filter(([, rows]) => rows.length > 0);
  if (filled.length === 0) return { backup: true, format: 1, ...rest };
  return { backup: true, format: FORMAT, ...rest, progress: Object.fromEntries(filled) };
}
