import { createStore, keys, type UseStore } from 'idb-keyval';

/** One IndexedDB table, in a database of its own so that adding another needs no upgrade. */
export function table(name: string): UseStore {
  let store: UseStore | undefined;
  // Async, so that a browser that refuses IndexedDB rejects like any other failure.
  return async (mode, use) => {
    store ??= createStore(`slipline.${name}`, name);
    return store(mode, use);
  };
}

export async function hasEntries(name: string): Promise<boolean> {
  return (await keys(table(name)).catch(() => [])).length > 0;
}
