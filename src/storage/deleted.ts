import * as v from 'valibot';
import { fields, formatVersion, oneOf, parse, text } from '../formats/schema.ts';
import type { JudgedEntry } from '../race/challenges/judge.ts';
import type { StoredBoard } from './challenge-store.ts';
import { Collection, type Named, newId } from './collection.ts';
import { parseRecord, recordToJson, type StoredRecord } from './record-file.ts';
import { removeRecord, storeRecord } from './record-rows.ts';
import type { RecordTable } from './record-store.ts';
import { timestamp } from './row-fields.ts';
import { Table } from './table.ts';

const FORMAT = 1;
const KINDS = ['track', 'setup', 'record', 'challenge'] as const;

export type NamedKind = 'track' | 'setup';

export interface DeletedItem {
  name: string;
  kind: (typeof KINDS)[number];
  /** The id that it had, so that it comes back in its old place. */
  from: string;
  /** Of the deletion, in ISO 8601. */
  date: string;
  /** As it was stored. */
  data: unknown;
}

const deletedSchema = fields({
  format: formatVersion(FORMAT),
  name: text,
  kind: oneOf(KINDS),
  from: text,
  date: timestamp,
  data: v.unknown(),
});

/** `beaten`: a record at least as good is in its place, so it stays among the deleted. */
export type Restored = 'saved' | 'not saved' | 'beaten';

/** The one way to delete: whatever goes is kept here first, until the user erases it. */
export class Deleted {
  readonly items = new Collection<DeletedItem>(new Table('deleted'), {
    parse: (data) => parse(deletedSchema, data),
    toJson: (item) => ({ ...item, format: FORMAT }),
  });

  constructor(
    private readonly collections: Record<NamedKind, Collection<Named>>,
    private readonly records: RecordTable,
  ) {}

  /** Returns the id to restore it by; none if it had gone already. */
  async delete(kind: NamedKind, from: string): Promise<string | undefined> {
    const collection = this.collections[kind];
    let id: string | undefined;
    await collection.remove(from, async (item) => {
      id = await this.keep({ name: item.name, kind, from, data: collection.format.toJson(item) });
    });
    // A full store may have room now.
    await this.items.flush();
    return id;
  }

  async deleteRecord(record: StoredRecord): Promise<string> {
    const id = await this.keepRecord(record);
    await removeRecord(this.records, record);
    await this.items.flush();
    return id;
  }

  /** With its whole leaderboard. It stays only for entries that another tab has added meanwhile. */
  deleteChallenge(board: StoredBoard): Promise<string> {
    return this.deleteFromBoard(board.challenge.title, board, false);
  }

  /** One row of a leaderboard. It is kept as a board of one, which restoring merges back in. */
  deleteEntry(board: StoredBoard, entry: JudgedEntry): Promise<string> {
    const name = `${entry.name || 'You'}, in ${board.challenge.title}`;
    return this.deleteFromBoard(name, { ...board, entries: [entry] }, true);
  }

  keepRecord(record: StoredRecord): Promise<string> {
    const { name } = record.drive.scenario.track;
    return this.keep({ name, kind: 'record', from: '', data: recordToJson(record) });
  }

  /** It replaces nothing but a worse record, and leaves the deleted only once it is stored again. */
  async restore(id: string): Promise<Restored> {
    const deleted = this.items.find(id)?.item;
    if (!deleted) return 'saved';
    const restored = await this.putBack(deleted);
    if (restored === 'saved') await this.items.remove(id);
    return restored;
  }

  /** For good. */
  async erase(ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.items.remove(id);
  }

  private async keep(item: Omit<DeletedItem, 'date'>): Promise<string> {
    const id = newId();
    await this.items.save(id, { ...item, date: new Date().toISOString() });
    return id;
  }

  private async deleteFromBoard(
    name: string,
    part: StoredBoard,
    staysIfEmpty: boolean,
  ): Promise<string> {
    const { challengeTable: table } = await import('./challenge-store.ts');
    const data = table.format.toJson(part);
    const id = await this.keep({ name, kind: 'challenge', from: part.id, data });
    await table.remove(part.id, (board) => {
      const entries = board.entries.filter(
        (entry) =>
          !part.entries.some((each) => each.name === entry.name && each.value === entry.value),
      );
      return entries.length > 0 || staysIfEmpty ? { ...board, entries } : undefined;
    });
    await this.items.flush();
    return id;
  }

  private async putBack({ kind, from, data }: DeletedItem): Promise<Restored> {
    if (kind === 'record') return storeRecord(this.records, parseRecord(data));
    if (kind === 'challenge') {
      const { challengeTable: table } = await import('./challenge-store.ts');
      // A board that is there takes in this one's entries.
      return (await table.offer(table.format.parse(data))) === 'not saved' ? 'not saved' : 'saved';
    }
    const collection = this.collections[kind];
    await collection.load();
    const item = collection.format.parse(data);
    if (collection.find(from)) await collection.merge([item]);
    else await collection.save(from, { ...item, name: collection.freeName(item.name) });
    return collection.twinOf(item)?.state === 'saved' ? 'saved' : 'not saved';
  }
}
