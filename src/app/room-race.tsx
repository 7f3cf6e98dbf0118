import type { RoomClient } from '../net/room-client.ts';
import type { App } from './app.ts';

/** What a room's races need of its lobby. */
export interface RoomPage {
  code: string;
  showLobby(): void;
  hideLobby(): void;
  leave(): void;
}

/** Puts the page under a room's rules, and shows its races. Returns the way back to free play. */
export function followRaces(app: App, client: RoomClient, page: RoomPage): () => void {
  const stop = client.race.subscribe((feed) => feed && page.hideLobby());
  return () => {
    stop();
    app.race.choose({});
  };
}
