import { behindPole } from '../drivers/starting-grid.ts';
import type { World } from '../sim/world.ts';
import type { Timing } from './timing.ts';

export interface Standing {
  car: number;
  /** From 1. */
  place: number;
  finishTime: number | undefined;
  /** Seconds behind the leader at this car's latest gate, or at the finish. */
  gap: number | undefined;
  lapsBehind: number;
}

interface Progress {
  car: number;
  /** Infinity until it finishes. */
  finishTime: number;
  /** Gates passed, up to the finish. */
  passed: number;
  /** Units to the next gate, round the walls. */
  toGo: number;
}

/** Best first. `timings` may run ahead of the state, as they do in a replay. */
export function standingsOf(world: World, timings: readonly Timing[]): Standing[] {
  const gates = world.course.track.checkpoints.length;
  const order = world.state.cars.map((_, car) => progressOf(world, car)).sort(byProgress);
  const [leader] = order;
  const timeAt = (car: number, passed: number): number => {
    const lap = Math.floor((passed - 1) / gates);
    return timings[car].lapStart(lap) + timings[car].split(lap, (passed - 1) % gates);
  };
  return order.map(({ car, finishTime, passed, toGo }, index) => {
    const finished = finishTime < Infinity;
    // A whole lap of gates behind is not yet lapped while the car is nearer to the next one.
    const gatesBehind = leader.passed - passed - (toGo < leader.toGo ? 1 : 0);
    return {
      car,
      place: index + 1,
      finishTime: finished ? finishTime : undefined,
      // The leader may have overtaken since that gate.
      gap: passed > 0 ? Math.max(0, timeAt(car, passed) - timeAt(leader.car, passed)) : undefined,
      lapsBehind: finished ? 0 : Math.max(0, Math.floor(gatesBehind / gates)),
    };
  });
}

function progressOf({ state, course, laps }: World, car: number): Progress {
  const { x, y, lap, checkpoint, finishTime } = state.cars[car];
  const gates = course.track.checkpoints.length;
  if (laps > 0 && lap >= laps) return { car, finishTime, passed: laps * gates, toGo: Infinity };
  const isOnGrid = state.tick === 0;
  const toGo = isOnGrid ? behindPole(course, x, y) : course.route.distanceTo(checkpoint, x, y);
  return { car, finishTime: Infinity, passed: lap * gates + checkpoint, toGo };
}

/** Infinity minus Infinity is NaN, which falls through like a tie. */
function byProgress(a: Progress, b: Progress): number {
  return a.finishTime - b.finishTime || b.passed - a.passed || a.toGo - b.toGo || a.car - b.car;
}
