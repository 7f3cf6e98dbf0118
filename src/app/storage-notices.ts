import { type StorageEvent, storageListeners } from '../storage/events.ts';
import { isPersistenceRefused } from '../storage/persistence.ts';
import { readPlace } from '../storage/place.ts';
import type { Notices } from '../ui/kit/notices.tsx';

const TROUBLES: Partial<Record<StorageEvent, string>> = {
  blocked: 'This browser blocks storage, so records last only until the page closes.',
  'not saved': 'Storage is full or blocked, so what you save lasts only until the page closes.',
  'record not saved':
    'Storage is full or blocked, so the new record lasts only until the page closes.',
  damaged: 'Something that you saved is damaged and was set aside. The rest is safe.',
  'record damaged': 'A stored record is damaged and was set aside. The others are safe.',
};

/** Tells the user what the store has to say. Returns the function that warns of other such troubles. */
export function reportStorage(notices: Notices, backUp: () => void): (trouble: string) => void {
  const warn = (trouble: string): void =>
    notices.warnOnce(trouble, { label: 'Export', act: backUp });
  const askToPersist = async (): Promise<void> => {
    if (!(await isPersistenceRefused().catch(() => false))) return;
    notices.offer('This browser may clear what you make here.', {
      label: 'Save a backup',
      act: backUp,
    });
  };
  storageListeners.add((event) => {
    const trouble = TROUBLES[event];
    if (trouble) warn(trouble);
    // The first lap's result is no time to speak of backups.
    if (event === 'stored' && readPlace() !== '') askToPersist();
    if (event === 'saved as a copy')
      notices.warn('Another tab changed this at the same moment, so your edits go on in a copy.');
  });
  return warn;
}
