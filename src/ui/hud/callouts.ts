import type { Miss } from '../../play/gate-watch.ts';
import type { Split } from '../../play/lap-judge.ts';
import { kindOfLap } from '../../play/timing.ts';
import { fill, h, onChange } from '../dom.ts';
import { formatDelta, formatTime, toneOf } from '../format.ts';
import type { Subject, Widget } from './widget.ts';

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
  const { world, watches } = subject.session;
  const element = h('div', { class: 'callout warning', role: 'alert', 'data-hud': 'notice' });
  const write = onChange((miss: Miss | undefined) => {
    if (!miss) return fill(element);
    const [headline, detail] = describeMiss(miss, world.course.track.checkpoints.length);
    fill(element, h('strong', {}, headline), h('span', {}, detail));
  });
  return { element, update: () => write(watches[subject.index].miss) };
}

/** Flashes each split against the best, and each lap time. */
export function splitFlash(subject: Subject): Widget {
  const { session } = subject;
  const element = h('div', { class: 'split-flash' });
  const lastGate = session.world.course.track.checkpoints.length - 1;

  const lapCallout = ({ lap, time, delta }: Split, difference?: HTMLElement): HTMLElement => {
    const isBest = delta !== undefined && delta < 0 && !session.unranked;
    const title = isBest ? `New best ${kindOfLap(lap)} lap` : `Lap ${lap + 1}`;
    const note = session.unranked && `Unranked: ${session.unranked}`;
    return h(
      'div',
      { class: `callout lap ${isBest ? 'best' : ''}`, role: 'status' },
      h('span', {}, title),
      h('strong', {}, formatTime(time)),
      difference,
      note && h('span', {}, note),
    );
  };

  const write = onChange((split: Split | undefined) => {
    if (!split) return;
    const { delta } = split;
    const difference =
      delta === undefined ? undefined : h('b', { class: toneOf(delta) }, formatDelta(delta));
    if (split.gate === lastGate) fill(element, lapCallout(split, difference));
    else if (difference) fill(element, h('div', { class: 'callout' }, difference));
  });
  return { element, update: () => write(subject.judge.latest) };
}
