import type { Command } from '../sim/command.ts';
import { copyState, replaceState, tick, type World } from '../sim/world.ts';

/** Ticks ahead of a race that may still be taken back. They run in a world that nothing is judged on. */
export class Prediction {
  constructor(
    private readonly confirmed: World,
    /** The state as of the last rewind, with every guess since driven on top of it. */
    readonly world: World,
  ) {
    this.rewind();
  }

  /** Runs one more tick, with one command for each car. */
  guess(commands: ArrayLike<Command>): void {
    tick(this.world, commands);
  }

  /** Goes back to the last confirmed tick. */
  rewind(): void {
    replaceState(this.world, copyState(this.confirmed.state));
    this.world.tunings = this.confirmed.tunings;
  }
}
