// A page that closes cannot wait for IndexedDB, so it leaves its last writes in localStorage, which
// takes them at once. The next page stores them.

function prefixOf(table: string): string {
  return `slipline.unsaved.${table}.`;
}

function keysOf(table: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(table)));
  } catch {
    return [];
  }
}

export function hasJournal(table: string): boolean {
  return keysOf(table).length > 0;
}

export function writeJournal(table: string, id: string, write: object): void {
  try {
    localStorage.setItem(prefixOf(table) + id, JSON.stringify(write));
  } catch {
    // The store is full or blocked, and the user has been told.
  }
}

/** Hands over each write that was left. One that `take` refuses, by throwing, stays. */
export function takeJournal(table: string, take: (write: unknown) => void): void {
  for (const key of keysOf(table)) {
    try {
      take(JSON.parse(localStorage[key]));
      localStorage.removeItem(key);
    } catch {
      // A newer release may be able to read it.
    }
  }
}
