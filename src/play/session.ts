import { type Command, IDLE } from '../sim/command.ts';
import { DT } from '../sim/time.ts';
import type { Tuning } from '../sim/tuning.ts';
import { createWorld, type Setup, tick, type World } from '../sim/world.ts';
import { createFrame, type Frame } from './frame.ts';
import { GateWatch } from './gate-watch.ts';
import { Timing } from './timing.ts';

/** Whoever drives a car: asked once a tick. */
export type CommandSource = (world: World, car: number) => Command;

/** One drive as it happens, from the start line to the next restart. */
export class Session {
  readonly world: World;
  readonly frame: Frame;
  readonly timings: Timing[];
  readonly watches: GateWatch[];
  /** Why this drive can set no record, if it cannot. */
  unranked: string | undefined;
  /** Seconds into the drive at which the current tuning took effect. */
  tunedAt = 0;
  private readonly commands: Int32Array;

  constructor(
    setup: Setup,
    private readonly sources: readonly CommandSource[],
  ) {
    this.world = createWorld(setup);
    this.commands = new Int32Array(sources.length);
    this.frame = createFrame(this.world, this.commands);
    this.timings = sources.map((_, car) => new Timing(this.world, car));
    this.watches = sources.map((_, car) => new GateWatch(car));
  }

  /** The clock starts on the first input. */
  get isWaiting(): boolean {
    return this.world.state.tick === 0;
  }

  /** Runs one tick, unless the drive is still waiting for its first input. */
  step(): boolean {
    const { world, commands, sources } = this;
    for (let car = 0; car < commands.length; car++) commands[car] = sources[car](world, car);
    if (this.isWaiting && commands.every((command) => command === IDLE)) return false;
    tick(world, commands);
    for (const timing of this.timings) timing.afterTick(world);
    for (const watch of this.watches) watch.afterTick(world);
    return true;
  }

  retune(tuning: Tuning): void {
    this.world.tuning = tuning;
    if (this.isWaiting) return;
    this.tunedAt = this.world.state.tick * DT;
    this.unranked = 'tuned while driving';
  }
}
