// Every series and event on one grid, with the medals held and what more would open.

import './career.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveFocus } from '../../input/focus-moves.ts';
import { type CareerEvent, EVENTS, SERIES, type Series } from '../../race/career/series.ts';
import { type Held, mostOf, nextEvent, nextReward, totalOf } from '../../race/career/unlocks.ts';
import type { Paint } from '../../render/paints.ts';
import type { Award } from '../../storage/awards.ts';
import type { BestTable } from '../../storage/best-table.ts';
import { counted } from '../kit/format.ts';
import { Icon } from '../kit/icon.tsx';
import { type EventActions, EventDetail } from './event-detail.tsx';
import { EventTile } from './event-tile.tsx';
import { LOCK } from './kinds.ts';
import { RewardLine } from './rewards.tsx';
import { describeNext } from './words.ts';

const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function onArrow(event: KeyboardEvent): void {
  const way = ARROWS[event.code];
  if (!way || event.altKey || event.metaKey) return;
  event.preventDefault();
  moveFocus(...way);
}

function lockOf({ opensAt }: Series, total: number): string | undefined {
  if (opensAt <= total) return undefined;
  return `Opens at ${counted(opensAt, 'medal')}: ${opensAt - total} to go`;
}

export function CareerScreen(props: {
  held: ReadonlySignal<Held>;
  career: BestTable<Award>;
  /** At first; by default, the next event. */
  picked?: CareerEvent;
  actions: EventActions;
  /** The player's. */
  paint: Paint;
  hasPaint(paint: number): boolean;
}): JSX.Element {
  const { career, actions } = props;
  const held = props.held.value;
  const [total, next] = [totalOf(held), nextEvent(held)];
  const chosen = useSignal(props.picked ?? next ?? EVENTS[0]);
  const picked = chosen.value;
  const pickedSeries = SERIES.findIndex(({ events }) => events.includes(picked));
  const lock = lockOf(SERIES[pickedSeries], total);
  const grid = useRef<HTMLDivElement>(null);
  // Deferred until the dialog is on show.
  useLayoutEffect(() => {
    queueMicrotask(() =>
      grid.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    );
  }, [picked]);
  const pick = (event: CareerEvent): void => {
    if (event === picked && !lock) actions.start(event);
    chosen.value = event;
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the arrows move between the buttons within
    <div class="career" onKeyDown={onArrow}>
      <header>
        <p class="career-total" data-hud="career-total">
          <b>{total}</b> of {mostOf()} medals
        </p>
        <RewardLine
          total={total}
          isOpen={({ at, paint }) => (paint === undefined ? at <= total : props.hasPaint(paint))}
        />
        <p class="career-next">{describeNext(nextReward(held), total)}</p>
      </header>
      <div ref={grid} class="career-grid">
        {SERIES.map((series, index) => {
          const { title, teaches, events } = series;
          const locked = lockOf(series, total);
          return (
            <section class={`series-${index + 1} ${locked ? 'locked' : ''}`}>
              <div class="series-head">
                <h3>
                  {index + 1}. {title}
                </h3>
                <p>{teaches}</p>
                <span>
                  {locked && <Icon path={LOCK} />}
                  {locked ?? `${totalOf(held, events)} of ${mostOf(events)}`}
                </span>
              </div>
              {events.map((event) => (
                <EventTile
                  event={event}
                  medal={held[event.id]}
                  isLocked={!!locked}
                  isNext={event === next}
                  isPicked={event === picked}
                  pick={() => pick(event)}
                />
              ))}
            </section>
          );
        })}
      </div>
      <div class={`career-side series-${pickedSeries + 1}`}>
        <EventDetail
          {...{ lock, actions }}
          event={picked}
          paint={props.paint}
          medal={held[picked.id]}
          award={career.items.value.get(picked.id)}
          isSaved={!career.unsaved.has(picked.id)}
        />
        <p class="career-note">A medal comes with those below it, so gold counts as three.</p>
      </div>
    </div>
  );
}
