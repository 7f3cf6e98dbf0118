// What the career's screens call things.

import type { CareerEvent } from '../../race/career/series.ts';
import type { Reward } from '../../race/career/unlocks.ts';
import { PAINTS } from '../../render/paints.ts';
import { counted, formatTime, ordinal } from '../kit/format.ts';

/** A place, a time, or a score with its unit. */
export function formatResult({ paces, targets, mode }: CareerEvent, result: number): string {
  if (paces.length > 0) return ordinal(result);
  return targets.isScore ? `${result} ${mode.score?.unit ?? 'points'}` : formatTime(result);
}

export function nameOfReward({ series, paint = 0 }: Reward): string {
  return series?.title ?? `${PAINTS[paint].name} paint`;
}

/** What the next medals bring, if anything is still locked. */
export function describeNext(reward: Reward | undefined, total: number): string {
  if (!reward) return 'Everything is open.';
  return `Win ${counted(reward.at - total, 'more medal')} to open ${nameOfReward(reward)}.`;
}
