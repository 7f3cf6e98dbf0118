// What the race engineer hands back. Apart from its search, so that a page can name it without loading that.

import type { Tuning } from '../../sim/tuning.ts';
import type { Answer } from './lap-task.ts';

export interface SetupChange {
  key: string;
  from: number;
  to: number;
  /** Seconds gained on top of the changes before it, so the gains add up to the whole. */
  gain: number;
  /** The stretch where it gains most, by the gates passed at each end: 0 is the start. */
  fromGate: number;
  toGate: number;
  /** All of that, in a sentence for players. */
  text: string;
}

export interface Advice {
  /** A whole legal setup. It is stock, but for the aids, if nothing gains more than the noise. */
  tuning: Tuning;
  /** Standing laps with it and with stock, found with equal effort. */
  best: Answer;
  stock: Answer;
  changes: SetupChange[];
  /** The outcome in a sentence. */
  summary: string;
}

export interface EngineerProgress {
  /** Of the work, 0 to 1. */
  share: number;
  /** What it is doing, such as "Trying wing". */
  doing: string;
}
