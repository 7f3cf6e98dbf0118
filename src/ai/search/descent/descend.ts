import { clamp } from '../../../sim/maths.ts';
import { type Generator, random } from '../../../sim/random.ts';
import type { Rigging } from '../../../sim/two-axle/rigging.ts';
import type { Rig, Work } from '../rig.ts';
import type { Trace } from '../trace.ts';
import { clearancesAlong } from './clearance.ts';
import { cut, measure } from './pieces.ts';
import { plan, Step } from './plan.ts';
import { type Trial, tryPlan } from './trial.ts';

/** Units kept from edges at the end, and how many more at the start of a descent of many laps' ticks. */
const LEAST_GAP = 0.4;
const MORE_GAP = 1.5;
const MANY_LAPS = 400;
/** Plans that are tried on one measuring of the pieces. */
const TRIES = 3;
/** The least share of a plan that is tried, and what the share is multiplied by as plans work or fail. */
const LEAST_SHARE = 0.1;
const BOLDER = 1.5;
const SHYER = 0.5;
const LEAST_CAUTION = 0.005;
const MOST_CAUTION = 5;
const WARIER = 2.5;
const CALMER = 0.6;
/** The steps before and after one by which it is judged, and seconds of surprise that mean nothing. */
const JUDGED_BEFORE = 2;
const JUDGED_AFTER = 4;
const SLIGHT = 1e-4;

/**
 * Improves every part of a two-axle car's drive at once, by following the slope of its time
 * (iterative LQR). Annealing cannot: at the limit of grip, hardly any change pays on its own.
 * `start` must be a whole drive of this rig's that passes every gate.
 */
export function* descend(
  rig: Rig,
  rigging: Rigging,
  start: Trace,
  ticks: number,
  generator: Generator,
): Work<Trace> {
  const { meter } = rig;
  const end = meter.ticks + ticks;
  const moreGap = MORE_GAP * Math.min(1, ticks / start.ticks / MANY_LAPS);
  const leastPedal = rig.task.forbids?.brake ? 0 : -1;
  let [guide, best] = [start, start];
  /** By row, so that they outlast a cut. */
  let cautions = new Float64Array(guide.ticks + 1).fill(1);
  let share = 1;
  while (meter.ticks < end) {
    const left = (end - meter.ticks) / ticks;
    const terms = { gap: LEAST_GAP + moreGap * left * left, leastPedal };
    const pieces = cut(guide, random(generator), clearancesAlong(guide, rig, rigging));
    yield* measure(pieces, guide, rig);
    for (let tries = 0, isBetter = false; tries < TRIES && !isBetter; tries++) {
      const steps = pieces.map(
        (each) => new Step(each, cautions[(each.from + each.to) >> 1], terms),
      );
      plan(steps);
      const trial = tryPlan(rig, guide, steps, share);
      isBetter = trial.loss < 0;
      share = Math.min(1, share * (isBetter ? BOLDER : SHYER));
      if (share < LEAST_SHARE) share = 1;
      if (isBetter) guide = trial.trace;
      const rows = isBetter ? trial.rows : pieces.map(({ from }) => from);
      cautions = new Float64Array(guide.ticks + 1);
      for (const [index, row] of rows.entries()) {
        cautions.fill(revisedCaution(steps, index, trial), row, rows[index + 1]);
      }
      if (meter.shouldPause()) yield;
    }
    if (guide.cost < best.cost) best = guide;
  }
  return best;
}

/** More where the plan went wrong and just before, so that one hard corner does not hold up the lap. */
function revisedCaution(steps: readonly Step[], index: number, { surprises, loss }: Trial): number {
  let [surprise, promise] = [0, SLIGHT];
  const last = Math.min(index + JUDGED_AFTER, surprises.length - 1);
  for (let near = Math.max(0, index - JUDGED_BEFORE); near <= last; near++) {
    surprise += surprises[near];
    promise -= steps[near].expected(1);
  }
  let factor = loss < 0 ? CALMER : 1;
  if (surprise > 0.6 * promise) factor = surprise > 3 * promise ? WARIER * WARIER : WARIER;
  return clamp(steps[index].caution * factor, LEAST_CAUTION, MOST_CAUTION);
}
