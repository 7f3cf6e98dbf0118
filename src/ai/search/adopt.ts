import { DT } from '../../sim/time.ts';
import type { Proposer } from './proposer.ts';
import { extend, gateAfter } from './refine.ts';
import type { Meter, Work } from './rig.ts';
import { GATES, Trace } from './trace.ts';
import { Variation } from './variation.ts';

/** The least ticks that are kept from each choice, and that are driven beyond them to judge it. */
const LEG = 150;
const FIRM = Object.assign(new Variation(), { stiffness: 5, speedHold: 0.12, lift: 4, poise: 0.3 });

/**
 * Drives along whichever of some guides does best, choosing afresh after every few gates, since no
 * one pace suits every corner. The guides have the same rows, and differ in their speeds.
 */
export function* adopt(guides: readonly Trace[], proposer: Proposer, meter: Meter): Work<Trace> {
  const { follower } = proposer.technique;
  const [path] = guides;
  const done = path.slice(0, 0);
  let [best, trial] = [new Trace(), new Trace()];
  follower.leniency = undefined;
  for (let from = 0; ; ) {
    const kept = gateAfter(path, from, LEG);
    const last = gateAfter(path, kept, LEG);
    best.cost = Infinity;
    for (const guide of guides) {
      const stretch = done.slice(done.ticks);
      extend(stretch, guide, from, last);
      for (const feedback of [FIRM, proposer.drawFeedback()]) {
        follower.follow(stretch, feedback, trial, Infinity);
        if (trial.cost < best.cost) [best, trial] = [trial, best];
      }
      if (meter.shouldPause()) yield;
    }
    const isFinal = last === path.ticks;
    let rows = isFinal ? best.ticks : 1;
    while (best.at(rows, GATES) < path.at(kept, GATES)) rows++;
    const cost = done.ticks * DT + best.cost;
    extend(done, best, 0, rows);
    if (isFinal) return Object.assign(done, { cost });
    from = kept;
  }
}
