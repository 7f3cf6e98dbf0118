/** What the page may need to tell the user about the browser's store. */
export type StorageEvent =
  | 'stored'
  | 'blocked'
  | 'not saved'
  | 'record not saved'
  | 'damaged'
  | 'record damaged'
  | 'saved as a copy';

export const storageListeners = new Set<(event: StorageEvent) => void>();

export function report(event: StorageEvent): void {
  for (const listener of storageListeners) listener(event);
}
