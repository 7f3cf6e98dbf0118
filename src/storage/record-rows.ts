import { beats, recordKey } from '../race/bests.ts';
import { type BestFormat, type BestRows, type Offered, storeBetter } from './best-rows.ts';
import { report } from './events.ts';
import { parseRecord, readRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { inSlices } from './slices.ts';
import type { Rows } from './table.ts';

type HeldRecords = BestRows<StoredRecord>;

const RECORDS: BestFormat<StoredRecord> = {
  keyOf: recordKey,
  parse: parseRecord,
  toJson: recordToJson,
  better: (held, offered) => (beats(offered, held) ? offered : held),
};

export interface RecordEntry {
  /** Of this very time or score, not only of its place. */
  id: string;
  item: StoredRecord;
  state: 'saved' | 'not saved';
}

/** Keeps the better of the record and the stored one. */
export async function storeRecord(records: HeldRecords, record: StoredRecord): Promise<Offered> {
  const offered = await storeBetter(records, RECORDS, record);
  if (offered === 'not saved') report('record not saved');
  return offered;
}

/** The stored record of the same kind, track and tuning. */
export async function storedInPlaceOf(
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
