import { AddressTable } from './address-table.ts';
import { Connection, type Socket } from './connection.ts';
import { SERVER_LIMITS } from './limits.ts';
import { openLocalReferee } from './local-referee.ts';
import { ProcessQuota } from './process-quota.ts';
import type { RequestOf } from './read-request.ts';
import type { OpenReferee } from './referee-link.ts';
import { Refused } from './refusal.ts';
import { Room } from './room.ts';
import type { Seat } from './roster.ts';

export interface RoomsOptions {
  /** Milliseconds, by a clock that never goes back. */
  now(): number;
  /** For races on tracks that came as files, which may be any amount of work. */
  openIsolatedReferee: OpenReferee;
  /** Draws grids and seeds. */
  random?(): number;
  /** Where others can reach the game. */
  address?: string;
  /** The server's own code has thrown, and a room has been closed for it. */
  onFault?(error: unknown): void;
}

/** Milliseconds. */
const SWEEP_INTERVAL = 10_000;
/** In one step. Each takes about a millisecond. */
const HURRIED_RACES = 4;

const FAULT = new Refused('no room', 'This room has closed, after a fault in the server.');
const STOPPED = new Refused('no room', 'The server has stopped.');

/** Every room of one server, and the door to them. It knows no socket, timer or process. */
export class Rooms {
  /** By code. `opener` is a client address. */
  private readonly rooms = new Map<string, { room: Room; opener: string | undefined }>();
  private readonly connections = new Set<Connection>();
  private readonly addresses = new AddressTable();
  private readonly processes: ProcessQuota;
  private turn = 0;
  private sweptAt = -Infinity;

  constructor(private readonly options: RoomsOptions) {
    this.processes = new ProcessQuota(options.openIsolatedReferee);
  }

  /** How many of each it is holding. */
  get counts(): { rooms: number; connections: number; addresses: number } {
    const { rooms, connections, addresses } = this;
    return { rooms: rooms.size, connections: connections.size, addresses: addresses.size };
  }

  /** Tell what it returns of all that happens on the socket. With no `address`, no limit for one applies. */
  connect(code: string, socket: Socket, address?: string): Connection {
    let place: { room: Room; seat: Seat } | undefined;
    const connection: Connection = new Connection(socket, address, this.options.now, {
      hear: (request) => {
        if (request.type === 'hello') {
          const room = this.roomFor(code, request, address);
          place = { room, seat: room.admit(connection, request) };
        } else place?.room.hear(place.seat, connection, request);
      },
      closed: () => {
        this.connections.delete(connection);
        this.guard(code, () => place?.room.drop(place.seat));
      },
      failed: (error) => {
        connection.refuse(FAULT);
        if (place) this.closeRoom(code, FAULT);
        this.options.onFault?.(error);
      },
    });
    const obstacle = this.obstacleTo(address);
    if (obstacle) connection.refuse(new Refused('busy', obstacle));
    else this.connections.add(connection);
    return connection;
  }

  /** Call it about 30 times a second. */
  step(): void {
    const { now } = this.options;
    for (const [code, { room }] of this.rooms) {
      this.guard(code, () => room.step(now()));
      if (room.isDeserted) this.closeRoom(code, STOPPED);
    }
    this.hurry();
    const time = now();
    for (const connection of this.connections) connection.step(time);
    if (time - this.sweptAt < SWEEP_INTERVAL) return;
    this.sweptAt = time;
    this.addresses.sweep(time);
  }

  close(): void {
    for (const code of this.rooms.keys()) this.closeRoom(code, STOPPED);
    for (const connection of this.connections) connection.refuse(STOPPED);
  }

  /** Races that are ahead of their clocks take turns, so that no number of them makes another late. */
  private hurry(): void {
    const ahead = [...this.rooms].filter(([, { room }]) => room.running?.isAhead);
    for (let left = Math.min(HURRIED_RACES, ahead.length); left > 0; left--) {
      const [code, { room }] = ahead[this.turn++ % ahead.length];
      this.guard(code, () => room.running?.advance());
    }
  }

  /** Why there can be no new connection. */
  private obstacleTo(address: string | undefined): string | undefined {
    if (this.connections.size >= SERVER_LIMITS.connections)
      return 'The server is full. Try again later.';
    if (address === undefined) return undefined;
    const held = [...this.connections].filter((each) => each.address === address).length;
    if (held >= SERVER_LIMITS.addressConnections)
      return `Your network already has ${held} connections to this server, which is the limit.`;
    return this.addresses.of(address).arrivals.take(this.options.now())
      ? undefined
      : 'Your network has connected too often. Try again in a minute.';
  }

  /** Throws `Refused`. */
  private roomFor(code: string, hello: RequestOf<'hello'>, address: string | undefined): Room {
    const now = this.options.now();
    const { room } = this.rooms.get(code) ?? {};
    // A neighbour's wrong codes must not keep a player from their own seat.
    if (room?.roster.withSecret(hello.secret)) return room;
    const wrongCodes = address === undefined ? undefined : this.addresses.of(address).wrongCodes;
    // A right code is refused too, or guessing could go on.
    if (wrongCodes?.has(now) === false)
      throw new Refused(
        'busy',
        'Your network has tried too many wrong codes. Try again in a minute.',
      );
    if (room) return room;
    const refusal = hello.isCreating
      ? this.refusalToOpen(address)
      : new Refused('no room', 'There is no room with this code. It may have closed.');
    if (!refusal) return this.openRoom(code, address);
    wrongCodes?.take(now);
    throw refusal;
  }

  private refusalToOpen(address: string | undefined): Refused | undefined {
    if (this.rooms.size >= SERVER_LIMITS.rooms)
      return new Refused('busy', 'The server has no space for another room. Try again later.');
    const held = [...this.rooms.values()].filter(({ opener }) => opener === address).length;
    return address !== undefined && held >= SERVER_LIMITS.addressRooms
      ? new Refused('busy', `Your network already has ${held} rooms open, which is the limit.`)
      : undefined;
  }

  private openRoom(code: string, opener: string | undefined): Room {
    const { now, address, random = Math.random } = this.options;
    // Its reports come between steps.
    const isolated: OpenReferee = (report) =>
      this.processes.open(opener, (each) => this.guard(code, () => report(each)));
    const room = new Room({
      now,
      random,
      address,
      refereeFor: ({ file }) => (file === undefined ? openLocalReferee : isolated),
    });
    this.rooms.set(code, { room, opener });
    return room;
  }

  private closeRoom(code: string, refusal: Refused): void {
    const { room } = this.rooms.get(code) ?? {};
    this.rooms.delete(code);
    room?.close(refusal);
  }

  /** A fault in one room closes that room alone. */
  private guard(code: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.closeRoom(code, FAULT);
      this.options.onFault?.(error);
    }
  }
}
