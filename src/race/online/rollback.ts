import { type Car, speedOf } from '../../sim/car.ts';
import { type Command, command, IDLE } from '../../sim/command.ts';
import type { World } from '../../sim/world.ts';
import { isAbsent } from '../absence.ts';
import { blendFrame, createFrame, type Frame } from '../frame.ts';
import type { Runner } from '../runner.ts';
import { EventLedger } from './event-ledger.ts';
import { Guesser } from './guess.ts';
import { Smoothing } from './smoothing.ts';

/** Units a second down to which cars brake once the race is over. */
const ROLLING_SPEED = 40;

function pullUp(car: Car): Command {
  return speedOf(car) > ROLLING_SPEED && Math.abs(car.slip) < 1 ? command(0, 0, 0.7) : IDLE;
}

/** The race as it is drawn: guessed on from the last confirmed tick, and guessed again as more are. */
export class Rollback {
  readonly frame: Frame;
  private readonly commands: Int32Array;
  private readonly guessers: Guesser[];
  private readonly smoothings: Smoothing[];
  private readonly ledger = new EventLedger();

  /** `known` gives a car's command for a tick where that needs no guess. */
  constructor(
    private readonly runner: Runner,
    private readonly known: (car: number, tick: number) => Command | undefined,
  ) {
    this.commands = runner.commands.slice();
    this.frame = createFrame(runner.prediction.world, this.commands);
    this.guessers = runner.names.map(() => new Guesser());
    this.smoothings = runner.names.map(() => new Smoothing());
  }

  get tick(): number {
    return this.frame.world.state.tick;
  }

  /** Call it after each tick that the runner has run. */
  confirm(): void {
    const { commands, world } = this.runner;
    for (let car = 0; car < commands.length; car++) this.guessers[car].confirm(commands[car]);
    this.ledger.note(world.events, 'confirmed');
  }

  /** Guesses again from the confirmed state, as far as it had got. */
  replay(): void {
    const { world } = this.frame;
    const guessed = world.state;
    this.runner.prediction.rewind();
    this.ledger.rewind();
    this.commands.set(this.runner.commands);
    while (this.tick < guessed.tick) this.guess();
    for (const [car, smoothing] of this.smoothings.entries()) {
      if (this.tick === guessed.tick) smoothing.correct(guessed.cars[car], world.state.cars[car]);
      else smoothing.forget();
    }
  }

  /** Runs a tick that has not been run before. Its events become those that have yet to be shown. */
  extend(): World {
    this.guess();
    this.ledger.settle(this.frame.world.events);
    return this.frame.world;
  }

  /** Whatever has happened so far will never be shown. */
  skipEvents(): void {
    this.ledger.settle(this.frame.world.events);
  }

  draw(blend: number, seconds: number): void {
    const { frame, smoothings } = this;
    blendFrame(frame, blend);
    for (let car = 0; car < smoothings.length; car++)
      smoothings[car].apply(frame.poses[car], seconds);
  }

  private guess(): void {
    const { runner, commands, tick } = this;
    const { state, events } = this.frame.world;
    const ahead = tick - runner.world.state.tick;
    for (let car = 0; car < commands.length; car++) {
      const next = this.known(car, tick) ?? this.guessers[car].guess(ahead);
      commands[car] = runner.isOver && !isAbsent(next) ? pullUp(state.cars[car]) : next;
    }
    runner.prediction.guess(commands);
    this.ledger.note(events, 'guessed');
  }
}
