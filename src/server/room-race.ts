import type { MessageOf } from '../formats/room-messages.ts';
import type { Change } from '../formats/room-requests.ts';
import type { RoomTrack } from '../formats/room-track.ts';
import type { Entry } from '../race/online/plan.ts';
import { DT } from '../sim/time.ts';
import { type Connection, encode } from './connection.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { OpenReferee, RefereeLink, Report } from './referee-link.ts';
import { TickHistory } from './tick-history.ts';

/** Milliseconds from a race's announcement to its start: time to build the scene, and to count down. */
const LEAD_IN = 4500;

/** What a race needs of its room. */
export interface Venue {
  now(): number;
  broadcast(data: string | Uint8Array): void;
  /** It is about to be announced. */
  began(): void;
  /** It has no placings if it was abandoned, or never began. */
  ended(placings: MessageOf<'result'>['placings']): void;
}

/** One race of a room: it passes between the players and the referee, and keeps what a latecomer needs. */
export class RoomRace {
  private referee: RefereeLink | undefined;
  private readonly history = new TickHistory();
  private readonly openedAt: number;
  private startsAt = Infinity;
  private tick = 0;
  /** These three are encoded messages. */
  private announcement: string | undefined;
  private ending: string | undefined;
  private lastSnapshot: string | undefined;
  private readonly awaitingSnapshot = new Set<Connection>();

  constructor(
    readonly entry: Entry,
    private readonly track: RoomTrack,
    private readonly venue: Venue,
  ) {
    this.openedAt = venue.now();
  }

  get hasBegun(): boolean {
    return this.announcement !== undefined;
  }

  /** Its rivals are being hurried to the finish, so it can wait for time that others leave. */
  get isAhead(): boolean {
    return this.tick > 0 && this.lag < 0;
  }

  /** Milliseconds by which its ticks are behind the clock. */
  private get lag(): number {
    return this.venue.now() - this.startsAt - this.tick * DT * 1000;
  }

  prepare(open: OpenReferee): void {
    this.referee = open((report) => this.referee && this.hearReferee(report));
    this.referee.send({ type: 'prepare', entry: this.entry, track: this.track });
  }

  /** −1 for one who only watches. */
  carOf(member: number): number {
    return this.entry.starters.findIndex((starter) => starter.member === member);
  }

  /** Tells a new connection all that has happened. */
  recount(connection: Connection): void {
    for (const data of [this.announcement, this.history.bytes, this.ending])
      if (data?.length) connection.send(data);
  }

  hear(member: number, changes: Change[]): void {
    const car = this.carOf(member);
    if (car >= 0 && this.hasBegun) this.referee?.send({ type: 'hear', car, changes });
  }

  /** A player's connection has closed, or they have left for good. */
  lose(member: number, type: 'drop' | 'putOut'): void {
    const car = this.carOf(member);
    if (car >= 0) this.referee?.send({ type, car });
  }

  repair(connection: Connection): void {
    if (!connection.snapshots.take(this.venue.now())) return;
    if (this.lastSnapshot) connection.send(this.lastSnapshot);
    if (!this.referee) return;
    this.awaitingSnapshot.add(connection);
    this.referee.send({ type: 'snapshot' });
  }

  stop(): void {
    if (this.venue.now() < this.startsAt) this.abandon('the host called it off');
    else this.referee?.send({ type: 'stop' });
  }

  step(now: number): void {
    if (!this.hasBegun && now - this.openedAt > SERVER_LIMITS.prepareTime)
      this.abandon('the track took the server too long to prepare');
    else if (this.track.file && this.lag > SERVER_LIMITS.lagTime)
      this.abandon('the server could not keep up on this track');
    else if (this.lag > 0) this.advance();
  }

  advance(): void {
    this.referee?.send({ type: 'advance', elapsed: this.venue.now() - this.startsAt });
  }

  /** Lets go of its referee. */
  close(): void {
    this.referee?.close();
    this.referee = undefined;
  }

  private hearReferee(report: Report): void {
    const { venue } = this;
    switch (report.type) {
      case 'ticks':
        this.tick = report.tick;
        this.history.add(report.bytes);
        venue.broadcast(report.bytes);
        break;
      case 'hash':
        venue.broadcast(encode(report));
        break;
      case 'snapshot':
        this.sendSnapshot(encode(report));
        break;
      case 'prepared': {
        const { track } = this;
        this.startsAt = venue.now() + LEAD_IN;
        this.announcement = encode({
          type: 'race',
          plan: report.plan,
          track,
          startsAt: this.startsAt,
        });
        venue.began();
        venue.broadcast(this.announcement);
        break;
      }
      case 'over':
        this.lastSnapshot = encode(report.snapshot);
        this.sendSnapshot(this.lastSnapshot);
        this.end(report.result);
        break;
      case 'failed':
        this.abandon(report.cause);
    }
  }

  private sendSnapshot(snapshot: string): void {
    for (const connection of this.awaitingSnapshot) connection.send(snapshot);
    this.awaitingSnapshot.clear();
  }

  private abandon(cause: string): void {
    this.end(
      this.hasBegun
        ? { type: 'abandoned', text: `The race was abandoned: ${cause}.` }
        : { type: 'notice', text: `The race did not start: ${cause}.` },
    );
  }

  private end(message: MessageOf<'result' | 'abandoned' | 'notice'>): void {
    this.close();
    this.ending = encode(message);
    this.venue.broadcast(this.ending);
    this.venue.ended(message.type === 'result' ? message.placings : []);
  }
}
