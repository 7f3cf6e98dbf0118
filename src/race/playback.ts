import type { Drive } from '../formats/drive.ts';
import { copyState, replaceState, retune, type State, tick, type World } from '../sim/world.ts';
import { createWorld } from '../track/scenario.ts';

/** Feeds a drive's commands and tuning changes to a world of its own. */
export class Playback {
  readonly world: World;
  readonly commands: Int32Array;
  /** The length of the drive. */
  readonly ticks: number;
  private nextRetune = 0;

  constructor(readonly drive: Drive) {
    this.world = createWorld(drive.scenario);
    this.commands = new Int32Array(drive.tapes.length);
    this.ticks = drive.tapes[0].ticks;
  }

  /** Runs one tick; false at the end of the drive. */
  step(): boolean {
    const { world, commands, drive } = this;
    const now = world.state.tick;
    if (now >= this.ticks) return false;
    while (drive.retunes?.[this.nextRetune] && drive.retunes[this.nextRetune].tick <= now) {
      retune(world, drive.retunes[this.nextRetune++].tuning);
    }
    for (let car = 0; car < commands.length; car++) commands[car] = drive.tapes[car].at(now);
    tick(world, commands);
    return true;
  }

  /** Goes to a state that an earlier playback of this drive passed through. */
  restore(state: State): void {
    const { world } = this;
    replaceState(world, copyState(state));
    retune(world, this.drive.scenario.tuning);
    this.nextRetune = 0;
    this.commands.fill(0);
  }
}
