import type { JSX } from 'preact';
import { MEDAL_NAMES, MEDALS, type MedalTimes, medalFor } from '../../race/medals.ts';
import { formatTime } from '../kit/format.ts';

/** The four medals with their times, marking those that a lap has earned. */
export function MedalRow({ times, lapTime }: { times: MedalTimes; lapTime?: number }): JSX.Element {
  const won = medalFor(times, lapTime);
  return (
    <ul class="medals" data-medal={won ?? 'none'}>
      {MEDALS.toReversed().map((medal) => {
        const isEarned = lapTime !== undefined && lapTime <= times[medal];
        return (
          <li class={`${medal} ${isEarned ? 'earned' : ''} ${medal === won ? 'won' : ''}`}>
            <i role="img" aria-label={isEarned ? 'Earned' : 'Not earned'}>
              {isEarned && '✓'}
            </i>
            <b>{MEDAL_NAMES[medal]}</b>
            {formatTime(times[medal])}
          </li>
        );
      })}
    </ul>
  );
}
