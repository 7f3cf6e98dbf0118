import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { behindPole } from '../track/starting-grid.ts';
import { LEG, progressOf } from './progress.ts';
import type { Trail } from './trail.ts';

export interface Standing {
  car: number;
  /** From 1. Cars that finish in the same instant share one. */
  place: number;
  finishTime?: number;
  /** Seconds since the leader was where this car is, or between their finishes. None on the grid. */
  gap?: number;
  lapsBehind: number;
  isRetired: boolean;
  /** Of an elimination race. */
  isOut?: boolean;
}

interface Progress {
  /** How many cars were left when it went out; 0 if it has not. */
  outOf: number;
  isRetired: boolean;
  car: number;
  /** Infinity until it finishes. */
  finishTime: number;
  progress: number;
}

/**
 * Best first. Gaps need the cars' trails, which may run ahead of the state, as they do in a replay.
 * `out` has the cars that an elimination race has lost, in the order in which they went.
 */
export function standingsOf(
  world: World,
  trails: readonly Trail[] = [],
  retired?: ReadonlySet<number>,
  out: readonly number[] = [],
): Standing[] {
  const { state, course } = world;
  const order = state.cars
    .map((_, car) => progressOfCar(world, car, retired?.has(car) ?? false, out.indexOf(car)))
    .sort(byProgress);
  const [leader] = order;
  const lap = LEG * Math.max(1, course.track.checkpoints.length);
  const now = state.tick * DT;
  const trail = state.tick > 0 ? trails[leader.car] : undefined;
  const leaderTime = Math.min(now, leader.finishTime);
  return order.map(({ car, finishTime, progress, isRetired, outOf }, index) => {
    const finished = finishTime < Infinity;
    const time = finished ? finishTime : now;
    return {
      car,
      isRetired,
      ...(outOf > 0 && { isOut: true }),
      place: 1 + (finished ? order.findIndex((each) => each.finishTime === finishTime) : index),
      finishTime: finished ? finishTime : undefined,
      gap: trail && time - trail.lastTimeAt(progress, leaderTime, leader.progress),
      lapsBehind: Math.floor((leader.progress - progress) / lap),
    };
  });
}

function progressOfCar(world: World, car: number, isRetired: boolean, wentOut: number): Progress {
  const { cars } = world.state;
  const { x, y } = cars[car];
  const outOf = wentOut < 0 ? 0 : cars.length - wentOut;
  const finishTime = (!isRetired && outOf === 0 && cars[car].finishTime) || Infinity;
  const isOnGrid = world.state.tick === 0;
  const progress = isOnGrid ? -behindPole(world.course, x, y) : progressOf(world, car);
  return { car, isRetired, outOf, finishTime, progress };
}

/** Infinity minus Infinity is NaN, which falls through like a tie. */
function byProgress(a: Progress, b: Progress): number {
  return (
    a.outOf - b.outOf ||
    Number(a.isRetired) - Number(b.isRetired) ||
    a.finishTime - b.finishTime ||
    b.progress - a.progress ||
    a.car - b.car
  );
}
