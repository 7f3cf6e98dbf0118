// All that the search knows about how one kind of car is driven.

import type { Command } from '../../sim/command.ts';
import type { Generator } from '../../sim/random.ts';
import type { Tuning } from '../../sim/tuning.ts';
import type { Follower } from './follower.ts';

import type { Work } from './rig.ts';
import type { Trace } from './trace.ts';
import type { Variation } from './variation.ts';

export interface Change {
  /** How often it is drawn, before anything is known of what pays. */
  odds: number;
  /** `size` is from −1 to 1. */
  apply(variation: Variation, size: number, generator: Generator): void;
}

export interface Technique {
  follower: Follower;
  /** What annealing tries. */
  changes: readonly Change[];
  /** Sets how a variation leads the car back to the path. */
  drawFeedback(variation: Variation, generator: Generator): void;
  /** The commands among which a beam search chooses, and about how many ticks it holds each. */
  moves: readonly Command[];
  holdTicks: number;
  /** Units a second squared from rest. */
  thrust: number;
  /** The share of the budgets that it needs. */
  thrift: number;
  /** A quicker way than annealing to improve a whole drive that passes every gate. */
  descend?(guide: Trace, ticks: number, generator: Generator): Work<Trace>;
  /** Guides to try in place of one that was driven with another tuning, if it will not do as it is. */
  adapt?(guide: Trace, tuning: Tuning): Trace[];
}
