import { signal } from '@preact/signals-core';
import { asClaimed, type Drive } from '../formats/drive.ts';
import { type Command, IDLE } from '../sim/command.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Tuning } from '../sim/tuning.ts';
import { createWorld, replaceState, type Scenario, tick, type World } from '../sim/world.ts';
import { createFrame, type Frame } from './frame.ts';
import { GateWatch } from './gate-watch.ts';
import { whyUnranked } from './ranking.ts';
import { Recorder } from './recorder.ts';
import { scoreOf } from './score.ts';
import type { Showing } from './showing.ts';
import { Timing } from './timing.ts';
import { type Trail, trailsFor } from './trail.ts';

/** Whoever drives a car: asked once a tick. */
export type CommandSource = (world: World, car: number) => Command;

/** Who is in each car. The players come first. */
export interface Field {
  sources: CommandSource[];
  names: string[];
  players: number;
  hasCountdown: boolean;
}

/** `decided` is when the players have their result; rivals may still be finishing. */
export type Phase = 'waiting' | 'countdown' | 'driving' | 'decided';

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
/** For which rivals may race on after the last player has finished. */
const STRAGGLER_TICKS = 60 * TICKS_PER_SECOND;
/** For which cars roll on after the end, off the record, rather than freezing on the line. */
const ROLL_ON_TICKS = 2 * TICKS_PER_SECOND;
/** Pauses and stalls that a ranked lap may have. With more, it could be played move by move. */
const BREAKS_ALLOWED = 3;

/** One drive as it happens, from the start line to the next restart. */
export class Session implements Showing {
  readonly world: World;
  readonly frame: Frame;
  readonly timings: Timing[];
  readonly trails: Trail[];
  readonly names: string[];
  /** One for each player. */
  readonly watches: GateWatch[];
  readonly phase = signal<Phase>('waiting');
  readonly isRecordingFull = signal(false);
  /** Ticks to the start; a countdown is part of no time. */
  countdown = 0;
  unranked: string | undefined;
  /** Seconds into the drive at which the current tuning took effect. */
  tunedAt = 0;
  /** The first car's, from when the drive is decided. */
  score: number | undefined;
  private readonly recorder: Recorder;
  private readonly commands: Int32Array;
  private lastTick = Infinity;
  /** Those of the first car's current lap, and the tick before which the latest came. */
  private breaks = { lap: 0, count: 0, tick: 0 };

  constructor(
    scenario: Scenario,
    readonly field: Field,
  ) {
    const world = createWorld(scenario);
    this.world = world;
    this.names = field.names;
    this.commands = new Int32Array(field.sources.length);
    this.frame = createFrame(world, this.commands);
    this.timings = world.state.cars.map((_, car) => new Timing(world, car));
    this.trails = trailsFor(world, scenario);
    this.watches = Array.from({ length: field.players }, (_, car) => new GateWatch(car));
    this.frame.watches = this.watches;
    this.recorder = new Recorder(scenario, field.sources.length > 1 ? field.names : undefined);
    this.unranked = whyUnranked({ scenario });
    if (field.hasCountdown) {
      this.countdown = COUNTDOWN_TICKS;
      this.phase.value = 'countdown';
    }
  }

  get hasStarted(): boolean {
    return this.world.state.tick > 0;
  }

  /** Whether it has a finished lap, or has ended. */
  get hasResult(): boolean {
    return this.timings[0].lapsDone > 0 || this.phase.value === 'decided';
  }

  /** The tuning that the drive began with. */
  get firstTuning(): Tuning {
    return this.recorder.scenario.tuning;
  }

  /** True once the cars have stopped for good. */
  get isOver(): boolean {
    return this.world.state.tick >= this.lastTick + ROLL_ON_TICKS;
  }

  /** Spends one tick, perhaps with help from the autopilot or slow motion. True if the world moved on. */
  step(isAssisted = false): boolean {
    const { world, commands, field, recorder } = this;
    if (this.isOver) return false;
    if (this.countdown > 0) {
      // Presses made before the start must not be saved up for it.
      for (let car = 0; car < field.players; car++) field.sources[car](world, car);
      this.countdown--;
      return false;
    }
    for (let car = 0; car < commands.length; car++) commands[car] = field.sources[car](world, car);
    if (!this.hasStarted) {
      const waits = !field.hasCountdown && !world.mode.startsAtOnce?.(world.tuning);
      if (waits && commands.every((command) => command === IDLE)) return false;
      this.phase.value = 'driving';
    }
    if (isAssisted) this.markAssisted('driven with assistance');
    if (world.state.tick < this.lastTick) recorder.add(commands);
    tick(world, commands);
    for (const timing of this.timings) timing.afterTick(world);
    for (const trail of this.trails) trail.afterTick(world);
    for (const watch of this.watches) watch.afterTick(world);
    if (recorder.isFull) {
      this.unranked ??= 'the recording is full';
      this.isRecordingFull.value = true;
    }
    this.checkForEnd();
    return true;
  }

  /** Notes a pause or a stall. Several with no driving between them are one. */
  noteBreak(): void {
    const { tick, cars } = this.world.state;
    if (tick === this.breaks.tick) return;
    const [{ lap }] = cars;
    const count = lap === this.breaks.lap ? this.breaks.count + 1 : 1;
    this.breaks = { lap, count, tick };
    if (count > BREAKS_ALLOWED) this.markAssisted('paused more than three times');
  }

  retune(tuning: Tuning): void {
    this.world.tuning = tuning;
    if (this.world.state.tick >= this.lastTick) return;
    this.recorder.retune(tuning);
    if (!this.hasStarted) {
      // A mode's first state may depend on its tuning, and a replay begins from the new one.
      replaceState(this.world, createWorld(this.recorder.scenario).state);
      return;
    }
    this.tunedAt = this.world.state.tick * DT;
    this.unranked ??= 'tuned while driving';
  }

  /** The recording so far, or up to the end of one of the first car's laps, with its claim. */
  drive(laps?: number): Drive {
    const [timing] = this.timings;
    const ticks = Math.min(this.recorder.ticks, laps ? timing.lapEndTick(laps - 1) : Infinity);
    const recorded = timing.lapTimes().filter((_, lap) => timing.lapEndTick(lap) <= ticks);
    const claimed = recorded.slice(0, this.world.laps || undefined);
    const hasScore = this.score !== undefined && ticks === this.lastTick;
    const claim = {
      laps: claimed.length > 0 ? claimed.map(asClaimed) : undefined,
      score: hasScore ? asClaimed(this.score as number) : undefined,
    };
    return { ...this.recorder.drive(ticks), claim };
  }

  private markAssisted(reason: string): void {
    if (this.phase.peek() === 'decided') return;
    this.recorder.assistedFrom = Math.min(this.recorder.assistedFrom, this.world.state.tick);
    this.unranked = reason;
  }

  private checkForEnd(): void {
    const { cars, tick: now } = this.world.state;
    let finished = 0;
    while (finished < cars.length && cars[finished].finishTime > 0) finished++;
    const isOver = finished === cars.length || this.world.mode.isOver?.(this.world);
    if (!isOver && finished < this.field.players) return;
    this.lastTick = Math.min(this.lastTick, isOver ? now : now + STRAGGLER_TICKS);
    this.score ??= scoreOf(this.world);
    this.phase.value = 'decided';
  }
}
