// Rows of which only the best for each key is kept.

import { InputError } from '../formats/input-error.ts';
import type { Rows, Table } from './table.ts';

export interface BestFormat<T> {
  keyOf(item: T): string;
  /** Throws an `InputError` for a row that is damaged, or from a newer release. */
  parse(data: unknown): T;
  toJson(item: T): object;
  /** The better of two with one key, or the best of both. It is `held` itself if `offered` adds nothing. */
  better(held: T, offered: T): T;
}

/** Where such rows are: in the table, or only in the page. */
export interface BestRows<T> {
  table: Table;
  /** By key, what is not stored yet, or could not be. */
  unsaved: Map<string, T>;
}

export type Offered = 'saved' | 'not saved' | 'beaten';

/** Undefined for a row that is missing or cannot be read. */
export function readRow<T>({ parse }: Pick<BestFormat<T>, 'parse'>, row: unknown): T | undefined {
  try {
    return parse(row);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Puts an item in its place among others, unless it adds nothing to the one that is there. */
export function keepIn<T>(items: Map<string, T>, format: BestFormat<T>, item: T): boolean {
  const key = format.keyOf(item);
  const held = items.get(key);
  const best = held === undefined ? item : format.better(held, item);
  items.set(key, best);
  return best !== held;
}

/**
 * Stores the better of the item and the stored one, in one transaction. A row that cannot be read is
 * moved aside. If the store refuses, the page holds the item.
 */
export async function storeBetter<T>(
  { table, unsaved }: BestRows<T>,
  format: BestFormat<T>,
  item: T,
): Promise<Offered> {
  const key = format.keyOf(item);
  let offered: Offered = 'beaten';
  try {
    await table.change([key], (rows) => {
      const row = rows.get(key);
      const stored = readRow(format, row);
      const best = stored === undefined ? item : format.better(stored, item);
      const writes: Rows = new Map();
      if (best === stored) return writes;
      offered = 'saved';
      if (row !== undefined && stored === undefined)
        writes.set(`${key}/unreadable/${new Date().toISOString()}`, row);
      return writes.set(key, format.toJson(best));
    });
    const held = unsaved.get(key);
    if (held !== undefined && format.better(item, held) === item) unsaved.delete(key);
  } catch {
    offered = 'not saved';
    keepIn(unsaved, format, item);
  }
  table.announce([key]);
  return offered;
}
