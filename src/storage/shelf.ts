import { signal } from '@preact/signals-core';
import { del, entries, type UseStore, update } from 'idb-keyval';
import { LIMITS } from '../formats/limits.ts';
import { Refusal } from '../formats/refusal.ts';
import { table } from './database.ts';

export interface Shelved<T> {
  /** Sorts in the order that items were first saved. */
  id: string;
  item: T;
}

/** `taken`: another tab has stored something else under that id, and it was left alone. */
export type Saving = 'stored' | 'taken' | 'failed';

/**
 * The user's named things, one IndexedDB entry each, so that neither a second tab nor a damaged
 * entry can cost another. What cannot be stored stays on the shelf until the page closes.
 */
export class Shelf<T extends { name: string }> {
  readonly items = signal<Shelved<T>[]>([]);
  private unreadable: unknown[] = [];
  /** What this page last read from each entry or wrote to it. */
  private readonly seen = new Map<string, { text: string; item: T }>();
  private readonly unsaved = new Map<string, T>();
  private readonly store: UseStore;
  private lastStamp = 0;

  constructor(
    name: string,
    readonly parse: (data: unknown) => T,
    private readonly toJson: (item: T) => object,
  ) {
    this.store = table(name);
  }

  find(id: string | undefined): Shelved<T> | undefined {
    return this.items.peek().find((each) => each.id === id);
  }

  /** Returns the number of entries that could not be read. They are left as they are. */
  async refresh(): Promise<number> {
    const stored = await entries<string>(this.store).catch(() => []);
    const before = new Map(this.seen);
    this.seen.clear();
    this.unreadable = [];
    for (const [id, data] of stored) {
      const text = JSON.stringify(data);
      const known = before.get(id);
      try {
        this.seen.set(id, known?.text === text ? known : { text, item: this.parse(data) });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.unreadable.push(data);
      }
    }
    this.publish();
    return this.unreadable.length;
  }

  newId(): string {
    this.lastStamp = Math.max(this.lastStamp + 1, Date.now());
    return `${this.lastStamp.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  }

  /** Stores an item, unless its entry holds something other than the version that it `replaces`. */
  async put({ id, item }: Shelved<T>, replaces?: T): Promise<Saving> {
    const json = this.toJson(item);
    const expected = replaces && JSON.stringify(this.toJson(replaces));
    // After a failure, the entry still holds the last version that did get through.
    const lastStored = this.unsaved.has(id) ? this.seen.get(id)?.text : undefined;
    let saving: Saving = 'stored';
    const choose = (stored: unknown): unknown => {
      const text = JSON.stringify(stored);
      if (stored !== undefined && text !== expected && text !== lastStored) saving = 'taken';
      return saving === 'taken' ? stored : json;
    };
    this.unsaved.set(id, item);
    this.publish();
    await update(id, choose, this.store).catch(() => {
      saving = 'failed';
    });
    if (saving === 'stored') this.seen.set(id, { text: JSON.stringify(json), item });
    if ((saving as Saving) !== 'failed' && this.unsaved.get(id) === item) this.unsaved.delete(id);
    if (saving !== 'stored') await this.refresh();
    return saving;
  }

  async remove(id: string): Promise<void> {
    this.unsaved.delete(id);
    await del(id, this.store).catch(() => {});
    await this.refresh();
  }

  /** Adds an item beside the others, never over one. */
  async add(item: T): Promise<Shelved<T> & { saving: Saving }> {
    await this.refresh();
    const shelved = { id: this.newId(), item: { ...item, name: this.freeName(item.name) } };
    return { ...shelved, saving: await this.put(shelved) };
  }

  /** The same item, under its name or under a numbered one. */
  twinOf(item: T, among = this.items.peek()): Shelved<T> | undefined {
    const fingerprint = (each: T): string =>
      JSON.stringify(this.toJson({ ...each, name: each.name.replace(/( \d+)+$/, '') }));
    const wanted = fingerprint(item);
    return among.find((each) => fingerprint(each.item) === wanted);
  }

  async export(): Promise<unknown[]> {
    await this.refresh();
    return [...this.items.value.map(({ item }) => this.toJson(item)), ...this.unreadable];
  }

  /** The name itself, or with a number if it is in use. */
  freeName(wanted: string): string {
    const taken = new Set(this.items.peek().map(({ item }) => item.name));
    let name = wanted;
    for (let n = 2; taken.has(name); n++) name = `${wanted.slice(0, LIMITS.nameLength - 6)} ${n}`;
    return name;
  }

  private publish(): void {
    const stored = [...this.seen].map(([id, { item }]) => [id, item] as const);
    const all = [...new Map([...stored, ...this.unsaved])].map(([id, item]) => ({ id, item }));
    this.items.value = all.sort((a, b) => a.id.localeCompare(b.id));
  }
}
