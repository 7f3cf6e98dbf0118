import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { clientAddress } from '../../src/server/client-address.ts';
import { isOriginAllowed } from '../../src/server/origins.ts';

const local = `${hostname().split('.')[0].toLowerCase()}.local:7547`;

test.each([
  [undefined, 'example.org', true],
  ['http://127.0.0.1:7547', '127.0.0.1:7547', true],
  ['http://192.168.1.9:7547', '192.168.1.9:7547', true],
  ['http://[::1]:7547', '[::1]:7547', true],
  ['http://localhost:7547', 'LOCALHOST:7547', true],
  [`http://${local}`, local, true],
  ['https://game.example.org', 'rooms.example.org', true],
  ['http://game.example.org', 'rooms.example.org', false],
  ['https://game.example.org.example.com', 'rooms.example.org', false],
  ['http://rebound.example.com:7547', 'rebound.example.com:7547', false],
  ['http://localhost.example.com', 'localhost.example.com', false],
  ['http://127.0.0.1:8080', '127.0.0.1:7547', false],
  ['https://example.com', '127.0.0.1:7547', false],
  ['null', '127.0.0.1:7547', false],
  ['', '127.0.0.1:7547', false],
  ['file://', undefined, false],
])('the origin %s at the host %s is allowed: %s', (origin, host, isAllowed) => {
  expect(isOriginAllowed({ origin, host }, ['https://game.example.org/play/'])).toBe(isAllowed);
});

test.each([
  ['127.0.0.1', undefined, undefined],
  ['::1', undefined, undefined],
  ['::ffff:127.0.0.1', undefined, undefined],
  ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
  ['127.0.0.1', '203.0.113.9, 198.51.100.1', '198.51.100.1'],
  ['127.0.0.1', '127.0.0.1', '127.0.0.1'],
  ['127.0.0.1', 'unknown', '127.0.0.1'],
  ['::ffff:10.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['10.0.0.1', undefined, '10.0.0.1'],
  ['2001:db8::1', '2001:DB8:0:7:1:2:3:4', '2001:db8:0:7'],
  ['2001:db8::2', '198.51.100.1', '2001:db8:0:0'],
  ['fe80::1%eth0', undefined, 'fe80:0:0:0'],
])('the peer %s, forwarding for %s, counts as %s', (peer, forwardedFor, address) => {
  expect(clientAddress(peer, forwardedFor, ['10.0.0.1', '2001:0db8::1'])).toBe(address);
});
