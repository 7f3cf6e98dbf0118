import { expect, test } from 'vitest';
import { namedRoomServer } from '../../named-room-server.ts';

test.each([
  [undefined, undefined],
  ['', undefined],
  ['https://rooms.example.org', 'https://rooms.example.org/'],
  ['WSS://rooms.example.org/race', 'https://rooms.example.org/race/'],
  ['ws://192.168.1.4:7547/', 'http://192.168.1.4:7547/'],
])('SLIPLINE_ROOMS=%s gives the page %s', (given, address) => {
  expect(namedRoomServer(given)).toBe(address);
});

test.each([
  ['rooms.example.org', 'must be an http, https, ws or wss address'],
  ['localhost:7547', 'must be an http, https, ws or wss address'],
  ['https://', 'must be an http, https, ws or wss address'],
  ['https://me:secret@rooms.example.org/', 'must have no user, query or fragment'],
  ['https://rooms.example.org/?room=1', 'must have no user, query or fragment'],
])('SLIPLINE_ROOMS=%s fails the build', (given, cause) => {
  expect(() => namedRoomServer(given)).toThrow(cause);
});
