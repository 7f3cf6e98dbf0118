import { signal } from '@preact/signals-core';

/** The room that the page is in, or is trying to reach. */
export const currentRoom = signal<{ code: string; showLobby(): void; leave(): void } | undefined>();
