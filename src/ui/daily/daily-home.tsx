import './daily.css';
import { useSignal } from '@preact/signals';
import type { ComponentChild, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dailyOf } from '../../authoring/daily.ts';
import { dayAt } from '../../formats/calendar-day.ts';
import type { Paint } from '../../render/paints.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { counted } from '../kit/format.ts';
import { TrackMap } from '../kit/track-identity.tsx';
import { MedalRow } from '../results/medal-row.tsx';
import { Calendar } from './calendar.tsx';
import type { DailyLog } from './daily-log.ts';
import { streakOf } from './streak.ts';
import { useNow } from './use-now.ts';
import { formatResult, longDay, timeToNextDay } from './words.ts';

interface HomeProps {
  log: DailyLog;
  paint: Paint;
  /** The day to show first, if not today. */
  day?: string;
  drive(day: string): void;
  /** What friends have to do with a day. */
  friends(day: string): ComponentChild;
}

/** One day's track, the streak and the calendar. */
export function DailyHome({ log, paint, day: first, drive, friends }: HomeProps): JSX.Element {
  const now = useNow();
  const picked = useSignal(first);
  const today = dayAt(now);
  const day = picked.value ?? today;
  const { track, vehicle, kind, goal } = dailyOf(day);
  const results = log.results.value;
  const [result, targets] = [results.get(day), log.targetsOf(day)];
  const { current, longest } = streakOf(results, today);
  useEffect(() => log.findTargets(day), [day]);
  const driveButton = useRef<HTMLButtonElement>(null);
  // The day's track may be a calendar's length of keys away, and on a phone out of sight.
  const choose = (chosen: string): void => {
    picked.value = chosen === today ? undefined : chosen;
    driveButton.current?.focus({ preventScroll: true });
    driveButton.current?.closest('section')?.scrollIntoView({ block: 'nearest' });
  };
  const urge = results.get(today)?.isOnTheDay
    ? 'Today counts. Come back tomorrow for one more.'
    : `Finish today's track to ${current > 0 ? 'keep it going' : 'start one'}.`;
  return (
    <div class="daily">
      <section class="daily-day" aria-label="Track">
        <div class={`daily-map ${track.setting}`}>
          <TrackMap track={track} />
          <span aria-hidden="true">
            <Portrait key={vehicle.id} vehicle={vehicle} paint={paint} />
          </span>
        </div>
        <div>
          <p>{day === today ? `Today, ${longDay(day)}` : longDay(day)}</p>
          <h3>{track.name}</h3>
          <p>{`${kind} · ${vehicle.title} car · ${goal === 'drift' ? 'for points' : 'against the clock'}`}</p>
        </div>
        <div class="daily-medals">
          {targets ? (
            <MedalRow targets={targets} result={result?.value} />
          ) : (
            <p>Setting the medals…</p>
          )}
        </div>
        <p data-daily="best">
          {result ? 'Your best: ' : 'Not driven yet'}
          {result && <b>{formatResult(result)}</b>}
          {log.isUnsaved(day) && ' (not saved)'}
        </p>
        <button
          ref={driveButton}
          type="button"
          class="primary"
          autofocus
          onClick={() => drive(day)}
        >
          {day === today ? "Drive today's track" : 'Drive this day'}
        </button>
        {friends(day)}
      </section>
      <section aria-label="Streak">
        <div>
          <h3 class={current > 0 ? 'streak lit' : 'streak'} data-daily="streak">
            {current > 0 ? `Streak: ${counted(current, 'day')}` : 'No streak yet'}
          </h3>
          <p>
            {urge}
            {longest > current && ` Your longest is ${counted(longest, 'day')}.`}
          </p>
        </div>
        <Calendar {...{ today, results, choose }} chosen={day} />
        <p>Past days give medals, but no streak.</p>
        <p data-daily="next">
          Next track in <b>{timeToNextDay(now)}</b>
        </p>
      </section>
    </div>
  );
}
