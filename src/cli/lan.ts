// Which of this machine's addresses a phone on the same Wi-Fi can reach.

import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { print, printWhiteOnBlack } from './output.ts';

export interface LanAddress {
  /** Of the network interface. */
  name: string;
  url: string;
}

/** The names that containers, virtual machines and VPNs give their interfaces. */
const VIRTUAL_NAME =
  /^(docker|podman|br-|bridge|veth|virbr|lx[cd]|cni|flannel|vm|vbox|u?tun|tap|wg|zt|ppp)|virtual|tailscale|zerotier|vpn/i;
/** A tunnel has no hardware address. Windows calls VirtualBox's interface just "Ethernet 2". */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27)/;
/** The private ranges, with the one that home routers use most first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What an interface gives itself when no router answers. */
const LINK_LOCAL = /^169\.254\./;
/** The blank modules round a QR code that its standard asks for. */
const QUIET_ZONE = 4;

/** Lower is likelier to work. */
function rank(name: string, { address, mac }: NetworkInterfaceInfo): number {
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
  const range = PRIVATE_RANGES.findIndex((each) => each.test(address));
  const kind = LINK_LOCAL.test(address) ? 2 : Number(isVirtual);
  return 10 * kind + (range < 0 ? PRIVATE_RANGES.length : range);
}

/** The likeliest comes first. */
export function lanAddresses(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  port: number,
): LanAddress[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((info) => ({ name, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal)
    .sort((a, b) => rank(a.name, a.info) - rank(b.name, b.info))
    .map(({ name, info }) => ({ name, url: `http://${info.address}:${port}/` }));
}

export function printInvitation([best, ...others]: LanAddress[]): void {
  if (!best) {
    print(['This machine is on no network, so nobody can join. Connect it, then start again.']);
    return;
  }
  print([`Others on this network can join at ${best.url} (${best.name})`]);
  printWhiteOnBlack(renderUnicodeCompact(best.url, { border: QUIET_ZONE }).split('\n'));
  print(others.map(({ name, url }) => `If that does not open, try ${url} (${name})`));
}
