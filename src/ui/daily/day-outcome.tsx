import './daily.css';
import type { JSX } from 'preact';
import { dayAt } from '../../formats/calendar-day.ts';
import { counted } from '../kit/format.ts';
import type { DailyLap, DailyLog } from './daily-log.ts';
import { streakOf } from './streak.ts';
import { useNow } from './use-now.ts';
import { longDay, timeToNextDay } from './words.ts';

/** On the result card: what the lap did for the streak. */
export function DayOutcome(props: { log: DailyLog; day: string; lap?: DailyLap }): JSX.Element {
  const { log, day, lap } = props;
  const now = useNow();
  const [results, today] = [log.results.value, dayAt(now)];
  const { current } = streakOf(results, today);
  const note = !lap
    ? 'This lap earns no medal and does not count for the streak.'
    : !lap.isOnTheDay
      ? `This is the track of ${longDay(day)}. Only today's counts for the streak.`
      : day === today
        ? `Next track in ${timeToNextDay(now)}`
        : `This lap counts for ${longDay(day)}, when it began.`;
  return (
    <div class="day-outcome" data-hud="streak">
      {current > 0 && <b class="streak lit">{`Streak: ${counted(current, 'day')}`}</b>}
      <p>{note}</p>
      {log.isUnsaved(day) && <p class="loss">Not saved</p>}
    </div>
  );
}
