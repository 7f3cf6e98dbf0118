// Days are UTC dates, written as YYYY-MM-DD. The core has no `Date`, so it counts them itself.

import * as v from 'valibot';
import { mustBe, type Schema, text } from './schema.ts';

export const DAY_MS = 86_400_000;

const FIRST_YEAR = 1970;
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function leapYearsBefore(year: number): number {
  return Math.floor((year - 1) / 4) - Math.floor((year - 1) / 100) + Math.floor((year - 1) / 400);
}

/** Months count from 1. */
function daysInMonth(year: number, month: number): number {
  const leapDays = month === 2 ? leapYearsBefore(year + 1) - leapYearsBefore(year) : 0;
  return MONTH_LENGTHS[month - 1] + leapDays;
}

function newYearsDay(year: number): number {
  return 365 * (year - FIRST_YEAR) + leapYearsBefore(year) - leapYearsBefore(FIRST_YEAR);
}

/** Why the text is not a day, if it is not. */
export function dayFault(given: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(given)) return 'write it as YYYY-MM-DD, such as 2027-01-31';
  const [year, month, date] = given.split('-').map(Number);
  if (year < FIRST_YEAR) return `days are counted from ${FIRST_YEAR}`;
  if (month < 1 || month > 12) return `there is no month ${month}`;
  const length = daysInMonth(year, month);
  return date < 1 || date > length ? `that month has days 1 to ${length}` : undefined;
}

/** Written so, days compare as text. */
export const calendarDay: Schema<string> = v.pipe(
  text,
  v.check((given) => !dayFault(given), mustBe('a date, as YYYY-MM-DD')),
);

/** Days since 1970-01-01. */
export function dayNumber(day: string): number {
  const [year, month, date] = day.split('-').map(Number);
  let number = newYearsDay(year) + date - 1;
  for (let before = 1; before < month; before++) number += daysInMonth(year, before);
  return number;
}

function dayFromNumber(number: number): string {
  let year = FIRST_YEAR + Math.floor(number / 366);
  while (newYearsDay(year + 1) <= number) year++;
  let [month, date] = [1, number - newYearsDay(year) + 1];
  while (date > daysInMonth(year, month)) date -= daysInMonth(year, month++);
  return [year, month, date].map((part) => String(part).padStart(2, '0')).join('-');
}

/** The day that it is so many milliseconds after 1970 began. */
export function dayAt(milliseconds: number): string {
  return dayFromNumber(Math.floor(milliseconds / DAY_MS));
}

export function addDays(day: string, days: number): string {
  return dayFromNumber(dayNumber(day) + days);
}

/** From 0 for Monday. Day 0 was a Thursday. */
export function weekdayOf(day: string): number {
  return (dayNumber(day) + 3) % 7;
}
