// Light players, for loading a server. They replay recorded keys and ping as a browser does, but run no race.

import { WebSocket } from 'ws';
import type { MessageOf, RoomMessage } from '../../src/formats/room-messages.ts';
import { FIRST_RULES } from '../../src/formats/room-parts.ts';
import { RELEASE, type RoomRequest } from '../../src/formats/room-requests.ts';
import { PING_INTERVAL, type Visitor } from '../../src/net/room-client.ts';
import { OwnCommands } from '../../src/race/online/own-commands.ts';
import type { Tape } from '../../src/sim/tape.ts';
import { DT } from '../../src/sim/time.ts';
import { newRoomCode, newVisitor } from '../support/room-visitor.ts';
import {
  type Field,
  recordKeys,
  roomAddress,
  roomTrackNamed,
  SEATS,
  trackNamed,
} from './room-tools.ts';

/** Ticks by which commands are early, so that the race is the recorded one. */
const LEAD = 30;
/** Ticks past the recording at which a race that has gone another way is stopped. */
const OVERTIME = 120;

export interface Recording extends Field {
  /** By car. */
  tapes: Tape[];
}

export function recordingOf(field: Field): Recording {
  return { ...field, tapes: recordKeys(field) };
}

export interface Wire {
  send(text: string): void;
  close(): void;
}

/** It calls the player's `greet` once it is open, and then `hear`. */
export type Dial = (code: string, player: Replayer) => Wire;

export function dialPort(port: number): Dial {
  return (code, player) => {
    const socket = new WebSocket(roomAddress(port, code), { perMessageDeflate: false });
    socket.on('open', () => player.greet());
    socket.on('message', (data: Buffer, isBinary) => player.hear(isBinary ? data : String(data)));
    return { send: (text) => socket.send(text), close: () => socket.terminate() };
  };
}

export class Replayer {
  /** Its id, while it is connected. */
  member: number | undefined;
  room: MessageOf<'room'> | undefined;
  race: MessageOf<'race'> | undefined;
  /** The number of the last race that has ended. */
  ended = 0;
  onTicks: ((bytes: Uint8Array) => void) | undefined;
  private wire: Wire | undefined;
  /** The least that any ping has shown, so the server's clock is never read as earlier than it is. */
  private offset = Infinity;
  private pingedAt = -Infinity;
  private own: OwnCommands | undefined;

  constructor(
    private readonly party: Party,
    private readonly visitor: Visitor,
  ) {}

  /** Milliseconds since the race's start, by the server's clock. */
  get elapsed(): number {
    return this.party.now() + this.offset - (this.race?.startsAt ?? Infinity);
  }

  connect(): void {
    this.party.connections++;
    this.wire = this.party.dial(this.party.code, this);
  }

  drop(): void {
    this.wire?.close();
    this.wire = this.member = undefined;
  }

  /** The server closes the connection. */
  leave(): void {
    this.send({ type: 'leave' });
    this.wire = this.member = undefined;
  }

  send(request: RoomRequest): void {
    this.wire?.send(JSON.stringify(request));
  }

  greet(): void {
    this.send({ type: 'hello', release: RELEASE, ...this.visitor });
  }

  hear(data: string | Uint8Array): void {
    if (typeof data !== 'string') {
      this.onTicks?.(data);
      return;
    }
    const message: RoomMessage = JSON.parse(data);
    if (message.type === 'pong')
      this.offset = Math.min(this.offset, message.arrived - message.sent);
    else if (message.type === 'welcome') this.member = message.member;
    else if (message.type === 'room') this.room = message;
    else if (message.type === 'result') this.ended = this.race.plan.number;
    else if (message.type === 'race') this.begin(message);
    else if (message.type !== 'hash' && message.type !== 'track')
      this.party.complaint ??= message.text;
  }

  frame(seconds: number): void {
    if (this.member === undefined) return;
    const { race, own, party, elapsed } = this;
    const now = party.now();
    if (now - this.pingedAt >= PING_INTERVAL) {
      this.pingedAt = Math.max(this.pingedAt + PING_INTERVAL, now - PING_INTERVAL / 2);
      this.send({ type: 'ping', sent: now });
    }
    if (!race || race.plan.number === this.ended || elapsed === Infinity) return;
    const car = race.plan.entrants.findIndex(({ member }) => member === this.member);
    const tape = party.recording.tapes[car];
    while (own.ticks < elapsed / 1000 / DT + LEAD) own.add(tape.at(own.ticks));
    own.flush(seconds);
  }

  private begin(message: MessageOf<'race'>): void {
    const { number: race } = message.plan;
    if (race === this.race?.plan.number) return;
    this.race = message;
    this.own = new OwnCommands((changes) => this.send({ type: 'commands', race, changes }));
  }
}

/** Something that takes time. It is resumed once a frame. */
export type Script = Generator<void, void, void>;

/** The eight players of one room. */
export class Party {
  readonly code = newRoomCode();
  readonly players: Replayer[];
  connections = 0;
  /** A refusal or a notice, none of which is expected. */
  complaint: string | undefined;

  /** `now` gives milliseconds. */
  constructor(
    readonly recording: Recording,
    readonly dial: Dial,
    readonly now: () => number,
  ) {
    const { car, track } = recording;
    this.players = SEATS.map(
      (seat) => new Replayer(this, newVisitor(seat, car, trackNamed(track))),
    );
  }

  frame(seconds: number): void {
    if (this.complaint) throw new Error(`The server said: ${this.complaint}`);
    for (const player of this.players) player.frame(seconds);
  }

  *wait(milliseconds: number): Script {
    const end = this.now() + milliseconds;
    while (this.now() < end) yield;
  }

  *gather(): Script {
    const { track, laps } = this.recording;
    const [host, ...guests] = this.players;
    host.connect();
    while (host.member === undefined) yield;
    host.send({ type: 'track', track: roomTrackNamed(track) });
    host.send({ type: 'rules', rules: { ...FIRST_RULES, laps, level: 'medium' } });
    for (const guest of guests) guest.connect();
    // The level is not the first one, so it shows that the rules have been taken.
    while (!this.players.every(({ room }) => room?.rules.level === 'medium')) yield;
  }

  /** Until the next race has been announced. */
  *getReady(): Script {
    const { players } = this;
    const [{ ended }] = players;
    for (const player of players) player.send({ type: 'ready', isReady: true });
    while (!players.every(({ race }) => race?.plan.number > ended)) yield;
  }

  *finish(): Script {
    const { players, recording } = this;
    const [{ race }] = players;
    const hasEnded = (): boolean => players.every(({ ended }) => ended === race.plan.number);
    const stopAt = (recording.tapes[0].ticks + OVERTIME) * DT * 1000;
    while (!hasEnded() && players[0].elapsed < stopAt) yield;
    const host = players.find(({ member, room }) => member === room.host);
    if (!hasEnded()) host.send({ type: 'stop' });
    while (!hasEnded()) yield;
  }

  *rejoin(player: Replayer, after: number): Script {
    player.drop();
    yield* this.wait(after);
    player.connect();
    while (player.member === undefined) yield;
  }

  /** Half say that they are leaving, and half just go. */
  part(): void {
    for (const [seat, player] of this.players.entries()) {
      if (seat % 2) player.leave();
      else player.drop();
    }
  }
}
