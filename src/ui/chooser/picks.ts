import type { Selection } from '../../race/selection.ts';

/** What has been picked so far. Nothing starts until the player drives it. */
export interface Picks {
  selection: Selection;
  change(changes: Partial<Selection>): void;
}
