import './event-picture.css';
import type { ComponentChildren, JSX } from 'preact';
import type { CareerEvent } from '../../race/career/series.ts';
import { TrackPicture } from '../chooser/track-picture.tsx';
import { Icon } from '../kit/icon.tsx';
import { useInTurn } from '../kit/use-in-turn.ts';
import { GamePicture } from './game-picture.tsx';
import { kindOf } from './kinds.ts';

/** The map of an event's last track, with its kind and its car. */
export function EventPicture(props: {
  event: CareerEvent;
  children?: ComponentChildren;
}): JSX.Element {
  const { event } = props;
  const { kind, rounds, mode, vehicle } = event;
  const track = useInTurn(event, () => rounds[rounds.length - 1].track);
  return (
    <span class="event-picture" aria-hidden="true">
      {kind === 'game' ? <GamePicture game={mode.id} /> : <TrackPicture track={track} />}
      <span class="event-kind">
        <Icon path={kindOf(event).icon} />
        {kind === 'game' ? mode.title : vehicle.title}
      </span>
      {props.children}
    </span>
  );
}
