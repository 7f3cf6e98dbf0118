import type { RoomMessage } from '../formats/room-messages.ts';
import type { RoomRequest } from '../formats/room-requests.ts';
import { Allowance } from './allowance.ts';
import { SERVER_LIMITS } from './limits.ts';
import { badMessage, readRequest } from './read-request.ts';
import { Refused } from './refusal.ts';

/** The server's end of a WebSocket. No method may call back before it returns. */
export interface Socket {
  send(data: string | Uint8Array): void;
  /** Sends a ping frame. */
  ping(): void;
  /** Stops reading. */
  pause(): void;
  /** After what has been sent. */
  close(): void;
  /** At once. */
  terminate(): void;
  /** Bytes that are waiting to be sent. */
  readonly bufferedAmount: number;
}

export interface ConnectionListener {
  /** It may throw `Refused`. */
  hear(request: RoomRequest): void;
  /** Called once, whichever end has closed it. */
  closed(): void;
  /** The server itself is at fault. */
  failed(error: unknown): void;
}

/** Milliseconds. */
const PING_INTERVAL = 1000;

export function encode(message: RoomMessage): string {
  return JSON.stringify(message);
}

/** One browser's connection, held to its limits. */
export class Connection {
  /** Milliseconds, once one has been timed. */
  roundTrip: number | undefined;
  /** Its player is host, or was when they sent it. */
  maySendTrack = false;
  readonly snapshots = new Allowance(SERVER_LIMITS.snapshots);
  private readonly messages = new Allowance(SERVER_LIMITS.messages);
  private readonly bytes = new Allowance(SERVER_LIMITS.bytes);
  private readonly openedAt: number;
  private pingedAt = -Infinity;
  private isPongDue = false;
  private hasGreeted = false;
  /** It has been left out of something, so the next step ends it. */
  private isClogged = false;
  private isOpen = true;

  /** One with no `address` is from this machine. */
  constructor(
    private readonly socket: Socket,
    readonly address: string | undefined,
    private readonly now: () => number,
    private readonly listener: ConnectionListener,
  ) {
    this.openedAt = now();
  }

  /** `bytes` is its size on the wire. */
  received(data: string | Uint8Array, bytes = data.length): void {
    if (!this.charge(bytes)) return;
    try {
      if (typeof data !== 'string') throw badMessage('it is not text');
      const request = readRequest(data, bytes, this.maySendTrack);
      if ((request.type === 'hello') === this.hasGreeted)
        throw badMessage('hello must come first, and only once');
      this.hasGreeted = true;
      if (request.type === 'ping')
        this.send(encode({ type: 'pong', sent: request.sent, arrived: this.now() }));
      else this.listener.hear(request);
    } catch (error) {
      if (error instanceof Refused) this.refuse(error);
      else this.listener.failed(error);
    }
  }

  /** A pong frame has come. */
  ponged(): void {
    if (!this.charge(0) || !this.isPongDue) return;
    this.isPongDue = false;
    this.roundTrip = Math.round(this.now() - this.pingedAt);
  }

  /** Counts a frame against its allowances. False if it is not to be read. */
  charge(bytes: number): boolean {
    const now = this.now();
    if (this.messages.take(now) && this.bytes.take(now, bytes)) return this.isOpen;
    if (this.isOpen) this.refuse(badMessage('too much was sent too quickly'));
    this.socket.pause();
    return false;
  }

  /** The socket has closed. */
  closed(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.listener.closed();
  }

  send(data: string | Uint8Array): void {
    this.isClogged ||= this.socket.bufferedAmount > SERVER_LIMITS.unsentBytes;
    if (this.isOpen && !this.isClogged) this.socket.send(data);
  }

  refuse({ reason, message }: Refused): void {
    this.send(encode({ type: 'refused', reason, text: message }));
    this.close();
  }

  close(): void {
    if (this.isOpen) this.socket.close();
    this.closed();
  }

  step(now: number): void {
    const sincePing = now - this.pingedAt;
    if (!this.hasGreeted) {
      // With no refusal, so that a browser whose line has stalled tries again.
      if (now - this.openedAt > SERVER_LIMITS.helloTime) this.terminate();
    } else if (this.isClogged || (this.isPongDue && sincePing > SERVER_LIMITS.pongTime)) {
      this.terminate();
    } else if (!this.isPongDue && sincePing >= PING_INTERVAL) {
      this.isPongDue = true;
      this.pingedAt = now;
      this.socket.ping();
    }
  }

  private terminate(): void {
    this.socket.terminate();
    this.closed();
  }
}
