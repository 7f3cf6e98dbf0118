import type { Answer } from './lap-task.ts';

export interface Verdict {
  /** Seconds: the tuned lap less the base lap. */
  delta: number;
  /** Seconds of `delta` that the search itself could account for. */
  noise: number;
  isMeasurable: boolean;
  /** The index of the gate that ends the leg where most of `delta` was gained or lost. */
  gate: number;
}

/** Shares of the lap: how far apart finished searches of one tuning end, and rough ones at worst. */
const LEAST_NOISE = 0.001;
const MOST_NOISE = 0.05;

/** `doubt` is the seconds by which the last round showed either search to be unsettled. */
export function verdictOf(base: Answer, tuned: Answer, doubt: number): Verdict {
  const delta = tuned.time - base.time;
  const lap = Math.max(base.time, tuned.time);
  const noise = Math.min(LEAST_NOISE * lap + doubt, MOST_NOISE * lap);
  const behind = base.splits.map((split, gate) => tuned.splits[gate] - split);
  const shares = behind.map((gap, gate) => (gap - (behind[gate - 1] ?? 0)) * Math.sign(delta));
  const gate = shares.indexOf(Math.max(...shares));
  return { delta, noise, isMeasurable: Math.abs(delta) > noise, gate };
}
