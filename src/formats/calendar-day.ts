import * as v from 'valibot';
import { mustBe, type Schema, text } from './schema.ts';

function isDay(given: string): boolean {
  const [year, month, day] = given.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  return /^\d{4}-\d\d-\d\d$/.test(given) && year >= 1970 && day >= 1 && day <= days;
}

/** Written so, days compare as text. */
export const calendarDay: Schema<string> = v.pipe(
  text,
  v.check(isDay, mustBe('a date, as YYYY-MM-DD')),
);
