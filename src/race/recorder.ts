import type { Drive, Retune } from '../formats/drive.ts';
import { LIMITS } from '../formats/limits.ts';
import { Tape } from '../sim/tape.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Scenario } from '../sim/world.ts';

/** Keeps a drive's commands and tuning changes, for as long as they would fit in a file. */
export class Recorder {
  readonly retunes: Retune[] = [];
  /** Once true, nothing more is kept. */
  isFull = false;
  /** The first tick that had help, if any did. */
  assistedFrom = Infinity;
  private readonly tapes: Tape[];

  constructor(
    public scenario: Scenario,
    private readonly names: Drive['names'],
  ) {
    this.tapes = scenario.starts.map(() => new Tape());
  }

  get ticks(): number {
    return this.tapes[0].ticks;
  }

  add(commands: ArrayLike<number>): void {
    this.isFull ||= this.ticks >= LIMITS.driveTicks;
    if (this.isFull) return;
    let runs = 0;
    for (let car = 0; car < this.tapes.length; car++) {
      this.tapes[car].append(commands[car]);
      runs += this.tapes[car].commands.length;
    }
    this.isFull = runs >= LIMITS.recordedRuns;
  }

  /** From the next tick. Before the first, it is simply the drive's tuning. */
  retune(tuning: Tuning): void {
    if (this.isFull) return;
    if (this.ticks === 0) {
      this.scenario = { ...this.scenario, tuning };
      return;
    }
    if (this.retunes.at(-1)?.tick === this.ticks) this.retunes.pop();
    this.retunes.push({ tick: this.ticks, tuning });
    this.isFull = this.retunes.length >= LIMITS.tuningChanges;
  }

  /** A copy of the first `ticks`, with no claim. */
  drive(ticks: number = this.ticks): Drive {
    return {
      scenario: this.scenario,
      tapes: this.tapes.map((tape) => tape.upTo(ticks)),
      names: this.names,
      retunes: this.retunes.filter((retune) => retune.tick < ticks),
      assisted: this.assistedFrom < ticks,
    };
  }
}
