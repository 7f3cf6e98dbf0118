// The event that is picked on the grid: what it asks, and the way in.

import './event-detail.css';
import type { JSX } from 'preact';
import type { CareerEvent } from '../../race/career/series.ts';
import { hasGarage } from '../../race/line-up.ts';
import type { Medal } from '../../race/medals.ts';
import type { Paint } from '../../render/paints.ts';
import { isStage } from '../../sim/track.ts';
import type { Award } from '../../storage/awards.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { Button } from '../kit/controls.tsx';
import { counted } from '../kit/format.ts';
import { EventMedals } from './event-medals.tsx';
import { EventPicture } from './event-picture.tsx';
import { kindOf } from './kinds.ts';
import { formatResult } from './words.ts';

export interface EventActions {
  /** Of a cup that has been begun. */
  racesDone(event: CareerEvent): number;
  start(event: CareerEvent, isAnew?: boolean): void;
  watch(event: CareerEvent, award: Award, round: number): void;
}

interface DetailProps {
  event: CareerEvent;
  medal: Medal | undefined;
  award: Award | undefined;
  isSaved: boolean;
  paint: Paint;
  /** What opens it, if it is locked. */
  lock: string | undefined;
  actions: EventActions;
}

function factsOf(event: CareerEvent): string {
  const { kind, isLesson, mode, vehicle, rounds, paces, hasOwnSetup } = event;
  if (kind === 'game') return `${kindOf(event).name} · ${mode.title}`;
  const [{ track, laps }] = rounds;
  const facts = [
    kind === 'trial' && !isLesson && isStage(track) ? 'Stage' : kindOf(event).name,
    vehicle.title,
    !isLesson && rounds.map((round) => round.track.name).join(', '),
    rounds.length === 1 && laps > 1 && counted(laps, 'lap'),
    paces.length > 0 && counted(paces.length, 'rival'),
    hasOwnSetup && 'your own setup',
  ];
  return facts.filter(Boolean).join(' · ');
}

function EventButtons({ event, award, actions }: DetailProps): JSX.Element {
  const done = actions.racesDone(event);
  const { length } = event.rounds;
  return (
    <div class="actions">
      <Button class="primary" autoFocus onClick={() => actions.start(event)}>
        {done > 0 ? `Go on: race ${done + 1} of ${length}` : 'Drive'}
      </Button>
      {done > 0 && <Button onClick={() => actions.start(event, true)}>Start again</Button>}
      {award?.drives.map((_, round) => (
        <Button onClick={() => actions.watch(event, award, round)}>
          {length > 1 ? `Watch race ${round + 1}` : 'Watch best'}
        </Button>
      ))}
    </div>
  );
}

export function EventDetail(props: DetailProps): JSX.Element {
  const { event, medal, award, isSaved, lock } = props;
  return (
    <section class="event-detail" aria-label="The picked event" data-hud="event">
      <EventPicture key={event} event={event}>
        {hasGarage(event.mode) && <Portrait vehicle={event.vehicle} paint={props.paint} />}
      </EventPicture>
      <div class="event-words" aria-live="polite">
        <h3>{event.title}</h3>
        <p class="event-facts">{factsOf(event)}</p>
        <p class="event-brief">{event.brief}</p>
      </div>
      <EventMedals event={event} won={medal} />
      {award && (
        <p class="event-best">
          Your best: <b>{formatResult(event, award.result)}</b>{' '}
          {!isSaved && <span class="badge">Not saved</span>}
        </p>
      )}
      {lock ? <p class="event-lock">{lock}</p> : <EventButtons {...props} />}
    </section>
  );
}
