import type { Command } from '../sim/command.ts';
import { copyState, replaceState, tick, type World } from '../sim/world.ts';

/** Ticks ahead of a race that may still be taken back. They run in a world that nothing is judged on. */
export class Prediction {
  private readonly guesses: Int32Array[] = [];
  /** Whether the world is where the guesses lead from the confirmed state. */
  private isCurrent = false;

  constructor(
    private readonly confirmed: World,
    private readonly ahead: World,
  ) {}

  get ticks(): number {
    return this.guesses.length;
  }

  /** The confirmed state, with every guess driven on top of it. */
  get world(): World {
    const { ahead, confirmed } = this;
    if (this.isCurrent) return ahead;
    replaceState(ahead, copyState(confirmed.state));
    ahead.tunings = confirmed.tunings;
    for (const guess of this.guesses) tick(ahead, guess);
    this.isCurrent = true;
    return ahead;
  }

  /** Runs one more tick, with one command for each car. */
  guess(commands: ArrayLike<Command>): void {
    tick(this.world, commands);
    this.guesses.push(Int32Array.from(commands));
  }

  /** Takes back all but the first `ticks` guesses. */
  rewind(ticks = 0): void {
    this.guesses.splice(ticks);
    this.isCurrent = false;
  }

  /** The race has run its next tick for good. A wrong guess is driven again when next looked at. */
  confirm(commands: ArrayLike<Command>): void {
    const guess = this.guesses.shift();
    const wasRight = guess?.every((command, car) => command === commands[car]) ?? false;
    this.isCurrent &&= wasRight && this.ahead.tunings === this.confirmed.tunings;
  }
}
