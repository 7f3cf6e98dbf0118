import type { Car } from '../car.ts';
import type { Point } from '../geometry.ts';

/** Radians a second for each unit of lever and of impulse. A free body would take about 0.018. */
const GIVE = 0.005;
/** Radians a second that one knock can add. */
const MOST_SPIN = 2.5;

/** Turns a car that has taken an impulse, in u/s, at a point `lever` from its centre. */
export function knock(car: Car, lever: Point, impulse: Point): void {
  const spin = GIVE * (lever.x * impulse.y - lever.y * impulse.x);
  car.yawRate += Math.min(Math.max(spin, -MOST_SPIN), MOST_SPIN);
}
