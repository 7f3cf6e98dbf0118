// A poor network on loopback. It passes bytes on unread, so a page's HTTP goes through it too, with Host
// and Origin both naming the proxy, as they would name any other proxy.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';

const LOOPBACK = '127.0.0.1';

/** Milliseconds. A round trip of 150 with a jitter of 30 takes from 120 to 180. */
export interface Network {
  roundTrip: number;
  jitter?: number;
  seed?: number;
}

export interface DelayingProxy {
  port: number;
  /** Ends with a slash. */
  url: string;
  /** So far, over all its connections: `up` to the server, and `down` from it. */
  bytes: { up: number; down: number };
  /** Nothing arrives either way for so many milliseconds, and nothing is lost. */
  stall(milliseconds: number): void;
  /** Breaks every connection, and loses what was on its way. New ones may be made. */
  drop(): void;
  close(): Promise<void>;
}

/** Gives the milliseconds that each packet takes one way. */
export function delaysOf({ roundTrip, jitter = 0, seed = 1 }: Network): () => number {
  const generator = createGenerator(seed);
  return () => randomBetween(generator, roundTrip - jitter, roundTrip + jitter) / 2;
}

/** Every connection to it shares one network, so a player who must fare differently needs another. */
export async function startProxy(serverPort: number, network: Network): Promise<DelayingProxy> {
  const bytes = { up: 0, down: 0 };
  const sockets = new Set<Socket>();
  let stalledUntil = 0;
  let lanes = 0;

  function carry(from: Socket, to: Socket, way: keyof typeof bytes): void {
    const delay = delaysOf({ ...network, seed: (network.seed ?? 1) * 1000 + lanes++ });
    /** One without data is the connection's end. As in TCP, none overtakes another. */
    const packets: { due: number; data?: Buffer }[] = [];
    let timer: NodeJS.Timeout | undefined;

    function deliver(): void {
      while (packets.length > 0) {
        const wait = Math.max(packets[0].due, stalledUntil) - performance.now();
        if (wait > 0) {
          timer = setTimeout(deliver, Math.ceil(wait));
          return;
        }
        const data = packets.shift()?.data;
        if (data) to.write(data);
        else to.end();
      }
    }

    function accept(data?: Buffer): void {
      if (to.destroyed) return;
      bytes[way] += data?.length ?? 0;
      if (packets.push({ due: performance.now() + delay(), data }) === 1) deliver();
    }

    sockets.add(from);
    from.on('data', accept);
    // A close follows, which is passed on.
    from.on('error', () => {});
    from.on('close', () => {
      sockets.delete(from);
      accept();
    });
    to.on('close', () => clearTimeout(timer));
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: LOOPBACK, port: serverPort, noDelay: true });
    carry(near, far, 'up');
    carry(far, near, 'down');
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;

  function drop(): void {
    for (const socket of sockets) socket.destroy();
  }

  return {
    port,
    url: `http://${LOOPBACK}:${port}/`,
    bytes,
    stall(milliseconds) {
      stalledUntil = performance.now() + milliseconds;
    },
    drop,
    async close() {
      drop();
      await once(server.close(), 'close');
    },
  };
}
