import type { MessageOf } from '../formats/room-messages.ts';
import { FIRST_RULES, type RoomRules } from '../formats/room-parts.ts';
import type { RoomRequest } from '../formats/room-requests.ts';
import type { RoomTrack } from '../formats/room-track.ts';
import { CUP_POINTS } from '../race/cup.ts';
import { type Connection, encode } from './connection.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { RequestOf } from './read-request.ts';
import type { OpenReferee } from './referee-link.ts';
import { Refused } from './refusal.ts';
import { RoomRace } from './room-race.ts';
import { isPresent, REMOVED, Roster, type Seat } from './roster.ts';
import { carOf, startersOf } from './starters.ts';

const FIRST_TRACK: RoomTrack = { builtIn: 'paddock@1' };
/** Milliseconds from the end of a race until the next may be prepared. */
const INTERMISSION = 5000;
/** Milliseconds between `room` messages, at least: in the lobby, in a race, and for pings alone. */
const NEWS_GAPS = { lobby: 200, race: 1000, pings: 2000 };
const SEEDS = 2 ** 24;

export interface RoomServices {
  /** Milliseconds. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  refereeFor(track: RoomTrack): OpenReferee;
  /** Where others can reach the game. */
  address?: string;
}

/** A lobby, and the races that it holds. */
export class Room {
  readonly roster = new Roster((seat) => (this.running?.carOf(seat.id) ?? -1) >= 0);
  /** Being prepared, or on. */
  running: RoomRace | undefined;
  private rules = FIRST_RULES;
  private track = FIRST_TRACK;
  /** The last that was announced. */
  private latest: RoomRace | undefined;
  private nextRaceAt = -Infinity;
  private isStartAsked = false;
  private occupiedAt: number;
  /** What everybody was last told, and when. */
  private told = { room: '', track: FIRST_TRACK, at: -Infinity };
  private hasNews = false;

  constructor(private readonly services: RoomServices) {
    this.occupiedAt = services.now();
  }

  get isDeserted(): boolean {
    return this.services.now() - this.occupiedAt >= SERVER_LIMITS.emptyTime;
  }

  /** Throws `Refused`. */
  admit(connection: Connection, hello: RequestOf<'hello'>): Seat {
    const { roster, services } = this;
    const seat = roster.seatFor(hello, this.rules.isLocked);
    seat.connection?.refuse(new Refused('replaced', 'You have joined this room in another tab.'));
    seat.connection = connection;
    roster.choose(seat, hello.choices);
    roster.review(services.now());
    this.hasNews = true;
    // The newcomer is about to hear something that the others have not.
    this.told.room = '';
    connection.send(encode({ type: 'welcome', member: seat.id, address: services.address }));
    connection.send(this.describe());
    connection.send(encode({ type: 'track', track: this.told.track }));
    this.latest?.recount(connection);
    return seat;
  }

  /** Its connection has closed. */
  drop(seat: Seat): void {
    seat.connection = undefined;
    seat.droppedAt = this.services.now();
    this.running?.lose(seat.id, 'drop');
    this.hasNews = true;
  }

  hear(seat: Seat, connection: Connection, request: RoomRequest): void {
    const { latest } = this;
    switch (request.type) {
      case 'commands':
        if (request.race === latest?.entry.number) latest.hear(seat.id, request.changes);
        return;
      case 'repair':
        if (request.race === latest?.entry.number) latest.repair(connection);
        return;
      case 'choose':
        this.roster.choose(seat, request.choices);
        break;
      case 'ready':
        seat.isReady = request.isReady;
        break;
      case 'leave':
        this.dismiss(seat);
        connection.close();
        break;
      default:
        if (seat === this.roster.host) this.hearHost(seat, request);
        else notify(seat, 'Only the host can do that.');
    }
    this.hasNews = true;
  }

  step(now: number): void {
    if (this.roster.seats.some(({ connection }) => connection)) this.occupiedAt = now;
    if (this.roster.review(now)) this.hasNews = true;
    if (this.running) this.running.step(now);
    else if (now >= this.nextRaceAt) this.startIfReady(now);
    const gapInRace = this.hasNews ? NEWS_GAPS.race : Infinity;
    const gapInLobby = this.hasNews ? NEWS_GAPS.lobby : NEWS_GAPS.pings;
    if (now - this.told.at >= (this.running?.hasBegun ? gapInRace : gapInLobby)) this.tellNews();
  }

