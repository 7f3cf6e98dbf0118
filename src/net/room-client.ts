import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { type MessageOf, messageSchema, type RoomMessage } from '../formats/room-messages.ts';
import type { PlayerChoices } from '../formats/room-parts.ts';
import { RELEASE, type RoomRequest } from '../formats/room-requests.ts';
import { fromRoomTrack, type RoomTrack } from '../formats/room-track.ts';
import { parse } from '../formats/schema.ts';
import { RaceFeed } from '../race/online/feed.ts';
import type { Uplink } from '../race/online/online-session.ts';
import type { Track } from '../sim/track.ts';
import { ServerClock } from './server-clock.ts';

/** A connection that is made again when it breaks. */
export interface Line {
  /** Dropped while it is broken. */
  send(text: string): void;
  reconnect(): void;
  close(): void;
  /** Milliseconds. */
  now(): number;
}

export interface Visitor {
  isCreating: boolean;
  secret: string;
  formerSecret?: string;
  choices: PlayerChoices;
}

/** Milliseconds between calls of `ping`. */
export const PING_INTERVAL = 250;
/** Milliseconds for which a ping may go unanswered before the connection counts as broken. */
const PATIENCE = 5000;

/** One browser's place in a room, as signals. It knows no socket and no timer. */
export class RoomClient implements Uplink {
  /** False until the room has welcomed it, and while it reconnects. */
  readonly isConnected = signal(false);
  /** Why it is no longer in the room. */
  readonly refusal = signal<MessageOf<'refused'> | undefined>();
  readonly welcome = signal<MessageOf<'welcome'> | undefined>();
  readonly room = signal<MessageOf<'room'> | undefined>();
  /** Of the next race; none if the host's file cannot be read. */
  readonly track = signal<Track | undefined>();
  /** The one that is on, or else the last. */
  readonly race = signal<RaceFeed | undefined>();
  /** The latest. Each is a new object. */
  readonly notice = signal<{ text: string } | undefined>();
  readonly me = computed(() =>
    this.room.value?.members.find(({ id }) => id === this.welcome.value?.member),
  );
  readonly isHost = computed(() => this.me.value?.id === (this.room.value?.host ?? -1));
  /** What the room was last told. */
  readonly choices: Signal<PlayerChoices>;
  private readonly clock = new ServerClock();
  private lastRead: { file: string | undefined; track: Track } | undefined;
  /** When the oldest ping that nothing has followed was sent. */
  private waitingSince: number | undefined;

  constructor(
    private readonly line: Line,
    private visitor: Visitor,
  ) {
    this.choices = signal(visitor.choices);
  }

  get roundTrip(): number {
    return this.clock.roundTrip;
  }

  arrival(): number | undefined {
    const { offset } = this.clock;
    return offset === undefined ? undefined : this.line.now() + offset;
  }

  send(request: RoomRequest): void {
    this.line.send(JSON.stringify(request));
  }

  choose(choices: PlayerChoices): void {
    this.visitor = { ...this.visitor, choices };
    this.send({ type: 'choose', choices });
    this.choices.value = choices;
  }

  /** Gives up the seat. */
  leave(): void {
    this.send({ type: 'leave' });
    this.line.close();
  }

  ping(): void {
    if (!this.isConnected.peek()) return;
    const now = this.line.now();
    this.waitingSince ??= now;
    if (now - this.waitingSince > PATIENCE) this.line.reconnect();
    else this.send({ type: 'ping', sent: now });
  }

  opened(): void {
    this.clock.forget();
    this.send({ type: 'hello', release: RELEASE, ...this.visitor });
  }

  closed(): void {
    this.isConnected.value = false;
  }

  received(data: string | ArrayBuffer): void {
    this.waitingSince = undefined;
    let message: RoomMessage;
    try {
      if (typeof data !== 'string') {
        this.race.peek()?.addTicks(new Uint8Array(data));
        return;
      }
      message = parse(messageSchema, JSON.parse(data));
    } catch (error) {
      const text = `The server sent something that makes no sense: ${(error as Error).message}`;
      message = { type: 'refused', reason: 'bad message', text };
    }
    batch(() => this.hear(message));
  }

  private hear(message: RoomMessage): void {
    switch (message.type) {
      case 'welcome':
        // A room that has closed since must not be opened again by reconnecting.
        this.visitor = { ...this.visitor, isCreating: false };
        this.welcome.value = message;
        this.isConnected.value = true;
        this.ping();
        break;
      case 'room':
        this.room.value = message;
        break;
      case 'track':
        this.track.value = this.read(message.track);
        break;
      case 'pong':
        this.clock.note(message.sent, message.arrived, this.line.now());
        break;
      case 'notice':
        this.notice.value = message;
        break;
      case 'refused':
        this.refusal.value = message;
        this.line.close();
        break;
      case 'race':
        this.begin(message);
        break;
      default:
        this.race.peek()?.hear(message);
    }
  }

  private begin({ plan, track: given, startsAt }: MessageOf<'race'>): void {
    const known = this.race.peek();
    const place = plan.entrants.findIndex(({ member }) => member === this.welcome.peek()?.member);
    const car = place < 0 ? undefined : place;
    if (known?.startsAt === startsAt && known.car === car) {
      known.restart();
      return;
    }
    const track = this.read(given);
    this.race.value = track && new RaceFeed(plan, track, car, startsAt);
  }

  /** One file gives one object, so that its course and scenery are built once. */
  private read(given: RoomTrack): Track | undefined {
    const { file } = given;
    try {
      if (file === undefined || file !== this.lastRead?.file)
        this.lastRead = { file, track: fromRoomTrack(given) };
      return this.lastRead.track;
    } catch (error) {
      this.notice.value = { text: `The host’s track cannot be read: ${(error as Error).message}` };
      return undefined;
    }
  }
}
