/** A pair of opposite keys, of which one or neither is down. */
export class Keys {
  value = 0;
  private since = -Infinity;

  constructor(private readonly shortestPress: number) {}

  isFree(tick: number): boolean {
    return tick - this.since >= this.shortestPress;
  }

  want(value: number, tick: number): void {
    if (value === this.value || !this.isFree(tick)) return;
    this.value = value;
    this.since = tick;
  }
}
