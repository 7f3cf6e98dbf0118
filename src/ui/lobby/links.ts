// A room's link, and the code in one.

import { readRoomCode } from '../../formats/room-code.ts';

export interface Invitation {
  link: string;
  /** The link opens on this computer alone. */
  isLocal: boolean;
}

function isLoopback({ hostname }: URL): boolean {
  return /(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$|^0\.0\.0\.0$/.test(hostname);
}

/** `address` is the server's on its network, which stands in for a `page` that no friend could open. */
export function invitationTo(code: string, page: string, address?: string): Invitation {
  const base = address && isLoopback(new URL(page)) ? address : page;
  const url = new URL(`?room=${code}`, base);
  return { link: url.href, isLocal: isLoopback(url) };
}

/** From a code as it was typed, or from any text with a room's link in it. */
export function codeIn(text: string): string | undefined {
  return readRoomCode(/[?&]room=([\w-]*)/.exec(text)?.[1] ?? text);
}
