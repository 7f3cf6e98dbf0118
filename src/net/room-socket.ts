import ReconnectingSocket from 'partysocket/ws';
import { PING_INTERVAL, RoomClient, type Visitor } from './room-client.ts';

/** Milliseconds. A car waits for its player, so the first tries come quickly. */
const RETRYING = { minReconnectionDelay: 250, maxReconnectionDelay: 3000, connectionTimeout: 8000 };

/** Stays connected to a room until it is left or refuses. Node 20 must be given a `WebSocket`. */
export function connectToRoom(address: string, visitor: Visitor, WebSocket?: unknown): RoomClient {
  // Commands that waited for a connection would be stale, and must not come before the greeting.
  const options = { ...RETRYING, maxEnqueuedMessages: 0, WebSocket };
  const socket = new ReconnectingSocket(address, undefined, options);
  socket.binaryType = 'arraybuffer';
  const pinging = setInterval(() => client.ping(), PING_INTERVAL);
  const client: RoomClient = new RoomClient(
    {
      send: (text) => socket.readyState === socket.OPEN && socket.send(text),
      reconnect: () => socket.reconnect(),
      close() {
        clearInterval(pinging);
        socket.close();
      },
      now: () => performance.now(),
    },
    visitor,
  );
  socket.addEventListener('open', () => client.opened());
  socket.addEventListener('close', () => client.closed());
  socket.addEventListener('message', ({ data }) => client.received(data));
  return client;
}
