import type { ReadonlySignal } from '@preact/signals-core';
import type { Tuning } from '../sim/tuning.ts';
import type { MedalTargets } from './medals.ts';
import type { NamedGhost } from './named-ghost.ts';
import type { Selection } from './selection.ts';
import type { Session } from './session.ts';
import type { RaceSpec } from './spec.ts';

/**
 * A race under set rules: a career event, the daily track, a challenge or a room's. A restart keeps to
 * it, and any choice of the player's own leaves it.
 */
export interface Fixture {
  /** Unlike any other's, such as `daily/2027-01-01`. */
  id: string;
  title: string;
  /** One line on what to do. */
  brief: string;
  /** The query that opens it again. */
  address: Record<string, string>;
  selection: Pick<Selection, 'mode' | 'vehicle' | 'track' | 'play'> & Partial<Selection>;
  /** The one setup that is allowed. Without one, any legal setup is. */
  tuning?: Tuning;
  /** Where any legal setup is allowed, what is changed in the player's own to begin with. */
  startsWith?: Tuning;
  /** It is about the setup, so the tuning panel stays open. */
  showsPanel?: boolean;
  laps?: number;
  seed?: number;
  /** For a play that has medals, in place of those that the player models would set. */
  targets?: MedalTargets;
  /** Raced as well as the player's own record. */
  ghosts?: ReadonlySignal<readonly NamedGhost[]>;
  /** Changes each race that the selection makes. */
  shape?(spec: RaceSpec): RaceSpec;
  /** In place of the race that the selection makes. It has no ghost, record or restart. */
  session?: Session;
  /** Asked before anything with another id takes its place. It calls `leave` if the player agrees. */
  askToLeave?(leave: () => void): void;
}
