/**
 * The value of `SLIPLINE_ROOMS` as the page wants it: over http or https, and ending in a slash so
 * that `rooms/CODE` can follow. Throws if it is no such address.
 */
export function namedRoomServer(given: string | undefined): string | undefined {
  if (!given) return undefined;
  const refusal = (cause: string): Error => new Error(`SLIPLINE_ROOMS ${cause}, not "${given}"`);
  if (!/^(http|ws)s?:\/\//i.test(given) || !URL.canParse(given)) {
    throw refusal('must be an http, https, ws or wss address, such as https://rooms.example.org/');
  }
  const { href, origin, pathname } = new URL(given.replace(/^ws/i, 'http'));
  if (href !== origin + pathname) throw refusal('must have no user, query or fragment');
  return href.replace(/\/?$/, '/');
}
