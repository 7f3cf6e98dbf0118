// Where the player left off, as an address's query. It is no setting: a backup leaves it out, and
// losing it is not worth a warning.

const KEY = 'slipline.place';

/** Null until something has been played here, and empty for the first lap. */
export function readPlace(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function writePlace(query: string): void {
  try {
    localStorage.setItem(KEY, query);
  } catch {
    // The next visit opens as a first one.
  }
}
