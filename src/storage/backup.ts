import { type Backup, backupToJson, parseBackup } from '../formats/backup-file.ts';
import type { Drive } from '../formats/drive.ts';
import { InputError, within } from '../formats/input-error.ts';
import { isObject } from '../formats/schema.ts';
import type { NamedSetup } from '../formats/setup-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { storageKeyOf, VEHICLES } from '../games/modes.ts';
import { beats } from '../race/bests.ts';
import type { Review } from '../race/review.ts';
import { changedKeys, stockTuning } from '../sim/tuning.ts';
import type { Collection, Named } from './collection.ts';
import type { Collections } from './collections.ts';
import { parseRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { listRecords, storedRival, storeRecord } from './record-rows.ts';
import type { SettingStore } from './setting-store.ts';
import { inSlices } from './slices.ts';

/** Everything stored but the deleted. Entries that this release cannot read go in as they are. */
export async function exportAll(
  { records, setups, tracks }: Collections,
  settings: SettingStore,
): Promise<object> {
  const { entries, damaged } = await listRecords(records);
  return backupToJson({
    settings: settings.export(),
    records: [...entries.map(({ item }) => recordToJson(item)), ...damaged],
    setups: await setups.export(),
    tracks: await tracks.export(),
  });
}

/** All that an import changed, and what it left. */
export interface ImportReport {
  settings: string[];
  /** A record of the user's that one of these beat is among the deleted. */
  records: { record: StoredRecord; beat?: StoredRecord }[];
  setups: NamedSetup[];
  tracks: Named[];
  /** How many were left out, since what is here was the same, as good, or the user's own choice. */
  kept: number;
  refused: string[];
  /** False if any of it lasts only until the page closes. */
  isSaved: boolean;
}

/** A backup whose every part has been checked. */
export interface CheckedBackup extends Omit<Backup, 'records' | 'setups' | 'tracks'> {
  records: StoredRecord[];
  setups: NamedSetup[];
  tracks: Parameters<Collections['tracks']['merge']>[0];
  refused: string[];
}

export interface Checking {
  verify(drive: Drive): Promise<Review>;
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

/** Reads a backup and re-drives its records. It stores nothing, so it can be cancelled. */
export async function checkBackup(
  data: unknown,
  { setups, tracks }: Collections,
  { verify, progress, signal }: Checking,
): Promise<CheckedBackup> {
  const backup = parseBackup(data);
  const total = backup.records.length + backup.setups.length + backup.tracks.length;
  const refused: string[] = [];
  let done = 0;
  const refuse = (field: string, error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    refused.push(`${field}: ${error.message}`);
  };
  const readAll = async <T>(
    list: 'records' | 'setups' | 'tracks',
    read: (row: unknown) => T | Promise<T>,
  ): Promise<T[]> => {
    const items: T[] = [];
    for await (const [index, row] of inSlices(backup[list].entries(), signal)) {
      try {
        items.push(await read(row));
      } catch (error) {
        refuse(`${list}[${index}]`, error);
      }
      progress?.(++done / total);
    }
    return items;
  };
  const checked: CheckedBackup = {
    settings: {},
    records: await readAll('records', (row) => redriven(parseRecord(row), verify)),
    setups: await readAll('setups', setups.format.parse),
    tracks: await readAll('tracks', tracks.format.parse),
    refused,
  };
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

async function redriven(record: StoredRecord, verify: Checking['verify']): Promise<StoredRecord> {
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
    const beat = await storedRival(collections.records, record);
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
  return report;
}
