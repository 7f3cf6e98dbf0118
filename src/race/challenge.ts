import type { Best, BestKind } from './bests.ts';
import type { Showing } from './showing.ts';
import { kindOfLap, shownDifference } from './timing.ts';

/** Laps or a score to beat that are not the player's current best. */
export interface Challenger {
  name: string;
  bests: Partial<Record<BestKind, Best>>;
  /** So that the player meets the same traffic. */
  seed: number;
}

/** What a challenge is won or lost on. */
export function targetOf({ bests }: Challenger): Best | undefined {
  return bests.drift ?? bests.score ?? bests.flying ?? bests.standing;
}

/** Seconds that the player's best lap of the target's kind is behind it, if there is such a lap. */
export function lapVerdict(
  { timings, world }: Showing,
  challenger: Challenger,
): { target: Best; delta: number } | undefined {
  const target = targetOf(challenger);
  const laps = timings[0].lapTimes().slice(0, world.laps);
  const times = laps.filter((_, lap) => kindOfLap(lap) === target?.kind);
  if (!target || times.length === 0) return undefined;
  return { target, delta: shownDifference(Math.min(...times), target.value) };
}
