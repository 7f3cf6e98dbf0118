// Where this page's rooms are.

import { isObject } from '../../formats/schema.ts';

/** The server that the site's owner named when building it, if any. */
function namedServer(): string | undefined {
  return import.meta.env.SLIPLINE_ROOMS;
}

export type Hosting = 'rooms' | 'no rooms' | 'unreachable';

/** Asks the page's own site, and no other. */
export async function findHosting(): Promise<Hosting> {
  if (namedServer()) return 'rooms';
  try {
    const response = await fetch('rooms');
    if (response.status >= 500) return 'unreachable';
    // A static site may answer any path with a page.
    const answer: unknown = await response.json().catch(() => undefined);
    return isObject(answer) && 'release' in answer ? 'rooms' : 'no rooms';
  } catch {
    return 'unreachable';
  }
}

export function socketAddress(code: string): string {
  return new URL(`rooms/${code}`, namedServer() ?? location.href).href.replace(/^http/, 'ws');
}
