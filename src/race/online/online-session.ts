import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { ROOM_LIMITS } from '../../formats/room-limits.ts';
import type { RoomRequest } from '../../formats/room-requests.ts';
import type { Command } from '../../sim/command.ts';
import { DT, TICKS_PER_SECOND } from '../../sim/time.ts';
import type { World } from '../../sim/world.ts';
import { AWAY, OUT } from '../absence.ts';
import type { CommandSource } from '../controls.ts';
import type { RaceEvent, RaceListener } from '../events.ts';
import type { Frame } from '../frame.ts';
import { PLAYS } from '../plays.ts';
import type { Placing } from '../runner.ts';
import { ROLL_ON_TICKS, Session } from '../session.ts';
import type { RaceFeed } from './feed.ts';
import { LeadClock } from './lead-clock.ts';
import { OwnCommands } from './own-commands.ts';
import { specOfPlan } from './plan.ts';
import { Rollback } from './rollback.ts';
import { checksumOf, restoreSnapshot } from './snapshot.ts';

/** What a race needs of its room. Times are milliseconds. */
export interface Uplink {
  /** When, by the server's clock, something sent now will have reached it. Unknown until a ping is back. */
  arrival(): number | undefined;
  readonly roundTrip: number;
  send(request: RoomRequest): void;
}

/** Confirmed in one frame, so that catching up with a long race does not freeze the page. */
const MOST_TICKS = 10 * TICKS_PER_SECOND;
/** What happened more than so many ticks ago is not announced, drawn or heard. */
const STALE_TICKS = TICKS_PER_SECOND;
const COUNTDOWN_SECONDS = 3;
/** Seconds between requests for a snapshot. */
const REPAIR_GAP = 1;

/**
 * A race that a server runs. `world`, its timings and its events are as the server has confirmed them,
 * and `frame` is ahead of those, where this browser's own car is.
 */
export class OnlineSession extends Session {
  override readonly canPause = false;
  override readonly frame: Frame;
  override readonly followed: ReadonlySignal<number[]>;
  /** The car that the camera follows. */
  readonly watched: Signal<number>;
  /** Of this browser's last state, once that is the one that the server ended on. */
  readonly hash = signal<string | undefined>();
  /** How often its state was not the server's, and was replaced. */
  repairs = 0;
  private readonly lead = new LeadClock();
  private readonly rollback: Rollback;
  private readonly own: OwnCommands;
  private isRetiring = false;
  /** Seconds since a snapshot was asked for. */
  private sinceAsked = Infinity;
  private counted = COUNTDOWN_SECONDS + 1;

  /** `read` gives the player's command for the next tick. */
  constructor(
    readonly feed: RaceFeed,
    private readonly uplink: Uplink,
    private readonly read: CommandSource,
    listener: RaceListener,
  ) {
    const spec = specOfPlan(feed.plan, feed.track, (car) => (car === feed.car ? 0 : undefined));
    super(spec, PLAYS.race, {
      rate: signal(1),
      tuning: signal(spec.entrants[0].tuning),
      createDriver: () => undefined,
      emit: (event) => this.isNews(event) && listener(event),
    });
    this.own = new OwnCommands((changes) =>
      uplink.send({ type: 'commands', race: feed.plan.number, changes }),
    );
    this.rollback = new Rollback(this, (car, tick) => this.knownCommand(car, tick));
    this.frame = this.dress(this.rollback.frame);
    this.watched = signal(feed.car ?? 0);
    this.followed = computed(() => [this.watched.value]);
  }

  override get hasStarted(): boolean {
    return this.rollback.tick > 0;
  }

  /** Seconds for which the picture is only a guess. */
  get guessedSeconds(): number {
    return (this.rollback.tick - this.world.state.tick) * DT;
  }

  override advance(seconds: number, afterTick: (world: World) => void): number {
    this.sinceAsked += seconds;
    // The page hears that a race is decided only once the frame's ticks are done.
    batch(() => {
      this.confirmTicks();
      this.followEnd();
    });
    const { lead, rollback, feed, world } = this;
    const arrival = this.uplink.arrival();
    if (world.state.tick < feed.ticks || arrival === undefined) return 0;
    // Whoever only watches has no commands to be early with, so little need be guessed.
    const lag = feed.car === undefined ? this.uplink.roundTrip : 0;
    if (this.isOver) lead.position = Math.max(lead.position, rollback.tick) + seconds / DT;
    else lead.advance(seconds, (arrival - lag - feed.startsAt) / 1000 / DT);
    this.countDown();
    const limit = world.state.tick + (this.isOver ? ROLL_ON_TICKS : ROOM_LIMITS.leadTicks);
    const target = Math.min(Math.floor(lead.position), limit);
    const from = rollback.tick;
    this.runTo(target, afterTick);
    if (this.isDriving) this.own.flush(seconds);
    rollback.draw(target === rollback.tick && target < limit ? lead.position - target : 1, seconds);
    return target === limit && from === limit ? 0 : seconds;
  }

