import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lanAddresses, printInvitation } from '../../src/cli/lan.ts';

const at = (address, more = {}) => [
  { address, family: 'IPv4', mac: '3c:22:fb:01:02:03', internal: false, ...more },
];
const LOOPBACK = { lo: at('127.0.0.1', { internal: true }) };

function printed(interfaces, hasColors = false) {
  let text = '';
  const stdout = { write: (more) => (text += more), hasColors: () => hasColors };
  const spy = vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout);
  onTestFinished(() => spy.mockRestore());
  printInvitation(lanAddresses(interfaces, 7547));
  return text.slice(0, -1).split('\n');
}

test('a real interface on a private network comes first, and one with no router last', () => {
  const interfaces = {
    ...LOOPBACK,
    en5: at('169.254.3.4'),
    docker0: at('172.17.0.1'),
    'Ethernet 2': at('192.168.56.1', { mac: '0a:00:27:00:00:05' }),
    office: at('10.8.0.2', { mac: '00:00:00:00:00:00' }),
    eth0: at('203.0.113.9'),
    eth1: at('10.0.0.7'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('192.168.1.23')],
  };
  expect(lanAddresses(interfaces, 80).map(({ name }) => name)).toEqual([
    'wlan0',
    'eth1',
    'eth0',
    'Ethernet 2',
    'office',
    'docker0',
    'en5',
  ]);
});

test('the likeliest address has the QR code, and the others follow it', () => {
  const url = 'http://192.168.1.23:7547/';
  expect(printed({ docker0: at('172.17.0.1'), wlan0: at('192.168.1.23') })).toEqual([
    `Others on this network can join at ${url} (wlan0)`,
    ...renderUnicodeCompact(url, { border: 4 }).split('\n'),
    'If that does not open, try http://172.17.0.1:7547/ (docker0)',
  ]);
});

test('on a terminal, the QR code sets both of its colours', () => {
  const [, ...rows] = printed({ wlan0: at('192.168.1.23') }, true);
  const colours = rows.map((row) => row.replace(/[█▀▄ ]+/, '…'));
  expect(new Set(colours)).toEqual(new Set(['\x1b[38;5;231;48;5;16m…\x1b[0m']));
});

test('a machine on no network says so', () => {
  expect(printed(LOOPBACK)).toEqual([expect.stringContaining('on no network')]);
});
