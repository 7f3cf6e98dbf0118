import { createDriver } from '../../ai/driver.ts';
import { LIMITS } from '../../formats/limits.ts';
import { ROOM_LIMITS } from '../../formats/room-limits.ts';
import type { MessageOf } from '../../formats/room-messages.ts';
import type { RacePlan } from '../../formats/room-parts.ts';
import type { Change } from '../../formats/room-requests.ts';
import { TickWriter } from '../../formats/room-ticks.ts';
import { speedOf } from '../../sim/car.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Track } from '../../sim/track.ts';
import type { CommandSource } from '../controls.ts';
import { Runner } from '../runner.ts';
import { CommandQueue } from './command-queue.ts';
import { specOfPlan } from './plan.ts';
import { checksumOf, type Snapshot, takeSnapshot } from './snapshot.ts';

/** What every browser in the room is sent, in this order. Bytes are ticks. */
export type Ruling = Uint8Array | MessageOf<'hash' | 'result'>;

const HASH_INTERVAL = TICKS_PER_SECOND;
/** For which a player who is away is waited for: once all the others are in, and otherwise. */
const SHORT_WAIT = 10 * TICKS_PER_SECOND;
const LONG_WAIT = 120 * TICKS_PER_SECOND;
/** For which rivals go on in real time after the last player, before they are hurried to the finish. */
const LINGER_TICKS = 4 * TICKS_PER_SECOND;
/** In one call, so that catching up and hurrying leave time for other rooms. */
const MOST_TICKS = TICKS_PER_SECOND / 2;

/** Units a second. A slower car is in no danger, and may be waiting on purpose. */
const STAND_IN_SPEED = 40;

/** A key held through a stall would end in a wall, so a driver takes over: one too slow to be worth stalling for. */
function withStandIn(queue: CommandQueue, seed: number): CommandSource {
  const standIn = createDriver('easy', seed);
  return (world, car) => {
    const { tick, cars } = world.state;
    const asked = queue.take(tick);
    return queue.isStalled && speedOf(cars[car]) > STAND_IN_SPEED ? standIn(world, car) : asked;
  };
}

/** The server's own run of a race, which decides every car's commands and the result. It knows no clock. */
export class Referee {
  private readonly runner: Runner;
  /** By car. A rival's is never used. */
  private readonly queues: CommandQueue[];
  private readonly writer = new TickWriter();
  private stopAt: number = ROOM_LIMITS.raceTicks;
  private hurryAt = Infinity;
  private hashAt = HASH_INTERVAL;

  constructor(
    plan: RacePlan,
    track: Track,
    private readonly send: (ruling: Ruling) => void,
  ) {
    this.queues = plan.entrants.map(() => new CommandQueue());
    const seats = this.queues.map(withStandIn);
    this.runner = new Runner(
      specOfPlan(plan, track, (car) => car),
      { seats, createDriver },
    );
    // Each browser counts down by its own clock.
    this.runner.countdown = 0;
  }

  /** The ticks that have been confirmed. */
  get tick(): number {
    return this.runner.world.state.tick;
  }

  get isOver(): boolean {
    return this.runner.isOver;
  }

  hear(car: number, changes: readonly Change[]): void {
    this.queues[car].hear(changes, this.tick);
  }

  /** Its player's connection has closed. */
  drop(car: number): void {
    this.queues[car].drop();
  }

  /** Its player has left the room. A time that they have set stands. */
  putOut(car: number): void {
    this.queues[car].putOut();
  }

  /** Cars that have not finished keep their order. */
  stop(): void {
    this.stopAt = this.tick;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.runner);
  }

  /** Runs the ticks that are due so many milliseconds after the start, and sends them. */
  advance(elapsed: number): void {
    const { runner, writer } = this;
    const from = this.tick;
    const due = from >= this.hurryAt ? Infinity : Math.floor((elapsed * TICKS_PER_SECOND) / 1000);
    while (this.tick < Math.min(due, from + MOST_TICKS) && !runner.isOver) {
      this.sendOff();
      runner.step();
      writer.add(runner.commands);
    }
    const { tick } = this;
    if (tick === from) return;
    this.send(writer.take());
    if (runner.phase.peek() === 'decided')
      this.hurryAt = Math.min(this.hurryAt, tick + LINGER_TICKS);
    if (tick < this.hashAt && !runner.isOver) return;
    this.hashAt = tick + HASH_INTERVAL;
    const hash = checksumOf(runner.world.state);
    this.send(
      runner.isOver
        ? { type: 'result', tick, hash, placings: runner.result() }
        : { type: 'hash', tick, hash },
    );
  }

  /** Puts out a car that is no longer waited for. The last goes first, so that a replay ranks them alike. */
  private sendOff(): void {
    const { runner, queues } = this;
    const { players, isRacing, deadline } = runner.ending;
    const racing = players.filter(isRacing);
    const isTimeUp = this.tick >= deadline - LIMITS.cars;
    const areOthersIn = deadline < Infinity && racing.every((car) => queues[car].awayTicks > 0);
    const wait = areOthersIn ? SHORT_WAIT : LONG_WAIT;
    const going =
      this.tick >= this.stopAt
        ? [...queues.keys()].filter(isRacing)
        : racing.filter((car) => isTimeUp || queues[car].awayTicks >= wait);
    if (going.length === 0) return;
    const last = runner.result().findLast(({ car }) => going.includes(car));
    runner.putOut(last?.car);
  }
}
