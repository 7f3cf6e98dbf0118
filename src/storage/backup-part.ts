import type { Drive } from '../formats/drive.ts';
import type { Review } from '../race/review.ts';
import type { BestTable } from './best-table.ts';

/** Re-drives a drive, a little at a time, and refuses a false claim. */
export type Verify = (drive: Drive) => Promise<Review>;

/** A table of progress that goes into backups. An import keeps the better of each key. */
export interface BackupPart<T = unknown> {
  /** Of its list in the file. */
  name: string;
  /** Of its lines in the import report. */
  title: string;
  table: BestTable<T>;
  /** Its table keeps the latest and not the best, so an import must not offer a key that is there. */
  keepsOwn?: boolean;
  /**
   * The item as re-driving shows it to be. Throws an `InputError` with the reason to refuse it, or hands
   * one to `leaveOut` for a part that it does without.
   */
  check(item: T, verify: Verify, leaveOut: (field: string, error: unknown) => void): Promise<T>;
  /** Its line in the import report. */
  describe(item: T): string;
}
