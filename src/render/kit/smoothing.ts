/** The share of a gap that closes in `seconds` at `rate` (1/s). It never overshoots. */
export function closingShare(rate: number, seconds: number): number {
  return 1 - Math.exp(-rate * seconds);
}
