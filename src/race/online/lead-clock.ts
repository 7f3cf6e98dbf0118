import { clamp } from '../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';

/** The share by which the race may run fast or slow to meet its target, and the gap closed in a second. */
const MOST_SLEW = 0.08;
const GAIN = 3;
/** Ticks from its target at which it jumps forward, or stands still. */
const FAR = 30;
/** Ticks. Longer frames are stalls, which are not planned for. */
const SLOWEST_FRAME = 36;
/** Ticks by which a slow frame is forgotten in a second. */
const FORGETTING = 3;
/** Ticks: for a command's wait to be sent, and a little luck. */
const SPARE = 2;

/** Keeps a browser's race just far enough ahead that its commands reach the server before their tick. */
export class LeadClock {
  /** Ticks since the start, with the share of the next; below 0 in the countdown. */
  position = -Infinity;
  private slowestFrame = 2;

  /** Ticks by which it leads. A frame's first tick was due as that frame began, and must be in time too. */
  get margin(): number {
    return this.slowestFrame + SPARE;
  }

  /** `arrival` is the server's tick at which something sent now would reach it. */
  advance(seconds: number, arrival: number): void {
    const elapsed = seconds * TICKS_PER_SECOND;
    const frame = elapsed > SLOWEST_FRAME ? 0 : elapsed;
    this.slowestFrame = Math.max(frame, this.slowestFrame - FORGETTING * seconds);
    const target = arrival + this.margin;
    const behind = target - (this.position + elapsed);
    const slew = MOST_SLEW * elapsed;
    if (behind > FAR || target < -FAR) this.position = target;
    else if (behind > -FAR) this.position += elapsed + clamp(behind * GAIN * seconds, -slew, slew);
  }
}
