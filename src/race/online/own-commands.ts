import { ROOM_LIMITS } from '../../formats/room-limits.ts';
import type { Change } from '../../formats/room-requests.ts';
import { type Command, IDLE, RECOVER } from '../../sim/command.ts';
import { Tape } from '../../sim/tape.ts';
import { isAbsent } from '../absence.ts';

/** Seconds between messages, at least and at most. The server takes a long silence for absence. */
const SHORTEST_GAP = 0.012;
const LONGEST_GAP = 0.2;

/** What this browser's player has asked for. Only changes are sent, since the server holds the last. */
export class OwnCommands {
  private readonly tape = new Tape();
  private unsent: Change[] = [];
  private sinceSent = Infinity;

  constructor(private readonly send: (changes: Change[]) => void) {}

  /** The next tick to be given a command. */
  get ticks(): number {
    return this.tape.ticks;
  }

  at(tick: number): Command {
    return this.tape.at(tick);
  }

  add(command: Command): void {
    if (command !== this.last) this.unsent.push([this.ticks, command]);
    this.tape.append(command);
  }

  /** Ticks that went by unseen have what the server gave them. */
  skipTo(tick: number): void {
    if (tick <= this.ticks) return;
    this.add(this.held);
    this.tape.append(this.last, tick - this.ticks);
  }

  /** Call it once a frame. With no `seconds`, it sends at once. */
  flush(seconds = Infinity): void {
    const { unsent, ticks } = this;
    this.sinceSent += seconds;
    if (this.sinceSent < (unsent.length > 0 ? SHORTEST_GAP : LONGEST_GAP)) return;
    // Saying the last again makes up for any that a dropped connection lost.
    const again: Change = [Math.max(0, ticks - 1), this.last];
    if (unsent.length === 0 && this.last !== this.held) return;
    this.send(unsent.length > 0 ? unsent.slice(-ROOM_LIMITS.changes) : [again]);
    this.unsent = [];
    this.sinceSent = 0;
  }

  private get last(): Command {
    return this.tape.commands.at(-1) ?? IDLE;
  }

  private get held(): Command {
    return isAbsent(this.last) ? this.last : this.last & ~RECOVER;
  }
}
