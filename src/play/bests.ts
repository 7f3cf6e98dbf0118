import type { Drive } from '../formats/drive.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { hashOf } from '../sim/hash.ts';
import { changedKeys, stockTuning } from '../sim/tuning.ts';
import type { Setup } from '../sim/world.ts';
import type { LapKind } from './timing.ts';

export type BestKind = LapKind | 'score';

export const BEST_KINDS: readonly BestKind[] = ['standing', 'flying', 'score'];

/** A best lap or score, with the drive that set it. */
export interface Best {
  kind: BestKind;
  /** Seconds, or the mode's own unit for a score. */
  value: number;
  /** Which of the drive's laps it is, from 0. */
  lap: number;
  /** Seconds from the lap's start to each gate. */
  splits: number[];
  drive: Drive;
}

export function beats(best: Best, other: Best | undefined): boolean {
  return !other || (isTime(best) ? best.value < other.value : best.value > other.value);
}

export function isTime({ kind, drive }: Best): boolean {
  return kind !== 'score' || drive.setup.mode.score?.unit === 's';
}

export function scoreAsBest(value: number, drive: Drive): Best {
  return { kind: 'score', value, lap: 0, splits: [], drive };
}

/** Records belong to one mode, one track content and one tuning. */
export function boardKey({
  mode,
  track,
  tuning,
}: Pick<Setup, 'mode' | 'track' | 'tuning'>): string {
  // Only what differs from stock counts, so that a parameter added later leaves the key alone.
  const changed = changedKeys(stockTuning(mode.parameters), tuning).sort();
  const tuningHash = hashOf(changed.map((key) => [key, tuning[key]]));
  return `${mode.id}/${trackContentHash(track)}/${tuningHash}`;
}

/** The best of each kind so far. */
export class Board {
  private readonly bests: Partial<Record<BestKind, Best>> = {};

  of(kind: BestKind): Best | undefined {
    return this.bests[kind];
  }

  forget(kind: BestKind): void {
    delete this.bests[kind];
  }

  /** True if it is the new best. */
  offer(best: Best): boolean {
    const isBest = beats(best, this.bests[best.kind]);
    if (isBest) this.bests[best.kind] = best;
    return isBest;
  }
}

/** Where records last from one visit to the next. It reports its own failures. */
export interface RecordStore {
  load(key: string): Promise<Best[]>;
  save(best: Best): Promise<unknown>;
}

/** Every board that has been played on, filled from the store on first use. */
export class Records {
  private readonly boards = new Map<string, Board>();

  constructor(private readonly store: RecordStore) {}

  board(key: string): Board {
    const known = this.boards.get(key);
    if (known) return known;
    const board = new Board();
    this.boards.set(key, board);
    this.fill(key, board);
    return board;
  }

  offer(best: Best): void {
    if (this.board(boardKey(best.drive.setup)).offer(best)) this.store.save(best);
  }

  forget({ drive, kind }: Best): void {
    this.boards.get(boardKey(drive.setup))?.forget(kind);
  }

  /** Takes up what an import or another tab has stored since. */
  refresh(): void {
    for (const [key, board] of this.boards) this.fill(key, board);
  }

  private async fill(key: string, board: Board): Promise<void> {
    for (const best of await this.store.load(key)) board.offer(best);
  }
}
