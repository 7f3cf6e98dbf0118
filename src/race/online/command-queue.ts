import { ROOM_LIMITS } from '../../formats/room-limits.ts';
import type { Change } from '../../formats/room-requests.ts';
import { type Command, IDLE, RECOVER } from '../../sim/command.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { AWAY, isAbsent, OUT } from '../absence.ts';

/** Of silence from a player: after which their line has stalled, and after which they are away. */
const STALL_TICKS = 0.4 * TICKS_PER_SECOND;
const SILENCE_TICKS = 3 * TICKS_PER_SECOND;

/** One player's commands, as they reach the server. It never waits for one. */
export class CommandQueue {
  /** Ticks for which the car has been away without a break. */
  awayTicks = 0;
  /** The command last taken is only an old one, held for want of news. */
  isStalled = false;
  private readonly changes: Change[] = [];
  private held: Command = IDLE;
  private lastHeard = -Infinity;
  private isOut = false;

  /** `now` is the next tick to be run. A change that is late takes effect in that one. */
  hear(changes: readonly Change[], now: number): void {
    this.lastHeard = now;
    for (const [tick, command] of changes) {
      if (tick > now + ROOM_LIMITS.leadTicks) continue;
      const at = Math.max(tick, now);
      let replaced = IDLE;
      while ((this.changes.at(-1)?.[0] ?? -1) >= at) [, replaced] = this.changes.pop() as Change;
      // Recover is pressed for one tick, which must not be lost by coming late with the next.
      if (tick <= now && replaced & RECOVER && !isAbsent(replaced) && !isAbsent(command))
        this.changes.push([at, command | RECOVER], [at + 1, command]);
      else this.changes.push([at, command]);
    }
  }

  /** The connection has closed. */
  drop(): void {
    this.lastHeard = -Infinity;
    this.changes.length = 0;
    this.held = IDLE;
  }

  putOut(): void {
    this.isOut = true;
  }

  /** Call it once for each tick, in order. */
  take(tick: number): Command {
    while (this.changes[0]?.[0] <= tick) [, this.held] = this.changes.shift() as Change;
    this.isOut ||= this.held === OUT;
    const silence = tick - this.lastHeard;
    const isAway = silence >= SILENCE_TICKS || this.held === AWAY;
    this.awayTicks = isAway ? this.awayTicks + 1 : 0;
    this.isStalled = silence >= STALL_TICKS && !isAway && !this.isOut;
    return this.isOut ? OUT : isAway ? AWAY : this.held;
  }
}
