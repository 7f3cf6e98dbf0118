import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { type ServerOptions, type WebSocket, WebSocketServer } from 'ws';
import { CODE_LENGTH, isSpelled } from '../formats/room-code.ts';
import { RELEASE } from '../formats/room-requests.ts';
import { clientAddress } from './client-address.ts';
import type { Connection } from './connection.ts';
import { SERVER_LIMITS } from './limits.ts';
import { isOriginAllowed } from './origins.ts';
import { refereeProcesses } from './referee-process.ts';
import { Rooms } from './rooms.ts';
import { warmUp } from './warm-up.ts';

export interface ServeOptions {
  /** Where others can reach the game. */
  address?: string;
  /** Addresses of pages elsewhere that may use the rooms. */
  origins?: readonly string[];
  /** IP addresses whose X-Forwarded-For is believed, besides this machine's. */
  proxies?: readonly string[];
  /** The path of a file that calls `serveReferee` if `isRefereeProcess`. */
  refereeScript: string;
}

/** Milliseconds. */
const STEP_INTERVAL = 1000 / 30;

const SOCKET_OPTIONS: ServerOptions & { closeTimeout: number } = {
  noServer: true,
  clientTracking: false,
  perMessageDeflate: false,
  maxPayload: SERVER_LIMITS.trackMessageBytes,
  // Milliseconds for which a refused client may keep its socket by not answering.
  closeTimeout: 5000,
};

/** Answers `rooms` and `rooms/CODE` under any path. Other requests go to the listeners that it has now. */
export function serveRooms(server: Server, options: ServeOptions): { rooms: Rooms; close(): void } {
  const { address, origins = [], proxies = [], refereeScript } = options;
  const rooms = new Rooms({
    now: () => performance.now(),
    openIsolatedReferee: refereeProcesses(refereeScript),
    address,
    onFault: logFault,
  });
  const sockets = new WebSocketServer(SOCKET_OPTIONS);

  const others = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (isRead && pathOf(request).endsWith('/rooms')) tellRelease(request, response, origins);
    else for (const listener of others) listener.call(server, request, response);
  });

  server.on('upgrade', (request, stream, head) => {
    const { headers, socket } = request;
    const [, code = ''] = pathOf(request).match(/\/rooms\/(\w+)$/) ?? [];
    if (!isOriginAllowed(headers, origins)) return turnAway(stream, '403 Forbidden');
    if (!isSpelled(code, CODE_LENGTH)) return turnAway(stream, '404 Not Found');
    const forwardedFor = headers['x-forwarded-for'] as string | undefined;
    const client = clientAddress(socket.remoteAddress ?? '', forwardedFor, proxies);
    sockets.handleUpgrade(request, stream, head, (webSocket) =>
      relay(webSocket, rooms.connect(code, webSocket, client)),
    );
  });

  const warming = warmUp();
  const timer = setInterval(() => {
    rooms.step();
    // Most servers never have a room. For the rest, this is done before the first countdown ends.
    if (rooms.counts.rooms > 0) warming.next();
  }, STEP_INTERVAL).unref();
  return {
    rooms,
    close() {
      clearInterval(timer);
      sockets.close();
      rooms.close();
    },
  };
}

function pathOf({ url = '' }: IncomingMessage): string {
  return url.split('?')[0];
}

function tellRelease(
  { headers }: IncomingMessage,
  response: ServerResponse,
  origins: readonly string[],
): void {
  if (headers.origin && isOriginAllowed(headers, origins))
    response.setHeader('Access-Control-Allow-Origin', headers.origin);
  response
    .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    .end(JSON.stringify({ release: RELEASE }));
}

function turnAway(stream: Duplex, status: string): void {
  const destroy = (): void => void stream.destroy();
  stream.on('error', destroy);
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, destroy);
}

function relay(socket: WebSocket, connection: Connection): void {
  socket.on('message', (data: Buffer, isBinary) =>
    connection.received(isBinary ? data : data.toString(), data.length),
  );
  socket.on('ping', (data) => connection.charge(data.length));
  socket.on('pong', () => connection.ponged());
  socket.on('close', () => connection.closed());
  // ws closes the socket itself, with the code that names the cause.
  socket.on('error', () => connection.closed());
}

/** Without its message, which could quote a player. */
function logFault(error: unknown): void {
  const frames = (error as Error).stack?.match(/^ +at .*$/gm) ?? [];
  console.error(['slipline: a room was closed after a fault', ...frames].join('\n'));
}