  /** Sends everybody away. */
  close(refusal: Refused): void {
    this.running?.close();
    for (const { connection } of this.roster.seats) connection?.refuse(refusal);
  }

  private hearHost(host: Seat, request: RoomRequest): void {
    switch (request.type) {
      case 'rules':
        if (termsOf(request.rules) !== termsOf(this.rules)) this.askAgain();
        this.rules = request.rules;
        break;
      case 'track':
        if (request.track.builtIn === this.track.builtIn && request.track.file === this.track.file)
          break;
        this.askAgain();
        this.track = request.track;
        break;
      case 'remove': {
        const seat = this.roster.seats.find(({ id }) => id === request.member);
        if (!seat || seat === host) break;
        this.roster.ban(seat.secret);
        this.dismiss(seat);
        seat.connection?.refuse(REMOVED);
        break;
      }
      case 'start':
        if (this.running) break;
        this.isStartAsked = this.roster.connected.some(({ isReady }) => isReady);
        if (!this.isStartAsked) notify(host, 'Nobody is ready yet.');
        break;
      case 'stop':
        this.running?.stop();
    }
  }

  /** The others were ready for a different race. */
  private askAgain(): void {
    this.isStartAsked = false;
    for (const seat of this.roster.seats) seat.isReady &&= seat === this.roster.host;
  }

  private dismiss(seat: Seat): void {
    this.running?.lose(seat.id, 'putOut');
    this.roster.vacate(seat);
    this.roster.review(this.services.now());
  }

  private startIfReady(now: number): void {
    const { roster, rules, track, services } = this;
    const ready = roster.connected.filter(({ isReady }) => isReady);
    const isAgreed =
      this.isStartAsked ||
      roster.seats.every((seat) => ready.includes(seat) || !isPresent(seat, now));
    this.isStartAsked = false;
    if (!isAgreed || ready.length === 0) return;
    for (const seat of ready) seat.isReady = false;
    this.hasNews = true;
    const entry = {
      number: (this.latest?.entry.number ?? 0) + 1,
      seed: Math.floor(services.random() * SEEDS),
      rules,
      starters: startersOf(ready, roster.host as Seat, rules, services.random),
    };
    const race: RoomRace = new RoomRace(entry, track, {
      now: services.now,
      broadcast: (data) => this.broadcast(data),
      began: () => {
        this.latest = race;
        this.tellNews();
      },
      ended: (placings) => this.endRace(race, placings),
    });
    this.running = race;
    race.prepare(services.refereeFor(track));
  }

  private endRace(race: RoomRace, placings: MessageOf<'result'>['placings']): void {
    for (const seat of this.roster.seats) {
      const placing = placings.find(({ car }) => car === race.carOf(seat.id));
      if (placing?.finishTime !== undefined) seat.points += CUP_POINTS[placing.place - 1];
    }
    this.running = undefined;
    this.nextRaceAt = this.services.now() + INTERMISSION;
    this.tellNews();
  }

  private tellNews(): void {
    const { told, track } = this;
    const room = this.describe();
    if (room !== told.room) this.broadcast(room);
    if (track !== told.track) this.broadcast(encode({ type: 'track', track }));
    this.told = { room, track, at: this.services.now() };
    this.hasNews = false;
  }

  private describe(): string {
    const { rules, running } = this;
    const { seats, host } = this.roster;
    return encode({
      type: 'room',
      phase: running ? (running.hasBegun ? 'racing' : 'loading') : 'lobby',
      host: host?.id ?? 0,
      rules,
      members: seats.map((seat) => ({
        id: seat.id,
        name: seat.name,
        car: carOf(seat, host ?? seat, rules),
        paint: seat.choices.paint,
        isReady: seat.isReady,
        isConnected: seat.connection !== undefined,
        ping: seat.connection?.roundTrip,
        points: seat.points,
      })),
    });
  }

  private broadcast(data: string | Uint8Array): void {
    for (const { connection } of this.roster.seats) connection?.send(data);
  }
}

/** The rules that bear on a race, as text to compare. */
function termsOf({ isLocked: _, ...terms }: RoomRules): string {
  return JSON.stringify(terms);
}

function notify({ connection }: Seat, text: string): void {
  connection?.send(encode({ type: 'notice', text }));
}
