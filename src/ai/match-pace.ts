import type { Course } from '../sim/course.ts';
import { clamp } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import type { CarModel } from '../sim/world.ts';
import { dynamicsOf } from './dynamics/dynamics-of.ts';
import { SLOWEST_PACE } from './levels.ts';
import { racingLineOf } from './racing-line.ts';
import { timesAlong } from './speed-limits.ts';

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
  const dynamics = dynamicsOf(vehicle, tuning);
  const racingLine = racingLineOf(course, false, dynamics);
  if (!racingLine) return undefined;
  const { line, firstFlyingLeg } = racingLine;
  const times = timesAlong(line, dynamics);
  const atGate = (leg: number): number => (leg < 0 ? 0 : times[line.anchors[leg]]);
  const first = kind === 'flying' && !isStage(course.track) ? firstFlyingLeg : 0;
  const lap = atGate(first + course.track.checkpoints.length - 1) - atGate(first - 1);
  return clamp(lap / seconds, SLOWEST_PACE, 1);
}
