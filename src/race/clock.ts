import { clamp, lerp } from '../sim/maths.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';

/** Seconds. A lone frame slower than this is a stall: playing all of it would make the car jump. */
const STALL = 0.3;
/** Seconds. A run of slow frames is a slow device, whose time counts in full up to this. */
const SLOWEST_FRAME = 1;
/** On a slow device, frames of up to so many times the usual are no stall either. */
const UNEVENNESS = 8;
/** The newest frame's share in the usual one. */
const MEAN_WEIGHT = 0.2;
/** Seconds that a stall counts for. */
const STALL_FRAME = 1 / 60;

/** The speeds that the game can run at, as shares of full speed. */
export const RATES: readonly number[] = [1, 0.5, 0.25, 0.1];

/** Turns frames of any length into whole ticks. */
export class Clock {
  /** The share of a tick that is left over, by which drawing runs ahead of the tick before last. */
  blend = 0;
  /** Whether the last frame was a stall. */
  hasStalled = false;
  private wasSlow = false;
  /** Seconds: a running mean of the frames that were played. */
  private usualFrame = STALL_FRAME;

  /** The number of ticks that are due after `seconds` of real time, at `rate` times full speed. */
  advance(seconds: number, rate = 1): number {
    const longest = this.wasSlow
      ? SLOWEST_FRAME
      : clamp(UNEVENNESS * this.usualFrame, STALL, SLOWEST_FRAME);
    this.hasStalled = seconds > longest;
    const counted = this.hasStalled ? STALL_FRAME : Math.max(0, seconds);
    this.usualFrame = lerp(this.usualFrame, counted, MEAN_WEIGHT);
    this.wasSlow = seconds > STALL / 2 && seconds <= SLOWEST_FRAME;
    const due = this.blend + counted * rate * TICKS_PER_SECOND;
    // The allowance keeps rounding from holding a tick over to the next frame.
    const ticks = Math.floor(due + 1e-6);
    this.blend = Math.max(0, due - ticks);
    return ticks;
  }
}
