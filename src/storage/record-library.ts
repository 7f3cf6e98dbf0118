import { entries, promisifyRequest } from 'idb-keyval';
import { Refusal } from '../formats/refusal.ts';
import { type Best, beats, boardKey } from '../play/bests.ts';
import { parseRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { recordTable, unsaved } from './record-table.ts';

function keyOf({ drive, kind }: Best): string {
  return `${boardKey(drive.setup)}/${kind}`;
}

/** Undefined for an entry that is damaged, or from a newer release. */
export function readRecord(entry: unknown): StoredRecord | undefined {
  try {
    return parseRecord(entry);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Keeps the better of the record and the stored one, in one transaction so that two tabs cannot
 * undo each other. An entry that cannot be read is moved aside, not lost. True if it was stored.
 */
export function storeRecord(record: StoredRecord): Promise<boolean> {
  const key = keyOf(record);
  return recordTable('readwrite', async (store) => {
    const entry = await promisifyRequest(store.get(key));
    const stored = readRecord(entry);
    if (!beats(record, stored)) return false;
    if (entry !== undefined && !stored) store.put(entry, `${key}/unreadable/${record.date}`);
    store.put(recordToJson(record), key);
    await promisifyRequest(store.transaction);
    return true;
  });
}

/** False, and nothing is deleted, if another tab has stored a better one since it was listed. */
export function deleteRecord(record: StoredRecord): Promise<boolean> {
  const key = keyOf(record);
  return recordTable('readwrite', async (store) => {
    const stored = readRecord(await promisifyRequest(store.get(key)));
    if (stored && beats(stored, record)) return false;
    if (stored) store.delete(key);
    await promisifyRequest(store.transaction);
    return true;
  });
}

/** Every record, newest first, with those that could not be stored; and the entries that cannot be read. */
export async function listRecords(): Promise<{ records: StoredRecord[]; unreadable: unknown[] }> {
  const stored = await entries(recordTable).catch(() => []);
  const date = new Date().toISOString();
  const byKey = new Map<string, StoredRecord>();
  const unreadable: unknown[] = [];
  const add = (record: StoredRecord): void => {
    if (beats(record, byKey.get(keyOf(record)))) byKey.set(keyOf(record), record);
  };
  for (const [, entry] of stored) {
    const record = readRecord(entry);
    if (record) add(record);
    else unreadable.push(entry);
  }
  for (const best of unsaved) add({ ...best, date });
  return { records: [...byKey.values()].sort((a, b) => b.date.localeCompare(a.date)), unreadable };
}
