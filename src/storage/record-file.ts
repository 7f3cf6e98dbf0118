import * as v from 'valibot';
import { type DriveJson, driveToJson, parseDrive } from '../formats/drive-file.ts';
import { within } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { fields, finite, formatVersion, list, oneOf, parse, whole } from '../formats/schema.ts';
import { BEST_KINDS, type Best } from '../race/bests.ts';
import { readRow } from './best-rows.ts';
import { timestamp } from './row-fields.ts';

export interface StoredRecord extends Best {
  /** When it was set, in ISO 8601. */
  date: string;
}

const FORMAT = 1;

const recordSchema = fields({
  format: formatVersion(FORMAT),
  kind: oneOf(BEST_KINDS),
  value: finite,
  lap: whole(0, LIMITS.driveTicks),
  splits: list(finite, LIMITS.checkpoints),
  date: timestamp,
  drive: v.unknown(),
});

export function parseRecord(data: unknown): StoredRecord {
  const { format: _, ...record } = parse(recordSchema, data);
  return { ...record, drive: within('drive', () => parseDrive(record.drive)) };
}

export function recordToJson(record: StoredRecord): Record<string, unknown> & { drive: DriveJson } {
  const { kind, value, lap, splits, date, drive } = record;
  return { format: FORMAT, kind, value, lap, splits, date, drive: driveToJson(drive) };
}

/** Undefined for a row that is missing, damaged, or from a newer release. */
export function readRecord(row: unknown): StoredRecord | undefined {
  return readRow({ parse: parseRecord }, row);
}
