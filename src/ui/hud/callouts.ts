import type { RaceEvent } from '../../race/events.ts';
import type { Miss } from '../../race/gate-watch.ts';
import { whyLapUnranked } from '../../race/showing.ts';
import { kindOfLap } from '../../race/timing.ts';
import { DT } from '../../sim/time.ts';
import { button, fill, h, onChange } from '../kit/dom.ts';
import { formatDelta, formatTime, toneOf } from '../kit/format.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

function describeMiss(miss: Miss, gates: number): [headline: string, detail: string] {
  const gate = miss.gate === gates - 1 ? 'the finish' : `gate ${miss.gate + 1}`;
  if (miss.kind === 'wrong way') return ['Wrong way', `Follow the arrow to ${gate}`];
  return miss.kind === 'clipped'
    ? [
        `Missed ${gate}: clipped on your ${miss.side}`,
        'The car’s centre must go through. Follow the arrow back',
      ]
    : [`Missed ${gate}, on your ${miss.side}`, 'Follow the arrow back'];
}

/** Says at once that a gate was missed, until the car has been through it. */
export function missedGate(subject: Subject): Widget {
  const { world } = subject.showing;
  const element = h('div', { class: 'callout warning', role: 'alert', 'data-hud': 'notice' });
  const write = onChange((miss: Miss | undefined) => {
    if (!miss) return fill(element);
    const [headline, detail] = describeMiss(miss, world.course.track.checkpoints.length);
    fill(element, h('strong', {}, headline), h('span', {}, detail));
  });
  return {
    element,
    update: () => write(carOf(subject).finishTime > 0 ? undefined : subject.watch?.miss),
  };
}

/** Flashes each split against the best, and each lap time but the last. */
export function splitFlash({ showing, index }: Subject): Widget {
  const element = h('div', { class: 'split-flash' });
  const hear = (event: RaceEvent): void => {
    if ((event.kind !== 'gate' && event.kind !== 'lap') || event.car !== index) return;
    const { delta } = event;
    const difference = delta !== undefined && h('b', { class: toneOf(delta) }, formatDelta(delta));
    if (event.kind === 'gate') {
      if (difference) fill(element, h('div', { class: 'callout' }, difference));
    } else if (!event.isLast) {
      const { lap, time, isRecord } = event;
      const unranked = whyLapUnranked(showing, index, lap);
      const callout = h(
        'div',
        { class: `callout lap ${isRecord ? 'best' : ''}` },
        h('span', {}, isRecord ? `New best ${kindOfLap(lap)} lap` : `Lap ${lap + 1}`),
        h('strong', {}, formatTime(time)),
        difference,
        showing.names.length === 1 && unranked && h('span', {}, `Unranked: ${unranked}`),
        lap + 2 === showing.world.laps && h('b', {}, 'Final lap'),
      );
      fill(element, callout);
    }
  };
  return { element, update() {}, hear };
}

/** Once one player has finished, tells each of that, and how long the others have left. */
export function timeLimit({ live, index, pad }: Subject): Widget | undefined {
  if (!live || live.session.ending.players.length < 2) return undefined;
  const { session } = live;
  const { ending, world } = session;
  const [news, left] = [h('strong'), h('span')];
  const retire = button('Retire', () => session.retire(index));
  const element = h(
    'div',
    { class: 'callout time-limit', 'data-hud': 'time-limit' },
    news,
    left,
    retire,
  );
  const write = onChange((seconds: number) => {
    element.hidden = seconds === Infinity;
    const timeOf = (car: number): number => world.state.cars[car].finishTime || Infinity;
    const [first] = ending.players.toSorted((a, b) => timeOf(a) - timeOf(b));
    retire.hidden = !pad || !ending.isRacing(index);
    news.textContent =
      pad && timeOf(index) < Infinity ? 'Finished!' : `${session.names[first]} has finished`;
    left.textContent = retire.hidden
      ? `The race ends within ${seconds} s`
      : `${seconds} s left to finish`;
  });
  const update = (): void =>
    write(live.isDriving() ? Math.ceil((ending.deadline - world.state.tick) * DT) : Infinity);
  return { element, update };
}
