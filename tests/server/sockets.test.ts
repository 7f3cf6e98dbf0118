import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { RELEASE } from '../../src/formats/room-requests.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { serveRooms } from '../../src/server/serve-rooms.ts';
import { codeOf, helloOf } from './rig.ts';

const FRIEND = 'https://game.example.org';
const server = createServer((_, response) => response.end('the site'));
let served;
let host;

beforeAll(async () => {
  // No limit of time can run out, however slow the machine, and no track is warmed up.
  vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] });
  served = serveRooms(server, { origins: [FRIEND], refereeScript: '' });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host = `127.0.0.1:${server.address().port}`;
});

afterAll(() => {
  served.close();
  server.close();
  server.closeAllConnections();
  vi.useRealTimers();
});

async function dial(options = {}, path = `rooms/${codeOf(0)}`) {
  const socket = new WebSocket(`ws://${host}/${path}`, options);
  socket.heard = [];
  socket.on('message', (data) => socket.heard.push(JSON.parse(data)));
  await once(socket, 'open');
  return socket;
}

async function hear(socket, type) {
  const find = () => socket.heard.find((each) => each.type === type);
  while (!find()) await once(socket, 'message');
  return find();
}

test('it names its release, and leaves other requests to the site', async () => {
  const ask = (origin) => fetch(`http://${host}/game/rooms?x`, { headers: { origin } });
  const response = await ask(FRIEND);
  expect(await response.json()).toEqual({ release: RELEASE });
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect(response.headers.get('access-control-allow-origin')).toBe(FRIEND);
  expect((await ask('https://example.com')).headers.has('access-control-allow-origin')).toBe(false);
  expect(await (await fetch(`http://${host}/mushrooms`)).text()).toBe('the site');
});

test('its own page and a named one meet in a room, with no compression', async () => {
  const sockets = [await dial({ origin: `http://${host}` }), await dial({ origin: FRIEND })];
  for (const [number, socket] of sockets.entries()) {
    socket.send(JSON.stringify(helloOf(number)));
    expect((await hear(socket, 'room')).members).toHaveLength(number + 1);
    expect(socket.extensions).toBe('');
  }
});

test('other pages, and other paths, get no connection', async () => {
  await expect(dial({ origin: 'https://example.com' })).rejects.toThrow('403');
  const rebound = { origin: 'http://example.com', headers: { host: 'example.com' } };
  await expect(dial(rebound)).rejects.toThrow('403');
  await expect(dial({}, 'rooms/SHORT')).rejects.toThrow('404');
});

test('size is counted in bytes, and what is larger than any track is not read', async () => {
  const [large, huge] = [await dial(), await dial()];
  large.send('€'.repeat(SERVER_LIMITS.messageBytes / 2));
  expect((await hear(large, 'refused')).text).toContain('over 16 kB');
  huge.send('x'.repeat(SERVER_LIMITS.trackMessageBytes + 1));
  expect((await once(huge, 'close'))[0]).toBe(1009);
});

test('ping and pong frames count as messages', async () => {
  const socket = await dial();
  for (let sent = 0; sent < SERVER_LIMITS.messages.burst; sent++) socket.pong();
  socket.ping();
  expect((await hear(socket, 'refused')).text).toContain('too quickly');
  socket.terminate();
});

test('a client behind a proxy is limited by the address that the proxy gives', async () => {
  const from = (address) => dial({ headers: { 'x-forwarded-for': address } });
  for (let held = 0; held < SERVER_LIMITS.addressConnections; held++)
    await from(`198.51.100.${held}, 2001:db8::${held}`);
  expect((await hear(await from('2001:db8::ffff'), 'refused')).reason).toBe('busy');
  const neighbour = await from('2001:db8:0:1::1');
  neighbour.send(JSON.stringify(helloOf(5)));
  await hear(neighbour, 'welcome');
});
