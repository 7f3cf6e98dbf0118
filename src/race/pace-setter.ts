import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { PACES, paceOf } from '../ai/levels.ts';
import type { Board } from './bests.ts';
import { RECENT_LAPS, type RecentLap } from './recent-laps.ts';
import type { Selection } from './selection.ts';

/** The pace at which the computer drives: its level's, or one matched to the player's recent laps. */
export class PaceSetter {
  readonly pace = computed(() => {
    const { level, isMatched } = this.selection.value;
    return isMatched ? this.matched.value : paceOf(level);
  });
  private readonly matched = signal(PACES.easy);
  private matchMe: typeof import('./match-me.ts') | undefined;

  /** `recentLaps` has the oldest first. */
  constructor(
    private readonly selection: ReadonlySignal<Selection>,
    private readonly board: ReadonlySignal<Board>,
    private readonly recentLaps: Signal<RecentLap[]>,
  ) {}

  /** Matching needs the drivers' code, so it is fetched with them. */
  async fetch(): Promise<void> {
    this.matchMe = await import('./match-me.ts');
  }

  noteLap(lap: RecentLap | undefined, hasRivals: boolean): void {
    if (!lap) return;
    // Rivals have the racing line that a pace needs; alone, making it would hold up the drive.
    if (hasRivals) lap.pace = this.matchMe?.paceOfLap(lap, this.selection.value.track);
    this.recentLaps.value = [...this.recentLaps.value, lap].slice(-RECENT_LAPS);
  }

  /** Works a matched pace out afresh, and returns the pace. */
  settle(): number {
    const selection = this.selection.value;
    if (selection.isMatched && this.matchMe)
      this.matched.value = this.matchMe.matchedPace(
        selection,
        this.recentLaps.value,
        this.board.value,
      );
    return this.pace.value;
  }
}
