import { type Command, IDLE } from './command.ts';

/** One car's commands, tick by tick, kept as runs of equal ones. */
export class Tape {
  /** The command of each run. */
  readonly commands: Command[] = [];
  /** The tick at which each run has ended. */
  readonly ends: number[] = [];
  /** The run last read, since playback nearly always asks for it or the next. */
  private cursor = 0;

  get ticks(): number {
    return this.ends.at(-1) ?? 0;
  }

  append(command: Command, ticks = 1): void {
    if (ticks === 0) return;
    const end = this.ticks + ticks;
    if (this.commands.at(-1) === command) {
      this.ends[this.ends.length - 1] = end;
    } else {
      this.commands.push(command);
      this.ends.push(end);
    }
  }

  /** Idle past the end. */
  at(tick: number): Command {
    if (tick >= this.ticks) return IDLE;
    while (this.ends[this.cursor] <= tick) this.cursor++;
    while (this.cursor > 0 && this.ends[this.cursor - 1] > tick) this.cursor--;
    return this.commands[this.cursor];
  }

  runs(): { command: Command; ticks: number }[] {
    const { commands, ends } = this;
    return commands.map((command, run) => ({ command, ticks: ends[run] - (ends[run - 1] ?? 0) }));
  }

  /** A copy of the first `ticks`. */
  upTo(ticks: number): Tape {
    const copy = new Tape();
    for (const run of this.runs())
      copy.append(run.command, Math.min(run.ticks, ticks - copy.ticks));
    return copy;
  }
}
