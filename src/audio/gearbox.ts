/** The share of a gear's top speed below which it is taken again; the gap stops it hunting. */
const CHANGE_DOWN = 0.8;

/** Picks a gear for the road speed. It exists only for the ear. */
export class Gearbox {
  gear = 0;

  /** `tops` are the speeds at which each gear is left for the next. The last is never left. */
  constructor(private readonly tops: readonly number[]) {}

  /** 1 for a change up, −1 for a change down, or 0. */
  select(speed: number): number {
    const { tops, gear: before } = this;
    while (this.gear < tops.length - 1 && speed > tops[this.gear]) this.gear++;
    while (this.gear > 0 && speed < CHANGE_DOWN * tops[this.gear - 1]) this.gear--;
    return Math.sign(this.gear - before);
  }
}
