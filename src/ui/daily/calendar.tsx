import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { addDays, dayNumber, weekdayOf } from '../../formats/calendar-day.ts';
import { MEDAL_NAMES } from '../../race/medals.ts';
import { type DayResult, type DayResults, medalOfDay } from '../../storage/daily-table.ts';
import { MedalBadge } from '../career/medal-badge.tsx';
import { Button } from '../kit/controls.tsx';
import { formatDay, longDay } from './words.ts';

/** The page ends with this week, so that a streak is in sight on the first of a month too. */
const PAGE_DAYS = 5 * 7;
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

interface CalendarProps {
  today: string;
  chosen: string;
  results: DayResults;
  choose(day: string): void;
}

export function Calendar({ today, chosen, results, choose }: CalendarProps): JSX.Element {
  const sunday = addDays(today, 6 - weekdayOf(today));
  const back = useSignal(
    Math.max(0, Math.floor((dayNumber(sunday) - dayNumber(chosen)) / PAGE_DAYS)),
  );
  const first = addDays(sunday, 1 - (back.value + 1) * PAGE_DAYS);
  const days = Array.from({ length: PAGE_DAYS }, (_, index) => addDays(first, index));
  const [from, to] = [first, days[PAGE_DAYS - 1]].map((day) =>
    formatDay(day, { month: 'short', year: 'numeric' }),
  );
  return (
    <div class="calendar" role="group" aria-label="Calendar">
      <Button
        class="quiet"
        aria-label="Earlier weeks"
        disabled={dayNumber(first) <= 0}
        onClick={() => back.value++}
      >
        ‹
      </Button>
      <b aria-live="polite">{`${from} – ${to}`}</b>
      <Button
        class="quiet"
        aria-label="Later weeks"
        disabled={back.value === 0}
        onClick={() => back.value--}
      >
        ›
      </Button>
      {WEEKDAYS.map((name) => (
        <small aria-hidden="true">{name}</small>
      ))}
      {days.map((day) => {
        const result = results.get(day);
        return (
          <Button
            key={day}
            class={result?.isOnTheDay ? 'day on-the-day' : 'day'}
            aria-label={[longDay(day), ...marksOf(result)].join(', ')}
            aria-current={day === today ? 'date' : undefined}
            aria-pressed={day === chosen}
            disabled={dayNumber(day) < 0 || (day > today && !result)}
            onClick={() => choose(day)}
          >
            {Number(day.slice(-2))}
            <span aria-hidden="true">{result && <MedalBadge medal={medalOfDay(result)} />}</span>
          </Button>
        );
      })}
    </div>
  );
}

function marksOf(result: DayResult | undefined): string[] {
  if (!result) return [];
  const medal = medalOfDay(result);
  return [
    medal ? MEDAL_NAMES[medal] : 'no medal',
    result.isOnTheDay ? 'driven on the day' : 'driven on another day',
  ];
}
