import { beats, recordKey } from '../race/bests.ts';
import { report } from './events.ts';
import { readRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { inSlices } from './slices.ts';
import type { Rows, Table } from './table.ts';

/** Where records are: in the table, or only in the page. */
interface HeldRecords {
  table: Table;
  unsaved: Map<string, StoredRecord>;
  hold(record: StoredRecord): void;
}

export interface RecordEntry {
  /** Of this very time or score, not only of its place. */
  id: string;
  item: StoredRecord;
  state: 'saved' | 'not saved';
}

export type Offered = 'saved' | 'not saved' | 'beaten';

/** Keeps the better of the record and the stored one. A row that cannot be read is moved aside. */
export async function storeRecord(records: HeldRecords, record: StoredRecord): Promise<Offered> {
  const key = recordKey(record);
  let offered: Offered = 'beaten';
  try {
    await records.table.change([key], (rows) => {
      const row = rows.get(key);
      const stored = readRecord(row);
      const writes: Rows = new Map();
      if (!beats(record, stored)) return writes;
      offered = 'saved';
      if (row !== undefined && !stored) writes.set(`${key}/unreadable/${record.date}`, row);
      return writes.set(key, recordToJson(record));
    });
    const unsaved = records.unsaved.get(key);
    if (unsaved && !beats(unsaved, record)) records.unsaved.delete(key);
  } catch {
    offered = 'not saved';
    records.hold(record);
    report('record not saved');
  }
  records.table.announce([key]);
  return offered;
}

/** The stored record of the same kind, track and tuning. */
export async function storedRival(
  { table }: HeldRecords,
  record: StoredRecord,
): Promise<StoredRecord | undefined> {
  const key = recordKey(record);
  return readRecord((await table.read([key]).catch(() => undefined))?.get(key));
}

/** Only that very record goes: neither a better one from another tab, nor one that it was hiding. */
export async function removeRecord(records: HeldRecords, record: StoredRecord): Promise<void> {
  const key = recordKey(record);
  if (records.unsaved.get(key)?.value === record.value) records.unsaved.delete(key);
  await records.table
    .change([key], (rows) =>
      readRecord(rows.get(key))?.value === record.value ? new Map([[key, undefined]]) : new Map(),
    )
    .catch(() => report('blocked'));
  records.table.announce([key]);
}

/** The best of each key, stored or not, and the rows that cannot be read. */
export async function listRecords(
  records: HeldRecords,
): Promise<{ entries: RecordEntry[]; damaged: unknown[] }> {
  const unsaved = [...records.unsaved.values()];
  const rows: Rows = await records.table.read().catch(() => new Map());
  const bests = new Map<string, RecordEntry>();
  const damaged: unknown[] = [];
  const add = (item: StoredRecord, state: RecordEntry['state']): void => {
    const key = recordKey(item);
    if (beats(item, bests.get(key)?.item))
      bests.set(key, { id: `${key}/${item.value}`, item, state });
  };
  for await (const row of inSlices(rows.values())) {
    const record = readRecord(row);
    if (record) add(record, 'saved');
    else damaged.push(row);
  }
  for (const record of unsaved) add(record, 'not saved');
  return { entries: [...bests.values()], damaged };
}
