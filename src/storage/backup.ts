import { type Backup, backupToJson, parseBackup } from '../formats/backup-file.ts';
import { InputError, within } from '../formats/input-error.ts';
import { isObject, shorten } from '../formats/schema.ts';
import type { NamedSetup } from '../formats/setup-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { storageKeyOf, VEHICLES } from '../games/modes.ts';
import { beats } from '../race/bests.ts';
import { changedKeys, stockTuning } from '../sim/tuning.ts';
import type { BackupPart, Verify } from './backup-part.ts';
import type { Collection, Named } from './collection.ts';
import type { Collections } from './collections.ts';
import { parseRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { listRecords, storedInPlaceOf, storeRecord } from './record-rows.ts';
import type { SettingStore } from './setting-store.ts';
import { inSlices } from './slices.ts';

/** Everything stored but the deleted. Entries that this release cannot read go in as they are. */
export async function exportAll(
  { records, setups, tracks }: Collections,
  settings: SettingStore,
  parts: readonly BackupPart[] = [],
): Promise<object> {
  const progress: Backup['progress'] = {};
  for (const { name, table } of parts) progress[name] = await table.export();
  const { entries, damaged } = await listRecords(records);
  return backupToJson({
    settings: settings.export(),
    records: [...entries.map(({ item }) => recordToJson(item)), ...damaged],
    setups: await setups.export(),
    tracks: await tracks.export(),
    progress,
  });
}

/** All that an import changed, and what it left. */
export interface ImportReport {
  settings: string[];
  /** A record of the user's that one of these beat is among the deleted. */
  records: { record: StoredRecord; beat?: StoredRecord }[];
  setups: NamedSetup[];
  tracks: Named[];
  progress: { title: string; lines: string[] }[];
  /** How many were left out, since what is here was the same, as good, or the user's own choice. */
  kept: number;
  refused: string[];
  /** False if any of it lasts only until the page closes. */
  isSaved: boolean;
}

/** A backup whose every part has been checked. */
export interface CheckedBackup extends Pick<Backup, 'settings'> {
  records: StoredRecord[];
  setups: NamedSetup[];
  tracks: Parameters<Collections['tracks']['merge']>[0];
  progress: { part: BackupPart; items: unknown[] }[];
  refused: string[];
}

export interface Checking {
  verify: Verify;
  parts?: readonly BackupPart[];
  /** Takes a share from 0 to 1. */
  progress?(share: number): void;
  signal?: AbortSignal;
}

/** The settings that hold a car's tuning, which arrive as saved setups and leave the car alone. */
const CAR_SETTINGS = new Map(
  VEHICLES.flatMap((vehicle) => [
    [`tuning.${storageKeyOf(vehicle)}`, { vehicle, name: 'Car from backup', isSpare: false }],
    [`spare.${storageKeyOf(vehicle)}`, { vehicle, name: 'Spare from backup', isSpare: true }],
  ]),
);

/** Reads a backup and re-drives its records and progress. It stores nothing, so it can be cancelled. */
export async function checkBackup(
  data: unknown,
  { setups, tracks }: Collections,
  { verify, parts = [], progress, signal }: Checking,
): Promise<CheckedBackup> {
  const backup = parseBackup(data);
  const lists = [backup.records, backup.setups, backup.tracks, ...Object.values(backup.progress)];
  const total = lists.reduce((sum, rows) => sum + rows.length, 0);
  const refused: string[] = [];
  let done = 0;
  const refuse = (field: string, error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    refused.push(`${field}: ${error.message}`);
  };
  const readAll = async <T>(
    list: string,
    rows: unknown[],
    read: (row: unknown, field: string) => T | Promise<T>,
  ): Promise<T[]> => {
    const items: T[] = [];
    for await (const [index, row] of inSlices(rows.entries(), signal)) {
      try {
        items.push(await read(row, `${list}[${index}]`));
      } catch (error) {
        refuse(`${list}[${index}]`, error);
      }
      progress?.(++done / total);
    }
    return items;
  };
  const checked: CheckedBackup = {
    settings: {},
    records: await readAll('records', backup.records, (row) => redriven(parseRecord(row), verify)),
    setups: await readAll('setups', backup.setups, setups.format.parse),
    tracks: await readAll('tracks', backup.tracks, tracks.format.parse),
    progress: [],
    refused,
  };
  for (const part of parts) {
    const read = (row: unknown, field: string): unknown =>
      part.check(part.table.format.parse(row), verify, (inner, error) =>
        refuse(`${field}.${inner}`, error),
      );
    const items = await readAll(`progress.${part.name}`, backup.progress[part.name] ?? [], read);
    checked.progress.push({ part, items });
  }
  for (const name of Object.keys(backup.progress)) {
    if (!parts.some((part) => part.name === name))
      refused.push(`progress.${shorten(name)}: is unknown to this Slipline; update Slipline`);
  }
  for (const [name, value] of Object.entries(backup.settings)) {
    const car = CAR_SETTINGS.get(name);
    try {
      if (!car) checked.settings[name] = value;
      else addCarSetup(checked.setups, car, car.isSpare && isObject(value) ? value.tuning : value);
    } catch (error) {
      refuse(`settings.${name}`, error);
    }
  }
  return checked;
}

async function redriven(record: StoredRecord, verify: Verify): Promise<StoredRecord> {
  const { kind, value, date, drive } = record;
  const { bests, unranked } = await verify(drive);
  const driven = bests[kind];
  if (unranked) throw new InputError('', `its drive is unranked: ${unranked}`);
  if (driven?.value !== value) throw new InputError('', `its drive does not give ${value}`);
  return { ...driven, date };
}

/** Unless it is stock, or the backup has it under a name already. */
function addCarSetup(
  setups: NamedSetup[],
  { name, vehicle }: Omit<NamedSetup, 'tuning'>,
  data: unknown,
): void {
  const tuning = parseTuning(data, vehicle.parameters);
  const known = setups.filter((each) => each.vehicle === vehicle).map((each) => each.tuning);
  const isNew = [stockTuning(vehicle.parameters), ...known].every(
    (each) => changedKeys(each, tuning).length > 0,
  );
  if (isNew) setups.push({ name, vehicle, tuning });
}

/** Merges a backup in, beside what is here. Nothing of the user's is lost, and the car stays as it is. */
export async function importAll(
  backup: CheckedBackup,
  collections: Collections,
  settings: SettingStore,
): Promise<ImportReport> {
  const report: ImportReport = {
    settings: [],
    records: [],
    setups: [],
    tracks: [],
    progress: [],
    kept: 0,
    refused: [...backup.refused],
    isSaved: true,
  };
  for (const [name, value] of Object.entries(backup.settings)) {
    try {
      const label = within(`settings.${name}`, () => settings.merge(name, value));
      if (label) report.settings.push(label);
      else report.kept++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report.refused.push(error.message);
    }
  }
  for (const record of backup.records) {
    const beat = await storedInPlaceOf(collections.records, record);
    if (beat && beats(record, beat)) await collections.deleted.keepRecord(beat);
    const offered = await storeRecord(collections.records, record);
    if (offered === 'beaten') report.kept++;
    else report.records.push({ record, beat });
    if (offered === 'not saved') report.isSaved = false;
  }
  const merge = async <T extends Named>(into: Collection<T>, items: readonly T[]): Promise<T[]> => {
    const added = (await into.merge(items)).filter(({ isNew }) => isNew).map(({ entry }) => entry);
    report.kept += items.length - added.length;
    report.isSaved &&= added.every(({ state }) => state === 'saved');
    return added.map(({ item }) => item);
  };
  report.setups = await merge(collections.setups, backup.setups);
  report.tracks = await merge(collections.tracks, backup.tracks);
  for (const { part, items } of backup.progress) {
    const lines: string[] = [];
    const { table, keepsOwn } = part;
    await table.load();
    for (const item of items) {
      const isKept = keepsOwn && table.items.peek().has(table.format.keyOf(item));
      const offered = isKept ? 'beaten' : await table.offer(item);
      if (offered === 'beaten') report.kept++;
      else lines.push(part.describe(item));
      if (offered === 'not saved') report.isSaved = false;
    }
    report.progress.push({ title: part.title, lines });
  }
  return report;
}
