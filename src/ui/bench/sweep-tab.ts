import { computed, signal } from '@preact/signals-core';
import type { SweepPoint } from '../../drivers/search/sweep.ts';
import { sweepValues } from '../../drivers/search/values.ts';
import { clamp } from '../../sim/maths.ts';
import { button, fill, h, select } from '../dom.ts';
import { createSearcher } from '../search/searcher.ts';
import { axis, INK, plotIn } from './chart.ts';
import type { Tab } from './tab.ts';

const MAX_STEPS = 15;
/** The range that a sweep is offered with, as shares of the current value. */
const OFFERED = [0.6, 1.4];

interface Swept {
  key: string;
  caption: string;
  points: SweepPoint[];
}

/** Kept from one opening of the tab to the next. */
const key = signal('gripRate');
const swept = signal<Swept | undefined>();

function numberField(label: string, range: Record<string, string | number>): HTMLInputElement {
  // With the focus, it would take the wheel for a change of value.
  const wheel = (): void => field.blur();
  const field = h('input', {
    type: 'number',
    required: true,
    'aria-label': label,
    wheel,
    ...range,
  });
  return field;
}

export const sweepTab: Tab = ({ app }, scope) => {
  const { game } = app;
  const { parameters } = game.mode.peek();
  const searcher = createSearcher(app);
  scope.add(() => searcher.close());

  const [from, to] = ['From', 'To'].map((label) => numberField(label, { step: 'any' }));
  const steps = numberField('Values', { min: 2, max: MAX_STEPS, value: 5 });
  scope.effect(() => {
    const { min, max } = parameters[key.value];
    const now = game.tuning.peek()[key.value];
    [from, to].forEach((input, end) => {
      const offered = now > 0 ? clamp(now * OFFERED[end], min, max) : [min, max][end];
      Object.assign(input, { min, max, value: Number(offered.toPrecision(3)) });
    });
  });

  const progress = h('progress', { value: 0, 'aria-label': 'Sweep' });
  const run = (event: Event): void => {
    event.preventDefault();
    const [name, track] = [key.value, game.track.value];
    const { label, unit } = parameters[name];
    const caption = `Best lap found on ${track.name} (s), against ${label.toLowerCase()} (${unit})`;
    const ends = [from.valueAsNumber, to.valueAsNumber];
    const values = sweepValues(Math.min(...ends), Math.max(...ends), steps.valueAsNumber);
    const show = (points: Swept['points'], share: number): void => {
      progress.value = share;
      if (JSON.stringify(points) !== JSON.stringify(swept.value?.points))
        swept.value = { key: name, caption, points };
    };
    searcher.run('sweep', track, [game.tuning.value, name, values], {
      progress: ({ points, share }) => show(points, share),
      done: (points) => show(points, 1),
    });
  };
  const options = Object.entries(parameters).map(([name, { label }]) => [label, name] as const);
  const form = h(
    'form',
    { submit: run },
    select('Value to sweep', options, key, { scope }),
    h('label', {}, 'from', from),
    h('label', {}, 'to', to),
    h('label', {}, 'in', steps, 'values'),
    h('button', { class: 'primary' }, 'Sweep'),
    progress,
  );

  const apply = (at: number | null | undefined): void => {
    const point = swept.value?.points[at ?? -1];
    if (swept.value && point) game.tune({ [swept.value.key]: point.value });
  };
  const box = h('div', { class: 'plot' });
  const plot = plotIn(box, scope, {
    series: [{}, { stroke: INK.first, width: 2, points: { show: true, size: 9, fill: INK.first } }],
    scales: { x: { time: false } },
    axes: [axis(18, 50), axis(40, 22)],
    cursor: { y: false, drag: { x: false }, points: { size: 15 } },
  });
  plot.over.addEventListener('click', ({ offsetX }) => apply(plot.posToIdx(offsetX)));
  const caption = h('figcaption');
  const list = h('div', { class: 'points' });
  const current = computed(() => swept.value && game.tuning.value[swept.value.key]);
  scope.effect(() => {
    const {
      points = [],
      caption:
        text = 'Sweep one value to plot the lap time against it. A click on a point applies it.',
    } = swept.value ?? {};
    caption.textContent = text;
    plot.setData([points.map(({ value }) => value), points.map(({ time }) => time ?? null)]);
    const buttons = points.map(({ value, time }, at) =>
      button(`${Number(value.toPrecision(4))}: ${time?.toFixed(3) ?? '…'}`, () => apply(at), {
        'aria-pressed': String(value === current.value),
      }),
    );
    fill(list, ...buttons);
  });
  return h('div', { class: 'sweep' }, form, h('figure', {}, caption, box), list);
};
