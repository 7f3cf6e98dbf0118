import type { Course } from '../sim/course.ts';
import { clamp } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import type { CarModel } from '../sim/world.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { dynamicsOf } from './dynamics/dynamics-of.ts';
import { SLOWEST_PACE } from './levels.ts';
import type { Line } from './line.ts';
import { racingLineOf } from './racing-line.ts';
import { speedLimitsOf } from './speed-limits.ts';

/** Units a second; a car gets through anything at this. */
const LEAST_SPEED = 10;

/**
 * The pace at which a rival would take as long over a lap, within the range of paces. Nothing is
 * driven. Undefined on a lap that is too long to have a racing line.
 */
export function paceForLap(
  course: Course,
  { vehicle, tuning }: CarModel,
  seconds: number,
  kind: 'standing' | 'flying',
): number | undefined {
  const racingLine = racingLineOf(course);
  if (!racingLine) return undefined;
  const { line, firstFlyingLeg } = racingLine;
  const times = timesAlong(line, dynamicsOf(vehicle, tuning));
  const atGate = (leg: number): number => (leg < 0 ? 0 : times[line.anchors[leg]]);
  const first = kind === 'flying' && !isStage(course.track) ? firstFlyingLeg : 0;
  const lap = atGate(first + course.track.checkpoints.length - 1) - atGate(first - 1);
  return clamp(lap / seconds, SLOWEST_PACE, 1);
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
