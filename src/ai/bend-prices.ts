// What each bend of a line costs a car in lap time, so that the line can be eased where that pays.

import { clamp } from '../sim/maths.ts';
import type { Surface } from '../sim/track.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { LEAST_SLOWING, LEAST_SPEED, TOP_SPEED } from './speed-limits.ts';

/** The share by which a bend, or a speed squared, is nudged to see what comes of it. */
const NUDGE = 0.04;
/** Radians a unit that are added to every bend, so that a straight can be nudged too. */
const LEAST_BEND = 1e-4;

export interface BendPrices {
  /** Units a second at each point, from a standing start. */
  speed: Float64Array;
  /** The seconds lost for more bend at each point, divided by the radians turned there. */
  price: Float64Array;
}

/** A speed squared at one end of the span after a point, from the speed at its other end and its bend. */
type Reach = (speed: number, bend: number, point: number) => number;

/**
 * Times the line as `timesAlong` does, then goes back through that working. Speed at a point is
 * worth time there, and wherever it is carried to or braked for. `curvature` is signed.
 */
export function priceBends(
  span: Float64Array,
  curvature: Float64Array,
  surfaces: readonly (Surface | undefined)[],
  dynamics: Dynamics,
): BendPrices {
  const last = span.length - 1;
  const bends = curvature.map((each) => Math.abs(each) + LEAST_BEND);
  const byGathering: Reach = (speed, bend, i) => {
    const gain = dynamics.gathering(speed, bend, surfaces[i]);
    return Math.max(LEAST_SPEED * LEAST_SPEED, speed * speed + 2 * gain * span[i]);
  };
  const bySlowing: Reach = (speed, bend, i) => {
    const loss = Math.max(LEAST_SLOWING, dynamics.slowing(speed, bend, surfaces[i]));
    const most = Math.min(TOP_SPEED, dynamics.cornerSpeed(bend, surfaces[i]));
    return Math.min(most * most, speed * speed + 2 * loss * span[i]);
  };
  const limit = new Float64Array(last + 1).fill(TOP_SPEED);
  for (let i = last - 1; i >= 0; i--) limit[i] = Math.sqrt(bySlowing(limit[i + 1], bends[i], i));
  const speed = new Float64Array(last + 1).fill(LEAST_SPEED);
  for (let i = 0; i < last; i++)
    speed[i + 1] = Math.min(limit[i + 1], Math.sqrt(byGathering(speed[i], bends[i], i)));

  const price = new Float64Array(last + 1);
  /** Charges a bend for the speed that it takes from `to`. Returns what is left to charge to `from`. */
  const charge = (reach: Reach, i: number, from: number, to: number, worth: number): number => {
    const bend = bends[i];
    const byBend = (reach(from, bend * (1 - NUDGE), i) - to * to) / (NUDGE * bend);
    price[i] += (worth * Math.max(0, byBend)) / (bend * span[i]);
    const bySpeed = (to * to - reach(from * (1 - NUDGE / 2), bend, i)) / (NUDGE * from * from);
    return worth * clamp(bySpeed, 0, 1);
  };
  // Seconds gained for more of the speed squared at each point, and for more of its limit squared.
  const speedWorth = speed.map((each, i) => span[i] / (2 * each * each * each));
  const limitWorth = new Float64Array(last + 1);
  for (let i = last; i > 0; i--) {
    if (speed[i] === limit[i]) limitWorth[i] = speedWorth[i];
    else speedWorth[i - 1] += charge(byGathering, i - 1, speed[i - 1], speed[i], speedWorth[i]);
  }
  for (let i = 0; i < last; i++) {
    if (limitWorth[i] > 0)
      limitWorth[i + 1] += charge(bySlowing, i, limit[i + 1], limit[i], limitWorth[i]);
  }
  return { speed, price };
}
