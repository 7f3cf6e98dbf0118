import { isIP } from 'node:net';

/** One spelling for each address, with all eight groups of an IPv6 one. */
function canonical(given: string): string | undefined {
  const [address] = given.trim().split('%');
  if (isIP(address) !== 6) return isIP(address) ? address : undefined;
  const [head, tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  if (!groups.join(':').startsWith('0:0:0:0:0:ffff:')) return groups.join(':');
  const [high, low] = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return [high >> 8, high & 0xff, low >> 8, low & 0xff].join('.');
}

/**
 * Whom a connection counts against: its peer, or the client that a trusted proxy names. One subscriber
 * has a whole IPv6 /64. It is nobody for this machine itself.
 */
export function clientAddress(
  peerAddress: string,
  forwardedFor: string | undefined,
  proxies: readonly string[],
): string | undefined {
  const peer = canonical(peerAddress) ?? peerAddress;
  const isLoopback = peer.startsWith('127.') || peer === canonical('::1');
  if (isLoopback && forwardedFor === undefined) return undefined;
  const isProxy = isLoopback || proxies.some((proxy) => canonical(proxy) === peer);
  // Entries before the last are the client's own word.
  const named = isProxy ? canonical(forwardedFor?.split(',').at(-1) ?? '') : undefined;
  return (named ?? peer).split(':').slice(0, 4).join(':');
}
