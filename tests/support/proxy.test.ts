import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { delaysOf, startProxy } from './proxy.ts';

/** A proxy in front of a server that says everything twice. */
async function proxyToEcho(network) {
  const server = createServer((socket) => {
    socket.on('data', (data) => socket.write(String(data).replace(/./g, '$&$&')));
    socket.on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = await startProxy(server.address().port, network);
  onTestFinished(async () => {
    await proxy.close();
    server.close();
  });
  return proxy;
}

const dial = ({ port }) => connect({ port, host: '127.0.0.1', noDelay: true });

async function hear(socket, length) {
  let heard = '';
  for await (const data of socket.iterator({ destroyOnReturn: false })) {
    heard += data;
    if (heard.length >= length) break;
  }
  return heard;
}

test('round trips are spread over the whole of the jitter, alike for one seed', () => {
  const trips = (seed) => {
    const delay = delaysOf({ roundTrip: 150, jitter: 30, seed });
    return Array.from({ length: 2000 }, () => delay() + delay());
  };
  expect(Math.min(...trips(1))).toSatisfy((least) => least >= 120 && least < 125);
  expect(Math.max(...trips(1))).toSatisfy((most) => most > 175 && most <= 180);
  expect(trips(1)).toEqual(trips(1));
  expect(trips(1)).not.toEqual(trips(2));
});

test('bytes come late and in order, and are counted each way', async () => {
  const proxy = await proxyToEcho({ roundTrip: 60, jitter: 40 });
  const socket = dial(proxy);
  let lastSent;
  for (const letter of 'abcdefgh') {
    await new Promise((resolve) => setTimeout(resolve, 2));
    lastSent = performance.now();
    socket.write(letter);
  }
  expect(await hear(socket, 16)).toBe('aabbccddeeffgghh');
  expect(performance.now() - lastSent).toBeGreaterThanOrEqual(20);
  expect(proxy.bytes).toEqual({ up: 8, down: 16 });
});

test('a stall holds bytes back and loses none', async () => {
  const proxy = await proxyToEcho({ roundTrip: 0 });
  const socket = dial(proxy);
  const began = performance.now();
  proxy.stall(150);
  socket.write('a');
  expect(await hear(socket, 2)).toBe('aa');
  expect(performance.now() - began).toBeGreaterThanOrEqual(150);
});

test('a drop breaks the connection, and another can be made', async () => {
  const proxy = await proxyToEcho({ roundTrip: 0 });
  const first = dial(proxy);
  first.write('a');
  await hear(first, 2);
  proxy.drop();
  await once(first.resume(), 'close');
  const second = dial(proxy);
  second.write('b');
  expect(await hear(second, 2)).toBe('bb');
});
