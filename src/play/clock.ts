import { TICKS_PER_SECOND } from '../sim/time.ts';

/** Seconds. A lone frame slower than this is a stall: playing all of it would make the car jump. */
const STALL = 0.3;
/** Seconds. A run of slow frames is a slow device, whose time counts in full up to this. */
const SLOWEST_FRAME = 1;
/** Seconds that a stall counts for. */
const STALL_FRAME = 1 / 60;

/** The speeds that the game can run at, as shares of full speed. */
export const RATES: readonly number[] = [1, 0.5, 0.25, 0.1];

/** Turns frames of any length into whole ticks. */
export class Clock {
  /** The share of a tick that is left over, by which drawing runs ahead of the tick before last. */
  blend = 0;
  private wasSlow = false;

  /** The number of ticks that are due after `seconds` of real time, at `rate` times full speed. */
  advance(seconds: number, rate = 1): number {
    const isStall = seconds > (this.wasSlow ? SLOWEST_FRAME : STALL);
    const counted = isStall ? STALL_FRAME : Math.max(0, seconds);
    this.wasSlow = seconds > STALL / 2 && seconds <= SLOWEST_FRAME;
    const due = this.blend + counted * rate * TICKS_PER_SECOND;
    // The allowance keeps rounding from holding a tick over to the next frame.
    const ticks = Math.floor(due + 1e-6);
    this.blend = Math.max(0, due - ticks);
    return ticks;
  }
}
