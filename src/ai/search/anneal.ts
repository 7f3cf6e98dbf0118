import { length, wrapAngle } from '../../sim/maths.ts';
import { random } from '../../sim/random.ts';
import type { Proposer } from './proposer.ts';
import type { Rig, Work } from './rig.ts';
import { GATE_X, GATE_Y, GATES, HEADING, PEDAL, Trace, VX, VY } from './trace.ts';
import { Variation } from './variation.ts';

export interface Cooling {
  /** Seconds: the most that a step may lose at first. It falls to nothing as the ticks run out. */
  temperature: number;
  /**
   * The fine for a missed gate in each equal part of the run; see `Follower.leniency`. A fast line
   * grazes its gates, so under a strict rule nearly every large change to it would be refused.
   */
  leniencies: readonly (number | undefined)[];
}

const STRICT = undefined;
/** For reshaping a drive, and for polishing one. */
export const BOLD: Cooling = {
  temperature: 0.005,
  leniencies: [0.0003, 0.0006, 0.0012, 0.0025, 0.005, 0.01, 0.02, STRICT, STRICT, STRICT],
};
export const CAREFUL: Cooling = { temperature: 0.0005, leniencies: [STRICT] };

export interface Schedule {
  ticks: number;
  cooling: Cooling;
}

/** Ways of steering back to a guide that are tried, since its car or its start may be another. */
const ADOPTION_TRIES = 8;
/** How a variation that gained is scaled for another try. */
const ENCORE = 1.3;
/** Seconds charged for ending a stretch this many units, units a second or radians off its guide. */
const SEAM_COST = 0.03;
const SEAM_DISTANCE = 6;
const SEAM_SPEED = 12;
const SEAM_ANGLE = 0.1;

const UNCHANGED = new Variation();

/**
 * The fastest variation of a stretch of driving that simulated annealing finds. The guide may come
 * from another tuning or miss gates, and the result is clean only if that could be mended.
 */
export function* anneal(
  rig: Rig,
  guide: Trace,
  { ticks, cooling }: Schedule,
  proposer: Proposer,
): Work<Trace> {
  const { meter } = rig;
  const end = meter.ticks + ticks;
  const { follower } = proposer.technique;
  follower.leniency = STRICT;
  const [trial, current, best] = [new Trace(), new Trace(), new Trace()];
  const isFinal = guide.at(guide.ticks, GATES) >= rig.gateCount;

  /** Takes the variation unless it loses more than `tolerance`. Returns the seconds that it gains. */
  const attempt = (along: Trace, variation: Variation, tolerance: number): number => {
    if (!follower.follow(along, variation, trial, tolerance)) return -Infinity;
    if (!isFinal) trial.cost += seamCost(trial, guide, rig);
    const gain = current.cost - trial.cost;
    const first = Math.max(variation.from, 0);
    if (gain > -tolerance && (along === current || gain > 0)) current.paste(first, trial, first);
    if (current.isClean && current.cost < best.cost) best.paste(0, current, 0);
    return gain;
  };

  for (let tries = 0; tries < ADOPTION_TRIES; tries++) {
    attempt(guide, proposer.drawFeedback(), Infinity);
    if (meter.shouldPause()) yield;
  }
  let variation = proposer.draw(current.ticks);
  let isFirstTry = true;
  while (meter.ticks < end) {
    const before = meter.ticks;
    const left = (end - before) / ticks;
    const leniency = cooling.leniencies[Math.floor((1 - left) * cooling.leniencies.length)];
    if (leniency !== follower.leniency) {
      follower.leniency = leniency;
      attempt(current, UNCHANGED, Infinity);
    }
    const roll = random(proposer.generator);
    const tolerance = cooling.temperature * left * left * left * roll * roll;
    const gain = variation.from < current.ticks ? attempt(current, variation, tolerance) : 0;
    proposer.learn(gain, meter.ticks - before);
    // What helped may help again, and the opposite of what hurt often helps.
    const isReversed: boolean = isFirstTry && gain <= -tolerance && variation.hasOpposite;
    isFirstTry = gain <= 0 && !isReversed;
    if (isFirstTry) variation = proposer.draw(current.ticks);
    else variation.scale(isReversed ? -1 : ENCORE);
    if (meter.shouldPause()) yield;
  }
  return best.cost < Infinity ? best : current;
}

/** Keeps a stretch from gaining time at the expense of the one after it. */
function seamCost(trace: Trace, guide: Trace, rig: Rig): number {
  const gap = (column: number): number =>
    trace.at(trace.ticks, column) - guide.at(guide.ticks, column);
  const place = length(gap(GATE_X), gap(GATE_Y)) / SEAM_DISTANCE;
  const [vx, vy] = [guide.at(guide.ticks, VX), guide.at(guide.ticks, VY)];
  // A two-axle car's follower sheds any extra speed when the guide next lifts.
  const isFree = rig.task.vehicle.chassis && guide.at(guide.ticks, PEDAL) === 1;
  const extra = isFree ? Math.max(0, gap(VX) * vx + gap(VY) * vy) / (vx * vx + vy * vy + 1) : 0;
  const velocity = length(gap(VX) - extra * vx, gap(VY) - extra * vy) / SEAM_SPEED;
  const angle = wrapAngle(gap(HEADING)) / SEAM_ANGLE;
  return SEAM_COST * (place * place + velocity * velocity + angle * angle);
}
