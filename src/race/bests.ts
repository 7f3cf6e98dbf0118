import type { Drive } from '../formats/drive.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { storageKeyOf } from '../games/modes.ts';
import { hashOf } from '../sim/hash.ts';
import { changedKeys, isLegal, stockTuning } from '../sim/tuning.ts';
import type { Scenario } from '../track/scenario.ts';
import type { LapKind } from './timing.ts';

export type BestKind = LapKind | 'score' | 'drift';

export const BEST_KINDS: readonly BestKind[] = ['standing', 'flying', 'score', 'drift'];

/** A best lap or score, with the drive that set it. */
export interface Best {
  kind: BestKind;
  /** Seconds, drift points, or the mode's own unit for a score. */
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
  return kind === 'score' ? drive.scenario.mode.score?.unit === 's' : kind !== 'drift';
}

export function scoreAsBest(value: number, drive: Drive): Best {
  return { kind: 'score', value, lap: 0, splits: [], drive };
}

export function driftAsBest(value: number, splits: number[], drive: Drive): Best {
  return { kind: 'drift', value, lap: 0, splits, drive };
}

/** Records belong to one vehicle, one track content, and one tuning or all the legal ones. */
export function boardKey({
  vehicle,
  track,
  tuning,
}: Pick<Scenario, 'vehicle' | 'track' | 'tuning'>): string {
  // Only what differs from stock counts, so that a parameter added later leaves the key alone.
  const { parameters } = vehicle;
  const changed = isLegal(parameters, tuning)
    ? []
    : changedKeys(stockTuning(parameters), tuning).sort();
  const tuningHash = hashOf(changed.map((key) => [key, tuning[key]]));
  return `${storageKeyOf(vehicle)}/${trackContentHash(track)}/${tuningHash}`;
}

export function recordKey({ drive, kind }: Best): string {
  return `${boardKey(drive.scenario)}/${kind}`;
}

/** The best of each kind so far. */
export class Board {
  private readonly bests: Partial<Record<BestKind, Best>> = {};

  of(kind: BestKind): Best | undefined {
    return this.bests[kind];
  }

  /** Holds the best of these and no others. One that is no different stays the same object. */
  replace(bests: readonly Best[]): void {
    const latest = new Board();
    for (const best of bests) latest.offer(best);
    for (const kind of BEST_KINDS) {
      if (latest.of(kind)?.value !== this.of(kind)?.value) this.bests[kind] = latest.of(kind);
    }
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
  /** With any that have been saved and are not stored yet. */
  load(board: string): Promise<Best[]>;
  save(best: Best): Promise<unknown>;
  /** Calls back with the boards that have changed, here or in another tab; with none, any may have. */
  follow?(listener: (boards?: string[]) => void): void;
}

/** Every board that has been played on, kept as the store has it. */
export class Records {
  private readonly boards = new Map<string, Board>();
  /** The latest reading of each board, which an earlier and slower one must not overwrite. */
  private readonly readings = new Map<string, Promise<Best[]>>();

  constructor(private readonly store: RecordStore) {
    store.follow?.((keys = [...this.boards.keys()]) => {
      for (const key of keys) if (this.boards.has(key)) this.read(key);
    });
  }

  board(key: string): Board {
    if (!this.boards.has(key)) {
      this.boards.set(key, new Board());
      this.read(key);
    }
    return this.boards.get(key) as Board;
  }

  offer(best: Best): void {
    const key = boardKey(best.drive.scenario);
    if (!this.board(key).offer(best)) return;
    // A reading that is under way does not know of it, and the store calls for another.
    this.readings.delete(key);
    this.store.save(best);
  }

  private async read(key: string): Promise<void> {
    const reading = this.store.load(key);
    this.readings.set(key, reading);
    const bests = await reading;
    if (this.readings.get(key) !== reading) return;
    this.readings.delete(key);
    this.board(key).replace(bests);
  }
}
