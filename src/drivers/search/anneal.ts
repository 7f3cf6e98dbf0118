import { length, wrapAngle } from '../../sim/maths.ts';
import { type Generator, random } from '../../sim/random.ts';
import { Follower } from './follower.ts';
import type { Rig, Work } from './rig.ts';
import { GATE_X, GATE_Y, GATES, HEADING, Trace, VX, VY } from './trace.ts';
import { Variation } from './variation.ts';

export interface Schedule {
  ticks: number;
  /** Seconds: the most that a step may lose at first. It falls to nothing as the ticks run out. */
  heat: number;
}

/** Ways of steering back to a guide that are tried when the car or its start is not the guide's. */
const ADOPTION_TRIES = 8;
/** Seconds charged for ending a stretch this many units, units a second or radians off its guide. */
const SEAM_COST = 0.03;
const SEAM_DISTANCE = 6;
const SEAM_SPEED = 12;
const SEAM_ANGLE = 0.1;

/**
 * The fastest variation of a stretch of driving that simulated annealing finds. The guide may come
 * from another tuning or miss gates, and the result is clean only if that could be mended.
 */
export function* anneal(
  rig: Rig,
  guide: Trace,
  { ticks, heat }: Schedule,
  generator: Generator,
): Work<Trace> {
  const { meter } = rig;
  const end = meter.ticks + ticks;
  const follower = new Follower(rig);
  const variation = new Variation();
  const trial = new Trace();
  const current = new Trace();
  const isFinal = guide.at(guide.ticks, GATES) >= rig.gateCount;
  const drive = (along: Trace, tolerance: number): number => {
    if (!follower.follow(along, variation, trial, tolerance)) return Infinity;
    if (!isFinal) trial.cost += seamCost(trial, guide);
    return trial.cost;
  };

  for (let tries = 0; tries < ADOPTION_TRIES; tries++) {
    if (drive(guide, Infinity) < current.cost) current.paste(0, trial, 0);
    variation.drawFeedback(generator);
    if (meter.shouldPause()) yield;
  }
  const best = current.slice();
  let isFresh = true;
  variation.draw(generator, current.ticks);
  while (meter.ticks < end) {
    const left = (end - meter.ticks) / ticks;
    const roll = random(generator);
    const tolerance = heat * left * left * left * roll * roll;
    const gain = current.cost - drive(current, tolerance);
    if (gain > -tolerance) {
      const first = Math.max(variation.from, 0);
      current.paste(first, trial, first);
      if (isBetter(current, best)) best.paste(0, current, 0);
    }
    // What helped may help again, and the opposite of what hurt often helps.
    if (gain > 0 && variation.from < current.ticks - 1) {
      variation.scale(1.3);
      isFresh = false;
    } else if (isFresh && gain <= -tolerance && variation.push === 0 && !variation.smoothing) {
      variation.scale(-1);
      isFresh = false;
    } else {
      variation.draw(generator, current.ticks);
      isFresh = true;
    }
    if (meter.shouldPause()) yield;
  }
  return best;
}

/** Any clean drive is better than one that misses a gate. */
export function isBetter(trace: Trace, than: Trace): boolean {
  return trace.isClean === than.isClean ? trace.cost < than.cost : trace.isClean;
}

/** Keeps a stretch from gaining time at the expense of the one after it. */
function seamCost(trace: Trace, guide: Trace): number {
  const gap = (column: number): number =>
    trace.at(trace.ticks, column) - guide.at(guide.ticks, column);
  const place = length(gap(GATE_X), gap(GATE_Y)) / SEAM_DISTANCE;
  const velocity = length(gap(VX), gap(VY)) / SEAM_SPEED;
  const angle = wrapAngle(gap(HEADING)) / SEAM_ANGLE;
  return SEAM_COST * (place * place + velocity * velocity + angle * angle);
}
