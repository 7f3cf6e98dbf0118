import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { behindPole } from '../track/starting-grid.ts';
import { LEG, progressOf } from './progress.ts';
import type { Trail } from './trail.ts';

export interface Standing {
  car: number;
  /** From 1. */
  place: number;
  finishTime: number | undefined;
  /** Seconds since the leader was where this car is, or between their finishes. None on the grid. */
  gap: number | undefined;
  lapsBehind: number;
}

interface Runner {
  car: number;
  /** Infinity until it finishes. */
  finishTime: number;
  progress: number;
}

/** Best first. Gaps need the cars' trails, which may run ahead of the state, as they do in a replay. */
export function standingsOf(world: World, trails: readonly Trail[] = []): Standing[] {
  const { state, course } = world;
  const order = state.cars.map((_, car) => runnerOf(world, car)).sort(byProgress);
  const [leader] = order;
  const now = state.tick * DT;
  const trail = state.tick > 0 ? trails[leader.car] : undefined;
  const leaderTime = Math.min(now, leader.finishTime);
  return order.map(({ car, finishTime, progress }, index) => {
    const finished = finishTime < Infinity;
    const time = finished ? finishTime : now;
    return {
      car,
      place: index + 1,
      finishTime: finished ? finishTime : undefined,
      gap: trail && time - trail.lastTimeAt(progress, leaderTime, leader.progress),
      lapsBehind: Math.floor(
        (leader.progress - progress) / (LEG * course.track.checkpoints.length),
      ),
    };
  });
}

function runnerOf(world: World, car: number): Runner {
  const { x, y, finishTime } = world.state.cars[car];
  const isOnGrid = world.state.tick === 0;
  const progress = isOnGrid ? -behindPole(world.course, x, y) : progressOf(world, car);
  return { car, finishTime: finishTime || Infinity, progress };
}

/** Infinity minus Infinity is NaN, which falls through like a tie. */
function byProgress(a: Runner, b: Runner): number {
  return a.finishTime - b.finishTime || b.progress - a.progress || a.car - b.car;
}
