import { signal } from '@preact/signals-core';
import { del, entries, set, type UseStore } from 'idb-keyval';
import { LIMITS } from '../formats/limits.ts';
import { Refusal } from '../formats/refusal.ts';
import { hashOf } from '../sim/hash.ts';
import { table } from './database.ts';

export interface Shelved<T> {
  /** Sorts in the order that items were first saved. */
  id: string;
  item: T;
}

/**
 * The user's named things, one IndexedDB entry each, so that neither a second tab nor a damaged
 * entry can cost another. What cannot be stored stays on the shelf until the page closes.
 */
export class Shelf<T extends { name: string }> {
  readonly items = signal<Shelved<T>[]>([]);
  private unreadable: unknown[] = [];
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

  /** Returns the number of entries that could not be read. They are left as they are. */
  async refresh(): Promise<number> {
    const stored = await entries<string>(this.store).catch(() => []);
    const items = new Map<string, T>();
    this.unreadable = [];
    for (const [id, data] of stored) {
      try {
        items.set(id, this.parse(data));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.unreadable.push(data);
      }
    }
    const all = [...new Map([...items, ...this.unsaved])].map(([id, item]) => ({ id, item }));
    this.items.value = all.sort((a, b) => a.id.localeCompare(b.id));
    return this.unreadable.length;
  }

  newId(): string {
    this.lastStamp = Math.max(this.lastStamp + 1, Date.now());
    return `${this.lastStamp.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  }

  /** False if storage is full or blocked. */
  async put({ id, item }: Shelved<T>): Promise<boolean> {
    this.unsaved.set(id, item);
    const isStored = await set(id, this.toJson(item), this.store).then(
      () => true,
      () => false,
    );
    if (isStored && this.unsaved.get(id) === item) this.unsaved.delete(id);
    await this.refresh();
    return isStored;
  }

  async remove(id: string): Promise<void> {
    this.unsaved.delete(id);
    await del(id, this.store).catch(() => {});
    await this.refresh();
  }

  /** Adds an item beside the others, never over one. */
  async add(item: T): Promise<Shelved<T> & { isStored: boolean }> {
    await this.refresh();
    const shelved = { id: this.newId(), item: { ...item, name: this.freeName(item.name) } };
    return { ...shelved, isStored: await this.put(shelved) };
  }

  /** Whether the shelf has this already, under its name or under a numbered one. */
  has(item: T): boolean {
    const fingerprint = (each: T): string =>
      hashOf(this.toJson({ ...each, name: each.name.replace(/( \d+)+$/, '') }));
    const wanted = fingerprint(item);
    return this.items.value.some((each) => fingerprint(each.item) === wanted);
  }

  async export(): Promise<unknown[]> {
    await this.refresh();
    return [...this.items.value.map(({ item }) => this.toJson(item)), ...this.unreadable];
  }

  private freeName(wanted: string): string {
    const taken = new Set(this.items.value.map(({ item }) => item.name));
    let name = wanted;
    for (let n = 2; taken.has(name); n++) name = `${wanted.slice(0, LIMITS.nameLength - 6)} ${n}`;
    return name;
  }
}