  /** The player can no longer see the race, so their car leaves the track until the next frame. */
  lookAway(): void {
    if (!this.hasStarted || !this.isDriving || this.isRetiring) return;
    this.own.add(AWAY);
    this.own.flush();
  }

  override retire(car: number): void {
    this.isRetiring ||= car === this.feed.car;
  }

  /** A setup is fixed as the race is planned. */
  override retune(): void {}

  /** Only the server can play it on. */
  override finish(): Placing[] {
    return this.result();
  }

  protected override askForCommands(): boolean {
    const { commands, feed, world } = this;
    for (let car = 0; car < commands.length; car++)
      commands[car] = feed.tapes[car].at(world.state.tick);
    return true;
  }

  /** The server says when it is over. */
  protected override checkForEnd(): void {
    const { car } = this.feed;
    if (car !== undefined && !this.ending.isRacing(car)) this.decide();
  }

  private get isDriving(): boolean {
    return this.feed.car !== undefined && this.phase.peek() !== 'decided';
  }

  private isNews({ kind }: RaceEvent): boolean {
    return kind === 'decided' || this.feed.ticks - this.world.state.tick < STALE_TICKS;
  }

  private knownCommand(car: number, tick: number): Command | undefined {
    const isOwn = car === this.feed.car && this.isDriving && tick < this.own.ticks;
    // Past the finish, the server drives it.
    return isOwn && this.frame.world.state.cars[car].finishTime === 0
      ? this.own.at(tick)
      : undefined;
  }

  private confirmTicks(): void {
    const { feed, world, rollback } = this;
    const from = world.state.tick;
    let hasChanged = this.applySnapshot();
    while (world.state.tick < Math.min(feed.ticks, from + MOST_TICKS) && this.step()) {
      rollback.confirm();
      this.applySnapshot();
      this.checkHash();
      hasChanged = true;
    }
    if (!hasChanged) return;
    this.own.skipTo(world.state.tick);
    const isStale = world.state.tick - rollback.tick > STALE_TICKS;
    rollback.replay();
    if (isStale) rollback.skipEvents();
  }

  private checkHash(): void {
    const { state } = this.world;
    const hash = this.feed.hashes.get(state.tick);
    if (hash !== undefined && hash !== checksumOf(state)) this.askForSnapshot();
  }

  private askForSnapshot(): void {
    if (this.sinceAsked < REPAIR_GAP) return;
    this.sinceAsked = 0;
    this.uplink.send({ type: 'repair', race: this.feed.plan.number });
  }

  private applySnapshot(): boolean {
    const { snapshots } = this.feed;
    const snapshot = snapshots.get(this.world.state.tick);
    if (!snapshot) return false;
    snapshots.delete(snapshot.tick);
    restoreSnapshot(this, snapshot);
    this.repairs++;
    return true;
  }

  private followEnd(): void {
    const { state } = this.world;
    const end = this.feed.end.peek();
    if (!end || this.isOver || state.tick < this.feed.ticks) return;
    if (end.type === 'result' && checksumOf(state) !== end.hash) {
      this.askForSnapshot();
      return;
    }
    this.final = end.type === 'result' ? end.placings : this.result();
    if (end.type === 'result') this.hash.value = checksumOf(state);
    this.decide();
    this.emit({ kind: 'over' });
  }

  private decide(): void {
    if (this.phase.peek() === 'decided') return;
    this.currentPhase.value = 'decided';
    this.emit({ kind: 'decided' });
  }

  private countDown(): void {
    const { position } = this.lead;
    const seconds = Math.max(0, Math.ceil(-position * DT));
    if (seconds >= this.counted || this.phase.peek() === 'decided') return;
    this.counted = seconds;
    if (position < STALE_TICKS) this.emit({ kind: 'countdown', seconds });
    if (seconds === 0) this.currentPhase.value = 'driving';
  }

  private runTo(target: number, afterTick: (world: World) => void): void {
    const { rollback, own, frame } = this;
    const { car } = this.feed;
    // Presses made before the start must not be saved up for it.
    if (car !== undefined && target <= 0) this.read(frame.world, car);
    // After a stall, the server has already run most of these ticks with the last command.
    own.skipTo(target - Math.ceil(this.lead.margin));
    while (rollback.tick < target) {
      if (car !== undefined && this.isDriving && own.ticks === rollback.tick)
        own.add(this.isRetiring ? OUT : this.read(frame.world, car));
      const world = rollback.extend();
      if (target - rollback.tick < STALE_TICKS) afterTick(world);
    }
  }
}
