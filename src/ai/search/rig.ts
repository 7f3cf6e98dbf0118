import type { Car } from '../../sim/car.ts';
import { ACTION, type Command, command } from '../../sim/command.ts';
import type { Rect } from '../../sim/geometry.ts';
import { tick, type World } from '../../sim/world.ts';
import { createWorld } from '../../track/scenario.ts';
import { type LapTask, scenarioOf } from './lap-task.ts';

/** A computation that pauses now and then, so that its caller can report or give up. */
export type Work<Result = void> = Generator<void, Result>;

const TICKS_BETWEEN_PAUSES = 20_000;
/** The bits of a command that hold the brake lie between the throttle's and the action's. */
const BRAKE = ACTION - command(0, 0, 0.01);

/** Counts the ticks of every rig that shares it. */
export class Meter {
  ticks = 0;
  private lastPause = 0;

  /** True once for each pause that is due. */
  shouldPause(): boolean {
    if (this.ticks - this.lastPause < TICKS_BETWEEN_PAUSES) return false;
    this.lastPause = this.ticks;
    return true;
  }
}

/** Runs `work`, and yields a report at each of its pauses. */
export function* reporting<Pause, Report, Result>(
  work: Generator<Pause, Result>,
  report: (pause: Pause) => Report,
): Generator<Report, Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield report(step.value);
  }
}

/** Runs any of the search's generators to its end. */
export function complete<Result>(work: Generator<unknown, Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

/** One car in the real simulation. Every tick of a search goes through `step`. */
export class Rig {
  readonly world: World;
  readonly car: Car;
  /** A mask for commands, which takes out what the task forbids. */
  readonly allowed: number;
  /** Gates from the start to the finish, over all laps. */
  readonly gateCount: number;
  private readonly gates: readonly Rect[];
  private readonly commands = new Int32Array(1);

  constructor(
    readonly task: LapTask,
    readonly meter: Meter,
  ) {
    this.world = createWorld(scenarioOf(task));
    this.car = this.world.state.cars[0];
    this.allowed = ~((task.forbids?.brake ? BRAKE : 0) | (task.forbids?.handbrake ? ACTION : 0));
    this.gates = task.track.checkpoints;
    this.gateCount = this.gates.length * task.laps;
  }

  get gatesPassed(): number {
    return this.car.lap * this.gates.length + this.car.checkpoint;
  }

  set gatesPassed(count: number) {
    this.car.checkpoint = count % this.gates.length;
    this.car.lap = Math.floor(count / this.gates.length) | 0;
  }

  get nextGate(): Rect {
    return this.gates[this.car.checkpoint];
  }

  step(command: Command): void {
    this.commands[0] = command;
    tick(this.world, this.commands);
    this.meter.ticks++;
  }

  /** Seconds on the world's clock at which the last tick passed a gate, for each that it did. */
  gateTimes(lapStart: number): number[] {
    const { list, count } = this.world.events;
    const times: number[] = [];
    let since = lapStart;
    for (let i = 0; i < count; i++) {
      if (list[i].kind === 'gate') times.push(since + list[i].value);
      if (list[i].kind === 'lap') since += list[i].value;
    }
    return times;
  }
}
