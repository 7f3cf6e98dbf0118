import { type ReadonlySignal, signal } from '@preact/signals-core';
import { type BestFormat, keepIn, type Offered, readRow, storeBetter } from './best-rows.ts';
import { report } from './events.ts';
import { inSlices } from './slices.ts';
import { type Rows, Table } from './table.ts';

/** A table that keeps the best for each key, with all of it at hand and following every tab. */
export class BestTable<T> {
  readonly table: Table;
  readonly unsaved = new Map<string, T>();
  private readonly best = signal<ReadonlyMap<string, T>>(new Map());
  // By the key of their row.
  private readonly stored = new Map<string, T>();
  private readonly damaged = new Map<string, unknown>();
  /** Readings take turns, so that an earlier and slower one overwrites no later one. */
  private reading: Promise<void> | undefined;

  constructor(
    name: string,
    readonly format: BestFormat<T>,
  ) {
    this.table = new Table(name);
    this.table.follow((keys) => {
      this.reading &&= this.reading.then(() => this.read(keys));
    });
  }

  /** By key, saved or not. What is stored joins it with the first `load`. */
  get items(): ReadonlySignal<ReadonlyMap<string, T>> {
    return this.best;
  }

  /** Settles once every change that this tab has heard of is among the items. */
  load(): Promise<void> {
    this.reading ??= this.read();
    return this.reading;
  }

  /** It is among the items at once. What could not be stored before is tried again with it. */
  async offer(item: T): Promise<Offered> {
    const key = this.format.keyOf(item);
    keepIn(this.unsaved, this.format, item);
    this.publish();
    const offered = await this.store(key);
    if (offered === 'not saved') report('not saved');
    else for (const other of [...this.unsaved.keys()]) await this.store(other);
    await this.load();
    return offered;
  }

  /** For good. `rest` says what is to stay of the item, which another tab may just have added to. */
  async remove(key: string, rest: (item: T) => T | undefined = () => undefined): Promise<void> {
    const held = this.unsaved.get(key);
    const left = held && rest(held);
    if (left) this.unsaved.set(key, left);
    else this.unsaved.delete(key);
    await this.table
      .change([key], (rows) => {
        const stored = readRow(this.format, rows.get(key));
        const kept = stored && rest(stored);
        return new Map(stored ? [[key, kept && this.format.toJson(kept)]] : []);
      })
      .catch(() => report('blocked'));
    this.table.announce([key]);
    await this.load();
  }

  /** With the rows that this release cannot read, as they are. */
  async export(): Promise<unknown[]> {
    this.table.announce();
    await this.load();
    const items = [...this.best.peek().values()];
    return [...items.map((item) => this.format.toJson(item)), ...this.damaged.values()];
  }

  private async store(key: string): Promise<Offered> {
    const item = this.unsaved.get(key);
    if (item === undefined) return 'beaten';
    const offered = await storeBetter(this, this.format, item);
    // Until the table has been read again, the item would be in neither place.
    if (offered !== 'not saved') keepIn(this.stored, this.format, item);
    return offered;
  }

  private async read(keys?: string[]): Promise<void> {
    const rows: Rows | undefined = await this.table.read(keys).catch(() => undefined);
    const gone = rows && !keys ? [...this.stored.keys(), ...this.damaged.keys()] : [];
    const changes: Rows = new Map([
      ...gone.map((key) => [key, undefined] as const),
      ...(rows ?? []),
    ]);
    for await (const [key, row] of inSlices(changes)) {
      const item = readRow(this.format, row);
      if (item === undefined) this.stored.delete(key);
      else this.stored.set(key, item);
      if (item === undefined && row !== undefined) this.damaged.set(key, row);
      else this.damaged.delete(key);
    }
    if (this.damaged.size > 0) report('damaged');
    this.publish();
  }

  private publish(): void {
    const best = new Map<string, T>();
    for (const item of [...this.stored.values(), ...this.unsaved.values()])
      keepIn(best, this.format, item);
    this.best.value = best;
  }
}
