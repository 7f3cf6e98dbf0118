// The ways to play, each fetched when it is first opened.

import { type EntryName, entryIn, roomInAddress } from './address.ts';
import type { App } from './app.ts';
import { currentRoom } from './online-room.ts';

type Entry = (app: App, query?: URLSearchParams) => Promise<unknown>;

/** By the address's `play`, or for its `room`. With a query, each reopens what that names. */
export const ENTRIES = {
  career: async (app, query) => (await import('./career.tsx')).openCareer(app, query),
  daily: async (app, query) => (await import('./daily.tsx')).openDaily(app, query),
  challenge: async (app, query) => (await import('./challenges.tsx')).openChallenges(app, query),
  online: async (app, query) => (await import('./online.tsx')).openOnline(app, query),
} satisfies Record<EntryName | 'online', Entry>;

export async function openChooser(app: App): Promise<void> {
  await (await import('./choosing.tsx')).showChooser(app);
}

/** Opens the one that the address names, now and after Back or Forward. */
export function followEntries(app: App): void {
  const open = (): void => {
    const query = new URLSearchParams(location.search);
    const name = query.has('room') ? 'online' : entryIn(query);
    const room = currentRoom.value;
    if (room && room.code !== roomInAddress()) {
      // Leaving rewrites the address, which has yet to be followed.
      const { href } = location;
      room.leave();
      history.replaceState(null, '', href);
    }
    // A link comes first.
    if (name && location.hash.length <= 1) ENTRIES[name](app, query);
  };
  addEventListener('popstate', open);
  open();
}
