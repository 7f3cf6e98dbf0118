import { DAY_MS, dayNumber } from '../../formats/calendar-day.ts';
import type { DayResult } from '../../storage/daily-table.ts';
import { formatTime } from '../kit/format.ts';

const MINUTE_MS = 60_000;

export function formatDay(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(dayNumber(day) * DAY_MS).toLocaleDateString('en-GB', {
    ...parts,
    timeZone: 'UTC',
  });
}

export function longDay(day: string): string {
  return formatDay(day, { day: 'numeric', month: 'long', year: 'numeric' });
}

export function timeToNextDay(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / MINUTE_MS);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}

export function formatResult({ value, isScore }: DayResult): string {
  return isScore ? `${value} points` : formatTime(value);
}
