/** Pings that are remembered: 8 s of them in a race. */
const SAMPLES = 32;
/** Milliseconds past the median. A slower ping met a stall, which no lead could make up for. */
const STALL = 60;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

/**
 * Learns from pings when a message will reach the server, by the server's clock. That needs neither the
 * clocks to agree nor the way there to be as long as the way back, and it follows a clock that drifts.
 * All times are milliseconds.
 */
export class ServerClock {
  roundTrip = 0;
  /** From sending by this clock to arriving by the server's, on a slow trip. */
  offset: number | undefined;
  private samples: { offset: number; roundTrip: number }[] = [];

  note(sent: number, arrived: number, returned: number): void {
    const sample = { offset: arrived - sent, roundTrip: returned - sent };
    this.samples = [...this.samples.slice(1 - SAMPLES), sample];
    const offsets = this.samples.map(({ offset }) => offset);
    const usual = median(offsets);
    this.offset = Math.max(...offsets.filter((offset) => offset <= usual + STALL));
    this.roundTrip = median(this.samples.map(({ roundTrip }) => roundTrip));
  }

  /** A new connection may take another way, and the device's clock may have slept. */
  forget(): void {
    this.samples = [];
  }
}
