import { PRESSED } from './gamepad.ts';

/** Readings nearer than this to 0 are at the centre, and nearer than this to ±1 at an end. */
export const MARGIN = 0.2;
/** Readings closer than this to one another are the same, but for noise. */
const NOISE = 0.02;
/** Still readings that show a stick to be back at rest: at the true centre, and just off it. */
const SETTLED_READINGS = { centred: 10, worn: 120 };

/**
 * An axis that read exactly 0 and then leapt. A stick that is flicked does that, and so does a pedal
 * that says nothing until it is touched, and then starts from the end at which it rests.
 */
export class SilentAxis {
  /** 1 or −1: where it first appeared. */
  private readonly side: number;
  /** How far it has been towards that side, and how far back from there since. */
  private reach = 0;
  private retreat = 0;
  private stillAt = Number.NaN;
  private stillReadings = 0;

  constructor(
    private readonly index: number,
    first: number,
  ) {
    this.side = Math.sign(first);
  }

  /** The input's name, once its moves show which kind it is. */
  identify(reading: number): string | undefined {
    const along = reading * this.side;
    this.reach = Math.max(this.reach, along);
    this.retreat = Math.max(this.retreat, this.reach - along);
    const isReleased = this.retreat > PRESSED && along > 1 - MARGIN;
    if (along < -PRESSED || isReleased) return `t${this.index}${this.side > 0 ? '-' : '+'}`;
    if (!this.hasSettled(reading) || this.reach < PRESSED) return undefined;
    return `a${this.index}${this.side > 0 ? '+' : '-'}`;
  }

  /** A pedal passes the centre too, perhaps slowly. */
  private hasSettled(reading: number): boolean {
    if (Math.abs(reading) < MARGIN && Math.abs(reading - this.stillAt) < NOISE) {
      this.stillReadings++;
    } else {
      this.stillAt = reading;
      this.stillReadings = 1;
    }
    return this.stillReadings >= SETTLED_READINGS[Math.abs(reading) < NOISE ? 'centred' : 'worn'];
  }
}
