import { LIMITS } from '../formats/limits.ts';
import type { PlayerChoices } from '../formats/room-parts.ts';
import type { Connection } from './connection.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { RequestOf } from './read-request.ts';
import { Refused } from './refusal.ts';
import { uniqueName } from './unique-name.ts';

/** A member's place in a room, which outlasts their connection. */
export interface Seat {
  readonly id: number;
  secret: string;
  choices: PlayerChoices;
  /** The chosen one, made unlike the others. */
  name: string;
  isReady: boolean;
  points: number;
  connection?: Connection;
  /** When it last lost its connection. */
  droppedAt: number;
}

export const REMOVED = new Refused('removed', 'The host has removed you from this room.');

/** Connected, or dropped so lately that they may only be reloading. */
export function isPresent({ connection, droppedAt }: Seat, now: number): boolean {
  return connection !== undefined || now - droppedAt < SERVER_LIMITS.graceTime;
}

/** Who is in a room, and who is its host. */
export class Roster {
  /** In the order in which they came. */
  seats: readonly Seat[] = [];
  /** There is one whenever anybody is connected. */
  host: Seat | undefined;
  private removedSecrets: string[] = [];
  private nextId = 1;

  /** `isRacing` tells whose car is in the race that is on. */
  constructor(private readonly isRacing: (seat: Seat) => boolean) {}

  get connected(): Seat[] {
    return this.seats.filter(({ connection }) => connection);
  }

  withSecret(secret: string | undefined): Seat | undefined {
    return this.seats.find((seat) => seat.secret === secret);
  }

  /** Their old seat, or a new one. Throws `Refused`. */
  seatFor({ secret, formerSecret, choices }: RequestOf<'hello'>, isLocked: boolean): Seat {
    const known = this.withSecret(secret);
    if (known) return known;
    if (this.removedSecrets.some((each) => each === secret || each === formerSecret)) {
      // Their next tab will give this one as its former secret.
      this.ban(secret);
      throw REMOVED;
    }
    const former = this.withSecret(formerSecret);
    if (former && !former.connection) return Object.assign(former, { secret });
    if (isLocked) throw new Refused('locked', 'The host has locked this room.');
    if (this.seats.length === LIMITS.cars) this.makeWay();
    const name = this.nameFor(choices.name);
    const seat = {
      id: this.nextId++,
      secret,
      choices,
      name,
      isReady: false,
      points: 0,
      droppedAt: 0,
    };
    this.seats = [...this.seats, seat];
    return seat;
  }

  choose(seat: Seat, choices: PlayerChoices): void {
    if (choices.name !== seat.choices.name) seat.name = this.nameFor(choices.name, seat);
    seat.choices = choices;
  }

  ban(secret: string): void {
    const others = this.removedSecrets.filter((each) => each !== secret);
    this.removedSecrets = [...others, secret].slice(-SERVER_LIMITS.removedSecrets);
  }

  vacate(seat: Seat): void {
    this.seats = this.seats.filter((each) => each !== seat);
    if (this.host === seat) this.host = undefined;
  }

  /** Gives up on those who have been away too long, and finds a host. True if anything has changed. */
  review(now: number): boolean {
    const { seats, host } = this;
    let hasChanged = false;
    for (const seat of seats) {
      if (isPresent(seat, now)) continue;
      hasChanged ||= seat.isReady;
      seat.isReady = false;
      if (now - seat.droppedAt >= SERVER_LIMITS.seatTime && !this.isRacing(seat)) this.vacate(seat);
    }
    if (!host || !isPresent(host, now)) this.host = this.connected[0] ?? this.host;
    if (this.host?.connection) this.host.connection.maySendTrack = true;
    return hasChanged || this.seats !== seats || this.host !== host;
  }

  private nameFor(wanted: string, seat?: Seat): string {
    const others = this.seats.filter((each) => each !== seat).map(({ name }) => name);
    return uniqueName(wanted, others);
  }

  private makeWay(): void {
    const [longestAway] = this.seats
      .filter((seat) => !seat.connection && !this.isRacing(seat))
      .sort((a, b) => a.droppedAt - b.droppedAt);
    if (!longestAway)
      throw new Refused('full', `This room is full: it holds ${LIMITS.cars} players.`);
    this.vacate(longestAway);
  }
}
