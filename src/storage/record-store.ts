import { BEST_KINDS, type Best, beats, type RecordStore, recordKey } from '../race/bests.ts';
import { report } from './events.ts';
import type { StoredRecord } from './record-file.ts';
import { Table } from './table.ts';

/** Records in IndexedDB. The code that reads and writes them loads only when there is one. */
export class RecordTable implements RecordStore {
  readonly table = new Table('records');
  /** By key, new records that are not stored yet, or could not be. */
  readonly unsaved = new Map<string, StoredRecord>();

  async load(board: string): Promise<Best[]> {
    const keys = BEST_KINDS.map((kind) => `${board}/${kind}`);
    const unsaved = keys.flatMap((key) => this.unsaved.get(key) ?? []);
    const rows = await this.table.read(keys).catch(() => report('blocked'));
    const found = [...(rows?.values() ?? [])].filter((row) => row !== undefined);
    const stored = found.length > 0 ? found.map((await import('./record-file.ts')).readRecord) : [];
    if (stored.includes(undefined)) report('record damaged');
    return [...unsaved, ...stored.filter((record) => record !== undefined)];
  }

  async save(best: Best): Promise<void> {
    const record = { ...best, date: new Date().toISOString() };
    this.hold(record);
    await (await import('./record-rows.ts')).storeRecord(this, record);
  }

  /** Keeps a record for as long as the page is open. */
  hold(record: StoredRecord): void {
    const key = recordKey(record);
    if (beats(record, this.unsaved.get(key))) this.unsaved.set(key, record);
  }

  follow(listener: (boards?: string[]) => void): void {
    this.table.follow((keys) => listener(keys?.map((key) => key.slice(0, key.lastIndexOf('/')))));
  }
}

export const recordTable = new RecordTable();
