import { TAU } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import { anneal, type Schedule } from './anneal.ts';
import type { Proposer } from './proposer.ts';
import type { Rig, Work } from './rig.ts';
import { COLUMNS, GATES, type Trace, TURNED } from './trace.ts';

/** Ticks. A longer drive is annealed in overlapping stretches, so the work grows only in step. */
export const STRETCH = 700;
const LONGEST_WHOLE = 1.5 * STRETCH;

/** Anneals a drive from row `from` to its finish. The rows before that must be the rig's own. */
export function* refine(
  rig: Rig,
  guide: Trace,
  { ticks, cooling }: Schedule,
  proposer: Proposer,
  from = 0,
): Work<Trace> {
  const end = rig.meter.ticks + ticks;
  const done = guide.slice(0, from);
  let ahead = guide.slice(from, from);
  let taken = from;
  for (;;) {
    const left = ahead.ticks + guide.ticks - taken;
    const last =
      left <= LONGEST_WHOLE ? guide.ticks : gateAfter(guide, taken, STRETCH - ahead.ticks);
    extend(ahead, guide, taken, last);
    taken = last;
    const isFinal = last === guide.ticks;
    const budget = Math.max(0, end - rig.meter.ticks);
    const share = isFinal ? 1 : Math.min(0.6, ahead.ticks / 2 / (left - ahead.ticks / 2));
    const stretch = yield* anneal(rig, ahead, { ticks: budget * share, cooling }, proposer);
    const start = done.ticks;
    const kept = isFinal ? stretch.ticks : Math.floor(stretch.ticks / 2);
    extend(done, stretch, 0, kept);
    done.cost = start * DT + stretch.cost;
    if (isFinal) return done;
    if (!done.isClean) return Object.assign(guide.slice(), { cost: Infinity });
    ahead = stretch.slice(kept);
  }
}

/** The first row at least `ticks` after `taken` that passes a gate. */
export function gateAfter(guide: Trace, taken: number, ticks: number): number {
  let row = Math.min(taken + Math.max(1, ticks), guide.ticks);
  while (row < guide.ticks && guide.at(row, GATES) === guide.at(row - 1, GATES)) row++;
  return row;
}

/** Adds the source's rows after `first`, up to `last`, keeping count of whole turns. */
export function extend(trace: Trace, source: Trace, first: number, last: number): void {
  const seam = trace.ticks;
  const turns = Math.round((trace.at(seam, TURNED) - source.at(first, TURNED)) / TAU);
  trace.paste(seam + 1, source, first + 1, last);
  for (let row = seam + 1; row <= trace.ticks; row++) {
    trace.rows[row * COLUMNS + TURNED] += turns * TAU;
  }
}
