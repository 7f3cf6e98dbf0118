/** The share of the travel that counts for nothing, so that a worn stick cannot start the clock. */
const DEAD_ZONE = 0.12;
/** Few sticks reach the very end of their range. */
const FULL_TRAVEL = 0.95;
/** Steps that a reading must stray before the level follows; over 0.5, so that noise changes nothing. */
const STRAY = 0.8;
/** A two-axis stick ignores the lesser axis up to this share of the greater, about 22°. */
const STRAIGHT = 0.4;

export const STICK_STEPS = 10;
export const PEDAL_STEPS = 5;

/** Turns a noisy reading into a few steady levels, which keeps recordings and links short. */
export class Quantiser {
  private step = 0;

  constructor(private readonly steps: number) {}

  /** Both the reading and the level run from −1 to 1. */
  level(reading: number): number {
    const travel = (Math.abs(reading) - DEAD_ZONE) / (FULL_TRAVEL - DEAD_ZONE);
    const exact = travel > 0 ? Math.sign(reading) * Math.min(travel, 1) * this.steps : 0;
    // Adding 0 turns −0 into 0.
    if (Math.abs(exact - this.step) > STRAY) this.step = Math.round(exact) + 0;
    return this.step / this.steps;
  }
}

/** One axis of a round stick, made to act like keys: straight when nearly so, and full on a diagonal. */
export function squared(axis: number, other: number): number {
  const greater = Math.max(Math.abs(axis), Math.abs(other));
  if (greater === 0) return 0;
  const share = Math.max(0, (Math.abs(axis) / greater - STRAIGHT) / (1 - STRAIGHT));
  return Math.sign(axis) * share * Math.sqrt(axis * axis + other * other);
}
