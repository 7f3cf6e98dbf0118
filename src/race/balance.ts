// Understeer and oversteer: which axle of a two-axle car is slipping more.

import type { Point } from '../sim/geometry.ts';
import { toDegrees } from '../sim/maths.ts';
import type { Axle, Axles } from '../sim/two-axle/axle.ts';

export const HANDLINGS = ['understeer', 'neutral', 'oversteer'] as const;

export type Handling = (typeof HANDLINGS)[number];

/** Degrees of balance, either way, that count as neutral. The GT's tyres peak at only 3°. */
const NEUTRAL = 0.5;
/** Seconds to each side over which a lap's balance is averaged, since a key steers in taps. */
const SMOOTHING = 0.15;

/** In degrees; positive when it slides to the right. */
export function slipAngleOf({ slip }: Axle): number {
  return toDegrees(Math.asin(slip));
}

/** Its force as a share of its friction circle. */
export function gripUsedBy({ along, across, limit }: Axle): number {
  return Math.hypot(along, across) / limit;
}

/** Degrees by which the front slips more than the rear. Above 0 is understeer. */
export function balanceOf({ front, rear }: Pick<Axles, 'front' | 'rear'>): number {
  return Math.abs(slipAngleOf(front)) - Math.abs(slipAngleOf(rear));
}

export function handlingOf(balance: number): Handling {
  if (Math.abs(balance) <= NEUTRAL) return 'neutral';
  return balance > 0 ? 'understeer' : 'oversteer';
}

type Place = Point & { time: number; distance: number; axles?: { balance: number } };

export interface Stretch {
  handling: Handling;
  /** Each stretch begins on the last point of the one before. */
  points: Place[];
}

/** The balance at each place of a lap's trace, averaged over the moments round it. */
export function smoothedBalance(trace: readonly Place[]): number[] {
  let [first, end, sum] = [0, 0, 0];
  return trace.map(({ time }) => {
    while (trace[end]?.time <= time + SMOOTHING) sum += trace[end++].axles?.balance ?? 0;
    while (trace[first].time < time - SMOOTHING) sum -= trace[first++].axles?.balance ?? 0;
    return sum / (end - first);
  });
}

/** Cuts a lap's trace where its handling changes. */
export function stretchesOf(trace: readonly Place[]): Stretch[] {
  const stretches: Stretch[] = [];
  smoothedBalance(trace).forEach((balance, at) => {
    const handling = handlingOf(balance);
    const last = stretches.at(-1);
    if (last?.handling === handling) last.points.push(trace[at]);
    else stretches.push({ handling, points: trace.slice(Math.max(0, at - 1), at + 1) });
  });
  return stretches;
}

/** Whole percentages of the distance, which add up to 100. */
export function percentagesOf(stretches: readonly Stretch[]): Record<Handling, number> {
  const lengths = { understeer: 0, neutral: 0, oversteer: 0 };
  for (const { handling, points } of stretches)
    lengths[handling] += points[points.length - 1].distance - points[0].distance;
  const all = lengths.understeer + lengths.neutral + lengths.oversteer || 1;
  const understeer = Math.round((100 * lengths.understeer) / all);
  const either = Math.round((100 * (lengths.understeer + lengths.oversteer)) / all);
  return { understeer, neutral: 100 - either, oversteer: either - understeer };
}
