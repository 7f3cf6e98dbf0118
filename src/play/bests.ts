import type { LapKind } from './timing.ts';

export interface BestLap {
  time: number;
  /** Seconds from the lap's start to each gate; the last is the lap time. */
  splits: number[];
  ranked: boolean;
}

/** The best standing and flying laps for one mode, track and tuning. */
export class Bests {
  private readonly ranked: Partial<Record<LapKind, BestLap>> = {};
  /** Shown until the next restart, so that a tuner who never stops still has a time to beat. */
  private unranked: Partial<Record<LapKind, BestLap>> = {};

  of(kind: LapKind): BestLap | undefined {
    const ranked = this.ranked[kind];
    const unranked = this.unranked[kind];
    return unranked && (!ranked || unranked.time < ranked.time) ? unranked : ranked;
  }

  offer(kind: LapKind, lap: BestLap): void {
    const table = lap.ranked ? this.ranked : this.unranked;
    if (lap.time < (table[kind]?.time ?? Infinity)) table[kind] = lap;
  }

  forgetUnranked(): void {
    this.unranked = {};
  }
}
