import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** Whether the page that made a request may use rooms. `origins` are addresses of pages that may. */
export function isOriginAllowed(
  { origin, host }: IncomingHttpHeaders,
  origins: readonly string[],
): boolean {
  // Only a browser can be made to act for another site, and a browser always names that site.
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (!/^https?:$/.test(page.protocol)) return false;
  if (origins.some((each) => new URL(each).origin === page.origin)) return true;
  return page.host === host?.toLowerCase() && isOwnName(page.hostname);
}

/** Anyone can point a name of theirs at this machine, and their page would then pass for one of ours. */
function isOwnName(name: string): boolean {
  const own = hostname().toLowerCase();
  const names = ['localhost', own, `${own.split('.')[0]}.local`];
  return names.includes(name) || isIP(name.replace(/^\[|\]$/g, '')) !== 0;
}
