import { axisOf } from '../sim/geometry.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { STEP } from './elastic.ts';
import type { Line } from './line.ts';

/** Units a second squared: with no brakes and no drag, a car still slows by sliding. */
export const LEAST_SLOWING = 5;
/** Units a second. */
export const TOP_SPEED = 2000;
/** Units a second; a car gets through anything at this. */
export const LEAST_SPEED = 10;
/** Units a second at which a car can hit a mere point; and more for a gate's width squared. */
const THREADING_SPEED = 45;
const THREADING_GAIN = 12;

/** Seconds, and points at most, to each side over which a moving car rounds off the line's bends. */
const SMOOTHING = 0.2;
const MOST_SMOOTHING = 6;

const cache = new WeakMap<Dynamics, WeakMap<Line, { end: number; limits: Float64Array }>>();

/** For each point, the speed from which a car can still take every bend up to `end`. */
export function speedLimitsOf(line: Line, dynamics: Dynamics, end = line.last): Float64Array {
  const known = cache.get(dynamics) ?? new WeakMap();
  const cached = known.get(line);
  if (cached?.end === end) return cached.limits;
  const limits = new Float64Array(line.last + 1).fill(TOP_SPEED);
  line.anchors.forEach((i, leg) => {
    const { w, h } = line.gates[leg];
    const { x, y } = axisOf(line.gates[leg]);
    const [dx, dy] = [line.alongX[i], line.alongY[i]];
    const width = Math.abs(dy * x - dx * y) * w + Math.abs(dx * x + dy * y) * h;
    if (i <= end) limits[i] = Math.min(TOP_SPEED, THREADING_SPEED + THREADING_GAIN * width * width);
  });
  let speed = TOP_SPEED;
  for (let i = end; i >= 0; i--) {
    const surface = line.surfaces[i];
    const bend = bendAround(
      line,
      i,
      Math.min(MOST_SMOOTHING, Math.round((SMOOTHING * speed) / STEP)),
    );
    const slowing = Math.max(LEAST_SLOWING, dynamics.slowing(speed, bend, surface));
    const span = line.travelled[Math.min(i + 1, line.last)] - line.travelled[i];
    const byBraking = Math.sqrt(speed * speed + 2 * slowing * span);
    speed = Math.min(limits[i], byBraking, dynamics.cornerSpeed(bend, surface));
    limits[i] = speed;
  }
  cache.set(dynamics, known.set(line, { end, limits }));
  return limits;
}

function bendAround(line: Line, point: number, most: number): number {
  const { curvature, last, surfaces, isAlongRoad } = line;
  const isIce = (i: number): boolean => surfaces[i]?.kind === 'ice';
  // A bend beside the ice is taken with the grip that is there, and must not set the speed on it.
  // Only a road's line is smooth enough to be judged by so few points.
  let reach = isAlongRoad && isIce(point) ? 0 : most;
  while (reach < most && isIce(point - reach - 1) && isIce(point + reach + 1)) reach++;
  let sum = 0;
  for (let i = Math.max(0, point - reach); i <= Math.min(last, point + reach); i++)
    sum += curvature[i];
  return Math.abs(sum) / (2 * reach + 1) + 1e-9;
}

/** Seconds from rest to each point, for a car that gathers speed up to the limits. */
export function timesAlong(line: Line, dynamics: Dynamics): Float64Array {
  const limits = speedLimitsOf(line, dynamics);
  const times = new Float64Array(limits.length);
  let speed = 0;
  for (let i = 0; i < line.last; i++) {
    const span = line.travelled[i + 1] - line.travelled[i];
    const gain = dynamics.gathering(speed, Math.abs(line.curvature[i]), line.surfaces[i]);
    const reached = Math.sqrt(Math.max(LEAST_SPEED * LEAST_SPEED, speed * speed + 2 * gain * span));
    const next = Math.min(reached, limits[i + 1]);
    times[i + 1] = times[i] + (2 * span) / (speed + next);
    speed = next;
  }
  return times;
}
