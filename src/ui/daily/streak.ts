import { dayNumber } from '../../formats/calendar-day.ts';
import type { DayResults } from '../../storage/daily-table.ts';

/** Days running on which that day's track was driven. */
export interface Streak {
  /** It stands until today is over. */
  current: number;
  longest: number;
}

/** Worked out afresh from the results, so that no clock or second tab can wear it down or add to it. */
export function streakOf(results: DayResults, today: string): Streak {
  const counted = [...results.values()].filter(({ isOnTheDay }) => isOnTheDay);
  const days = new Set(counted.map(({ day }) => dayNumber(day)));
  const now = dayNumber(today);
  const streak = { current: 0, longest: 0 };
  for (const first of days) {
    if (days.has(first - 1)) continue;
    let end = first;
    while (days.has(end)) end++;
    streak.longest = Math.max(streak.longest, end - first);
    // With a clock that has been set back, the run goes on past today.
    if (first <= now && now <= end) streak.current = end - first;
  }
  return streak;
}
