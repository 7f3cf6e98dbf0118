import './event-medals.css';
import type { JSX } from 'preact';
import type { CareerEvent } from '../../race/career/series.ts';
import { medalsOf, worthOf } from '../../race/career/unlocks.ts';
import type { Medal } from '../../race/medals.ts';
import { MedalBadge } from './medal-badge.tsx';
import { formatResult } from './words.ts';

/** An event's medals with their targets, filled in up to `won`. */
export function EventMedals({ event, won }: { event: CareerEvent; won?: Medal }): JSX.Element {
  return (
    <ul class="event-medals" aria-label="Targets" data-medal={won ?? 'none'}>
      {medalsOf(event).map((medal) => (
        <li>
          <MedalBadge medal={medal} isMissing={worthOf(medal) > worthOf(won)} />
          {formatResult(event, event.targets[medal])}
        </li>
      ))}
    </ul>
  );
}
