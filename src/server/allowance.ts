import type { Rate } from './limits.ts';

/** A token bucket. Times are milliseconds. */
export class Allowance {
  private spent = 0;
  private at = 0;

  constructor(private readonly rate: Rate) {}

  has(now: number, amount = 1): boolean {
    return this.spentBy(now) + amount <= this.rate.burst;
  }

  /** False, and nothing is taken, if there is not so much left. */
  take(now: number, amount = 1): boolean {
    if (!this.has(now, amount)) return false;
    this.spent = this.spentBy(now) + amount;
    this.at = now;
    return true;
  }

  isWhole(now: number): boolean {
    return this.spentBy(now) === 0;
  }

  private spentBy(now: number): number {
    return this.spent && Math.max(0, this.spent - ((now - this.at) * this.rate.perSecond) / 1000);
  }
}
