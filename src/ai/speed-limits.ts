import { axisOf } from '../sim/geometry.ts';
import type { Handling } from '../sim/handling.ts';
import { SURFACES } from '../sim/track.ts';
import type { Line } from './line.ts';

/** The share of full lock that a bend may need; the rest is for corrections. */
const LOCK_SHARE = 0.95;
/** The sine of the slip angle at the limit. */
const LIMIT_SINE = 0.8;

/** The shares of the engine that turn the car, and of the brakes that slow it. */
const THRUST_SHARE = 0.9;
const BRAKE_SHARE = 0.7;
/** Units a second squared: with no brakes and no drag, a car still slows by sliding. */
const LEAST_SLOWING = 5;
/** Units a second. */
const TOP_SPEED = 2000;
/** Units a second at which a car can hit a mere point; and more for a gate's width squared. */
const THREADING_SPEED = 45;
const THREADING_GAIN = 12;

const cache = new WeakMap<Line, { tuning: Handling; end: number; limits: Float64Array }>();

/** For each point, the speed from which a car can still take every bend up to `end`. */
export function speedLimitsOf(line: Line, tuning: Handling, end: number): Float64Array {
  const cached = cache.get(line);
  if (cached?.tuning === tuning && cached.end === end) return cached.limits;
  const limits = new Float64Array(line.last + 1).fill(TOP_SPEED);
  const { engine, steerRate } = tuning;
  const grip = Math.max(tuning.gripFloor, 1 - LIMIT_SINE * tuning.slipFalloff, 0.1);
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
    const pull = grip * tuning.gripRate * (surface ? SURFACES[surface.kind].grip : 1);
    const drag = tuning.drag * (surface ? SURFACES[surface.kind].drag : 1);
    const bend = Math.abs(line.curvature[i]) + 1e-9;
    // The tyres and the engine together must supply speed² × bend.
    const tyres = pull * LIMIT_SINE * Math.sqrt(1 - LIMIT_SINE * LIMIT_SINE);
    const thrust = usableThrust(tuning, pull + drag) * THRUST_SHARE;
    const byGrip = (tyres + Math.sqrt(tyres * tyres + 4 * bend * thrust)) / (2 * bend);
    const sine = Math.min(LIMIT_SINE, (speed * bend) / pull);
    const brakes = BRAKE_SHARE * tuning.brakeRatio * engine * (1 - sine);
    const slowing = Math.max(LEAST_SLOWING, brakes + (drag + pull * sine * sine) * speed);
    const span = line.travelled[Math.min(i + 1, line.last)] - line.travelled[i];
    const byBraking = Math.sqrt(speed * speed + 2 * slowing * span);
    speed = Math.min(limits[i], byBraking, byGrip, (LOCK_SHARE * steerRate) / bend);
    limits[i] = speed;
  }
  cache.set(line, { tuning, end, limits });
  return limits;
}

/** Thrust beyond what the tyres and the air take away (`losses`, per second) only adds speed. */
export function usableThrust({ engine }: Handling, losses: number): number {
  return Math.min(engine, 60 * losses);
}

/** Units a second: the mean of a line's limits over time, for a car that had no need to gather speed. */
export function meanSpeedOn(line: Line, tuning: Handling): number {
  const limits = speedLimitsOf(line, tuning, line.last);
  const seconds = limits.reduce((sum, limit, i) => {
    const surface = line.surfaces[i];
    const drag = tuning.drag * (surface ? SURFACES[surface.kind].drag : 1);
    return sum + 1 / Math.min(limit, (0.9 * tuning.engine) / drag);
  }, 0);
  return limits.length / seconds;
}

/** Units a second that a tuning reaches on an ordinary straight. */
export function cruisingSpeed({ engine, drag }: Handling): number {
  return Math.min(Math.sqrt(350 * engine), (0.9 * engine) / drag);
}
