import './event-tile.css';
import type { JSX } from 'preact';
import type { CareerEvent } from '../../race/career/series.ts';
import { medalsOf, worthOf } from '../../race/career/unlocks.ts';
import type { Medal } from '../../race/medals.ts';
import { Button } from '../kit/controls.tsx';
import { EventPicture } from './event-picture.tsx';
import { kindOf } from './kinds.ts';
import { MedalBadge } from './medal-badge.tsx';

export function EventTile(props: {
  event: CareerEvent;
  medal: Medal | undefined;
  isLocked: boolean;
  isNext: boolean;
  isPicked: boolean;
  pick(): void;
}): JSX.Element {
  const { event, medal, isLocked, isNext, isPicked } = props;
  const state = medal ? '' : isLocked ? ', locked' : ', no medal';
  return (
    <Button
      class="event-tile"
      aria-current={isPicked}
      data-event={event.id}
      data-medal={medal ?? 'none'}
      onClick={props.pick}
    >
      <EventPicture event={event} />
      <b>{event.title}</b>
      <span class="unseen">{kindOf(event).name + state}</span>
      {isNext && <em>Next</em>}
      {medal && <MedalBadge medal={medal} />}
      <span class="pips">
        {medalsOf(event).map((each) => (
          <i class={worthOf(each) <= worthOf(medal) ? `won ${each}` : ''} />
        ))}
      </span>
    </Button>
  );
}
