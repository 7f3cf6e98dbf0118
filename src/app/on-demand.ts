// Code that is not needed for driving, and so is fetched only when it is first used.

import { withClipboard } from '../ui/kit/clipboard.ts';
import type { Parts } from './app.ts';

export const drives = (): Promise<typeof import('./drives.tsx')> => import('./drives.tsx');
export const backups = (): Promise<typeof import('./backups.tsx')> => import('./backups.tsx');
export const editing = (): Promise<typeof import('./editing.tsx')> => import('./editing.tsx');
export const ownTracks = (): Promise<typeof import('./own-tracks.ts')> => import('./own-tracks.ts');

/** Shares the latest drive. Call it within the click. */
export function copyLink(app: Parts<'race' | 'screens' | 'dialogs' | 'notices'>): Promise<void> {
  return withClipboard(async (copy) => (await drives()).shareLatest(app, copy));
}
