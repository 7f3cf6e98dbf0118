// Apart from the sweep, so that a page can list its values without loading the search.

import { lerp } from '../../sim/maths.ts';

/** Evenly spaced, both ends included, and without the stray last digits of binary fractions. */
export function sweepValues(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => {
    if (step === 0) return from;
    return step === steps - 1 ? to : Number(lerp(from, to, step / (steps - 1)).toPrecision(12));
  });
}
