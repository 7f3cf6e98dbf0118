import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import { report } from './events.ts';

/** Stored values by key. A key that was asked for and is not stored has `undefined`. */
export type Rows = Map<string, unknown>;

/** With no keys, anything may have changed. */
export type TableListener = (keys?: string[]) => void;

/**
 * One IndexedDB table, which tells every tab of each change. It has a database of its own, so that
 * adding another needs no upgrade. Where the browser refuses IndexedDB, every method rejects.
 */
export class Table {
  private store: UseStore | undefined;
  private readonly channel: BroadcastChannel;
  private readonly listeners = new Set<TableListener>();

  constructor(readonly name: string) {
    this.channel = new BroadcastChannel(`slipline.${name}`);
    this.channel.onmessage = ({ data }: MessageEvent<string[]>): void => this.announce(data);
    // A tab that the browser has put to sleep hears no messages.
    globalThis.document?.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.announce();
    });
  }

  /** Hears of the changes made here and in other tabs, until the returned function is called. */
  follow(listener: TableListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Has this tab's listeners read the keys again. */
  announce(keys?: string[]): void {
    for (const listener of this.listeners) listener(keys);
  }

  async isEmpty(): Promise<boolean> {
    return (await this.use('readonly', (store) => promisifyRequest(store.count()))) === 0;
  }

  /** The rows of these keys, or all. */
  read(keys?: string[]): Promise<Rows> {
    return this.use('readonly', (store) => readRows(store, keys));
  }

  /**
   * Reads rows and writes those that `decide` returns, in one transaction, so that no other tab can
   * come between. A row of `undefined` is deleted.
   */
  async change(keys: string[] | undefined, decide: (rows: Rows) => Rows): Promise<void> {
    const writes = await this.use('readwrite', async (store) => {
      const rows = decide(await readRows(store, keys));
      try {
        for (const [key, value] of rows) {
          if (value === undefined) store.delete(key);
          else store.put(value, key);
        }
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      await promisifyRequest(store.transaction);
      return rows;
    });
    if (writes.size === 0) return;
    this.channel.postMessage([...writes.keys()]);
    this.announce([...writes.keys()]);
    report('stored');
  }

  private async use<T>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<T>,
  ): Promise<T> {
    this.store ??= createStore(`slipline.${this.name}`, this.name);
    return this.store(mode, work);
  }
}

async function readRows(store: IDBObjectStore, keys?: string[]): Promise<Rows> {
  const [names, values] = await Promise.all([
    keys ?? promisifyRequest(store.getAllKeys()),
    keys
      ? Promise.all(keys.map((key) => promisifyRequest(store.get(key))))
      : promisifyRequest(store.getAll()),
  ]);
  return new Map(names.map((name, index) => [String(name), values[index]]));
}
