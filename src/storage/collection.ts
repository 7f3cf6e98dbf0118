import { signal } from '@preact/signals-core';
import { InputError } from '../formats/input-error.ts';
import { report } from './events.ts';
import { takeJournal, writeJournal } from './journal.ts';
import { nameGiver, stemOf } from './names.ts';
import type { Rows, Table } from './table.ts';

export interface Named {
  name: string;
}

export interface Entry<T> {
  /** Sorts in the order that items were first saved. */
  id: string;
  item: T;
  state: 'saved' | 'saving' | 'not saved';
}

export interface Format<T> {
  parse(data: unknown): T;
  toJson(item: T): object;
}

/** An item that is not stored yet. */
interface Write<T> {
  item: T;
  /** The JSON of each stored version that it was made from, and so may replace. */
  replaces: string[];
  hasFailed?: boolean;
}

let lastStamp = 0;

export function newId(): string {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${lastStamp.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * The user's named things, as the store has them, with this page's unsaved changes on top. Each is
 * one row, so a damaged one costs no other, and no write replaces a version that it has not seen.
 */
export class Collection<T extends Named> {
  readonly entries = signal<readonly Entry<T>[]>([]);
  private readonly stored = new Map<string, { json: string; item: T }>();
  private readonly damaged: Rows = new Map();
  private readonly writes = new Map<string, Write<T>>();
  /** Work on the store is done in order. */
  private queue: Promise<unknown> = Promise.resolve();
  private loading: Promise<void> | undefined;

  constructor(
    private readonly table: Table,
    readonly format: Format<T>,
  ) {
    table.follow((ids) => this.loading && this.inTurn(() => this.read(ids)));
  }

  /** Reads the store, and from then on follows it. */
  load(): Promise<void> {
    this.loading ??= this.inTurn(async () => {
      takeJournal(this.table.name, (data) => {
        const { id, item, replaces } = data as Write<unknown> & { id: string };
        const write = { item: this.format.parse(item), replaces: [...replaces] };
        this.writes.set(this.writes.has(id) ? newId() : id, write);
      });
      await this.write();
      await this.read();
    });
    return this.loading;
  }

  find(id: string | undefined): Entry<T> | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  /**
   * The entries have the item at once, and the store when this resolves, if it can. Should another
   * tab get in first with a version of its own, the item moves to a new id.
   */
  save(id: string, item: T): Promise<void> {
    this.writes.set(id, { item, replaces: this.versionsSeen(id) });
    this.publish();
    return this.flush();
  }

  /** Tries again to store whatever is not stored. */
  flush(): Promise<void> {
    return this.inTurn(() => this.write());
  }

  /** Saves an item beside the others, under a name that is free. */
  async add(item: T): Promise<Entry<T> | undefined> {
    await this.load();
    const id = newId();
    await this.save(id, { ...item, name: this.freeName(item.name) });
    return this.find(id);
  }

  /** Adds those of the items that are not here yet, as one step for all tabs. Gives each one's entry. */
  merge(items: readonly T[]): Promise<{ entry: Entry<T>; isNew: boolean }[]> {
    this.load();
    return this.inTurn(async () => {
      let places: { id: string; item?: T }[] | undefined;
      const isStored = await this.tryChange(undefined, (rows) => {
        this.takeIn(rows, true);
        places = this.placesFor(items);
        return new Map(
          places.flatMap(({ id, item }) => (item ? [[id, this.format.toJson(item)]] : [])),
        );
      });
      places ??= this.placesFor(items);
      for (const { id, item } of places) {
        if (item && isStored) this.stored.set(id, { json: this.jsonOf(item), item });
        else if (item) this.writes.set(id, { item, replaces: [], hasFailed: true });
      }
      this.publish();
      const entries = new Map(this.entries.peek().map((entry) => [entry.id, entry]));
      return places.map(({ id, item }) => ({ entry: entries.get(id) as Entry<T>, isNew: !!item }));
    });
  }

  /** Takes an item out, once `keep` has put its latest version somewhere safe. */
  remove(id: string, keep?: (item: T) => Promise<unknown>): Promise<void> {
    return this.inTurn(async () => {
      await this.read([id]);
      const entry = this.find(id);
      const seen = this.versionsSeen(id);
      if (!entry) return;
      await keep?.(entry.item);
      if (this.writes.get(id)?.item === entry.item) this.writes.delete(id);
      await this.tryChange([id], (rows) =>
        seen.includes(JSON.stringify(rows.get(id))) ? new Map([[id, undefined]]) : new Map(),
      );
      await this.read([id]);
    });
  }

  /** The same item, under its name or under a numbered one. */
  twinOf(item: T): Entry<T> | undefined {
    const wanted = this.fingerprint(item);
    return this.entries.value.find(
      (each) =>
        stemOf(each.item.name) === stemOf(item.name) && this.fingerprint(each.item) === wanted,
    );
  }

  freeName(wanted: string): string {
    return nameGiver(this.entries.peek().map(({ item }) => item.name))(wanted);
  }

  /** Entries that this release cannot read go in as they are. */
  async export(): Promise<unknown[]> {
    await this.load();
    await this.inTurn(() => this.read());
    const items = this.entries.peek().map(({ item }) => this.format.toJson(item));
    return [...items, ...this.damaged.values()];
  }

  /** For a page that is closing. */
  leaveJournal(): void {
    for (const [id, { item, replaces }] of this.writes) {
      writeJournal(this.table.name, newId(), { id, item: this.format.toJson(item), replaces });
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async tryChange(
    ids: string[] | undefined,
    decide: (rows: Rows) => Rows,
  ): Promise<boolean> {
    try {
      await this.table.change(ids, decide);
      return true;
    } catch {
      report('not saved');
      return false;
    }
  }

  private async read(ids?: string[]): Promise<void> {
    const rows = await this.table.read(ids).catch(() => undefined);
    if (rows) this.takeIn(rows, !ids);
    else this.publish();
  }

  private takeIn(rows: Rows, isAll: boolean): void {
    const known = isAll ? [...this.stored.keys(), ...this.damaged.keys()] : [];
    for (const id of new Set([...known, ...rows.keys()])) {
      const json = JSON.stringify(rows.get(id));
      if (json === this.stored.get(id)?.json) this.damaged.delete(id);
      else this.takeInRow(id, rows.get(id), json);
    }
    this.publish();
  }

  private takeInRow(id: string, data: unknown, json: string): void {
    this.stored.delete(id);
    this.damaged.delete(id);
    try {
      if (data !== undefined) this.stored.set(id, { json, item: this.format.parse(data) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.damaged.set(id, data);
      report('damaged');
    }
  }

  private async write(): Promise<void> {
    const sent = [...this.writes].map(([id, { item, replaces }]) => {
      const json = this.jsonOf(item);
      // If the page closes now, the store may have either this version or the one before it.
      this.writes.set(id, { item, replaces: [...replaces, json] });
      return { id, target: id, item, json, replaces };
    });
    if (sent.length === 0) return;
    const isStored = await this.tryChange(
      sent.map(({ id }) => id),
      (rows) => {
        for (const each of sent) {
          const current = JSON.stringify(rows.get(each.id));
          if (![undefined, each.json, ...each.replaces].includes(current)) each.target = newId();
        }
        return new Map(sent.map(({ target, item }) => [target, this.format.toJson(item)]));
      },
    );
    for (const { id, target, item, json, replaces } of sent) {
      const latest = (this.writes.get(id) as Write<T>).item;
      if (!isStored) {
        this.writes.set(id, { item: latest, replaces, hasFailed: true });
        continue;
      }
      this.writes.delete(id);
      this.stored.set(target, { json, item });
      if (latest !== item) this.writes.set(target, { item: latest, replaces: [json] });
      if (target !== id) report('saved as a copy');
    }
    this.publish();
  }

  /** A twin's id for each item that has one of its own, and for the rest a new id and a free name. */
  private placesFor(items: readonly T[]): { id: string; item?: T }[] {
    const entries = this.entries.peek();
    const freeName = nameGiver(entries.map(({ item }) => item.name));
    const twins = new Map<string, string[]>();
    for (const { id, item } of entries.toReversed()) {
      const print = this.fingerprint(item);
      if (!twins.get(print)?.push(id)) twins.set(print, [id]);
    }
    return items.map((item) => {
      const id = twins.get(this.fingerprint(item))?.pop();
      return id ? { id } : { id: newId(), item: { ...item, name: freeName(item.name) } };
    });
  }

  private versionsSeen(id: string): string[] {
    const stored = this.stored.get(id);
    return this.writes.get(id)?.replaces ?? (stored ? [stored.json] : []);
  }

  private fingerprint(item: T): string {
    return this.jsonOf({ ...item, name: stemOf(item.name) });
  }

  private jsonOf(item: T): string {
    return JSON.stringify(this.format.toJson(item));
  }

  private publish(): void {
    const entries = new Map<string, Entry<T>>();
    for (const [id, { item }] of this.stored) entries.set(id, { id, item, state: 'saved' });
    for (const [id, { item, hasFailed }] of this.writes) {
      entries.set(id, { id, item, state: hasFailed ? 'not saved' : 'saving' });
    }
    this.entries.value = [...entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }
}
