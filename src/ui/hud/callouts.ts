import type { Miss } from '../../race/gate-watch.ts';
import { gatesPassed, kindOfLap } from '../../race/timing.ts';
import { fill, h, onChange } from '../kit/dom.ts';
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

/** Flashes each split against the best, and each lap time. */
export function splitFlash({ showing, index, judge }: Subject): Widget {
  const element = h('div', { class: 'split-flash' });
  const { world } = showing;
  const gates = world.course.track.checkpoints.length;

  const lapCallout = (lap: number, difference?: HTMLElement): HTMLElement => {
    const isRecord = judge?.recordLaps.has(lap);
    const title = isRecord ? `New best ${kindOfLap(lap)} lap` : `Lap ${lap + 1}`;
    const isAlone = showing.names.length === 1;
    return h(
      'div',
      { class: `callout lap ${isRecord ? 'best' : ''}` },
      h('span', {}, title),
      h('strong', {}, formatTime(showing.timings[index].lapTime(lap))),
      difference,
      isAlone && showing.unranked && h('span', {}, `Unranked: ${showing.unranked}`),
      lap + 2 === world.laps && h('b', {}, 'Final lap'),
    );
  };

  let shown = gatesPassed(world, index);
  const update = (): void => {
    const passed = gatesPassed(world, index);
    const isNews = passed > shown && passed !== world.laps * gates;
    shown = passed;
    if (!isNews) return;
    const delta = judge?.deltas[passed - 1];
    const difference =
      delta === undefined ? undefined : h('b', { class: toneOf(delta) }, formatDelta(delta));
    if (passed % gates === 0) fill(element, lapCallout(passed / gates - 1, difference));
    else if (difference) fill(element, h('div', { class: 'callout' }, difference));
  };
  return { element, update };
}
