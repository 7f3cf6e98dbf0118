import { batch, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Drive } from '../formats/drive.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Tuning } from '../sim/tuning.ts';
import { tick, type World } from '../sim/world.ts';
import type { Best, BestKind } from './bests.ts';
import { Clock } from './clock.ts';
import type { Controls } from './controls.ts';
import type { RaceListener } from './events.ts';
import { blendFrame, createFrame, type Frame } from './frame.ts';
import type { RecordBook } from './lap-judge.ts';
import { drivenPaints } from './paints.ts';
import type { Play } from './plays.ts';
import { PAUSES_ALLOWED } from './ranking.ts';
import { Runner } from './runner.ts';
import type { Showing } from './showing.ts';
import type { RaceSpec } from './spec.ts';

/** For which cars roll on after the end, off the record, rather than freezing on the line. */
export const ROLL_ON_TICKS = 2 * TICKS_PER_SECOND;

/** What a session takes from the page. */
export interface Live extends Controls {
  /** Times full speed. */
  rate: ReadonlySignal<number>;
  tuning: ReadonlySignal<Tuning>;
  /** Without one, no lap is a record. */
  book?: RecordBook;
  emit: RaceListener;
}

/** A race in real time, from the start line to the next restart. */
export class Session extends Runner implements Showing {
  readonly frame: Frame;
  readonly followed: ReadonlySignal<number[]>;
  readonly rate: ReadonlySignal<number>;
  readonly tuning: ReadonlySignal<Tuning>;
  /** False if others keep its time. Then nothing on this page may halt, slow, restart or retune it. */
  readonly canPause: boolean = true;
  /** Whether any of it was driven in slow motion or by the autopilot. */
  wasAssisted = false;
  private readonly clock = new Clock();
  private rolledTicks = 0;
  /** Those of the first car's current lap, and the tick before which the latest came. */
  private pauses = { lap: 0, count: 0, tick: 0 };
  /** Since the last frame of driving. A pause counts against a lap only once that lap goes on. */
  private wasInterrupted = false;

  constructor(
    spec: RaceSpec,
    readonly play: Play,
    private readonly live: Live,
  ) {
    super(spec, live, live.emit, live.book);
    this.rate = live.rate;
    this.tuning = live.tuning;
    this.followed = signal(this.players.map(({ car }) => car));
    this.frame = this.dress(createFrame(this.world, this.commands));
  }

  /** Whether it has a finished lap, or has ended. */
  get hasResult(): boolean {
    return this.timings[this.followed.peek()[0]].lapsDone > 0 || this.phase.value === 'decided';
  }

  /** The tuning that the drive began with. */
  get firstTuning(): Tuning {
    return this.recorder.scenario.tuning;
  }

  bestOf(car: number, kind: BestKind): Best | undefined {
    return this.players.find((player) => player.car === car)?.judge.best(kind);
  }

  override drive(laps?: number, car?: number): Drive {
    const drive = super.drive(laps, car);
    drivenPaints.set(drive, this.frame.paints);
    return drive;
  }

  /** Something else has the screen for now. */
  interrupt(): void {
    this.wasInterrupted = true;
  }

  advance(seconds: number, afterTick: (world: World) => void): number {
    const rate = this.rate.value;
    const ticks = this.clock.advance(seconds, rate);
    if (this.wasInterrupted || this.clock.hasStalled) this.countPause();
    this.wasInterrupted = false;
    this.run(ticks, rate < 1 || this.live.isOnAutopilot?.() === true, afterTick);
    blendFrame(this.frame, this.rolledTicks < ROLL_ON_TICKS ? this.clock.blend : 1);
    return seconds * rate;
  }

  /** Runs single ticks in a pause, and returns the game time that this was. */
  stepBy(ticks: number, afterTick: (world: World) => void): number {
    this.run(ticks, true, afterTick);
    blendFrame(this.frame, 1);
    return ticks * DT;
  }

  /** Gives a frame this race's paints, and its players' watches. */
  protected dress(frame: Frame): Frame {
    frame.paints = frame.paints.map((usual, car) => this.spec.entrants[car]?.paint ?? usual);
    frame.watches = this.names.map(
      (_, car) => this.players.find((each) => each.car === car)?.watch,
    );
    return frame;
  }

  private run(ticks: number, isAssisted: boolean, afterTick: (world: World) => void): void {
    const help = isAssisted
      ? 'assistance'
      : this.pauses.count > PAUSES_ALLOWED
        ? 'pauses'
        : undefined;
    this.wasAssisted ||= isAssisted && ticks > 0 && this.hasStarted;
    // The page hears that a race is decided only once the frame's ticks are done.
    batch(() => {
      for (let due = ticks; due > 0; due--) {
        this.recorder.help = this.phase.peek() === 'decided' ? undefined : help;
        if (this.isOver ? this.rollOn() : this.step()) afterTick(this.world);
      }
    });
  }

  private rollOn(): boolean {
    if (this.rolledTicks >= ROLL_ON_TICKS) return false;
    this.rolledTicks++;
    this.readCommands();
    tick(this.world, this.commands);
    return true;
  }

  /** Several pauses or stalls with no driving between them are one. */
  private countPause(): void {
    const { tick, cars } = this.world.state;
    if (tick === this.pauses.tick || this.phase.peek() === 'decided') return;
    const [{ lap }] = cars;
    const count = lap === this.pauses.lap ? this.pauses.count + 1 : 1;
    this.pauses = { lap, count, tick };
  }
}
