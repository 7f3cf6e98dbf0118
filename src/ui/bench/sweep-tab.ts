import { signal } from '@preact/signals-core';
import { sweepValues } from '../../ai/search/values.ts';
import { clamp } from '../../sim/maths.ts';
import type { Parameter } from '../../sim/tuning.ts';
import { button, fill, h, select } from '../kit/dom.ts';
import { axis, INK, plotIn } from './chart.ts';
import type { Stage } from './sweep.ts';
import type { Tab } from './tab.ts';

const MAX_STEPS = 15;
/** The range that a sweep is offered with, as shares of the current value. */
const OFFERED = [0.6, 1.4];

const HINT = 'Sweep one value to plot the lap time against it. A click on a point applies it.';
/** What stands in for the time of a value that has none. */
const NO_TIME: Record<Stage, string> = { running: '…', done: 'no lap', stopped: 'stopped' };

/** Kept from one opening of the tab to the next. */
const key = signal('gripRate');

function nameOf({ label, unit }: Parameter): string {
  return unit ? `${label.toLowerCase()} (${unit})` : label.toLowerCase();
}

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

export const sweepTab: Tab = ({ app, sweep }, scope) => {
  const { game } = app;
  const { parameters } = game.mode.peek();
  scope.add(sweep.watch());

  const [from, to] = ['From', 'To'].map((label) => numberField(label, { step: 'any' }));
  const steps = numberField('Values', {
    min: 2,
    max: MAX_STEPS,
    value: sweep.request.peek()?.values.length ?? 5,
  });
  scope.effect(() => {
    const { min, max } = parameters[key.value];
    const now = game.tuning.peek()[key.value];
    const asked = sweep.request.peek();
    const ends = asked?.key === key.value ? [asked.values[0], asked.values.at(-1)] : [];
    [from, to].forEach((input, end) => {
      const offered = now > 0 ? clamp(now * OFFERED[end], min, max) : [min, max][end];
      Object.assign(input, { min, max, value: ends[end] ?? Number(offered.toPrecision(3)) });
    });
  });

  const progress = h('progress', { value: 0, 'aria-label': 'Sweep' });
  const run = (event: Event): void => {
    event.preventDefault();
    const ends = [from.valueAsNumber, to.valueAsNumber];
    const values = sweepValues(Math.min(...ends), Math.max(...ends), steps.valueAsNumber);
    sweep.request.value = { key: key.value, values: [...new Set(values)] };
  };
  const cancel = button('Cancel', () => sweep.stop());
  scope.effect(() => {
    progress.value = sweep.result.value ? sweep.share.value : 0;
    cancel.hidden = sweep.result.value?.stage !== 'running';
  });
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
    cancel,
  );

  const apply = (at: number | null | undefined): void => {
    const result = sweep.result.value;
    const point = result?.points[at ?? -1];
    if (result && point) game.tune({ [result.key]: point.value });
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
  scope.effect(() => {
    const { key: swept = '', points = [], stage = 'done' } = sweep.result.value ?? {};
    const parameter = parameters[swept];
    const what = stage === 'stopped' ? 'Stopped early: rough times' : 'Best lap found';
    caption.textContent = parameter
      ? `${what} on ${game.track.value.name} (s), against ${nameOf(parameter)}`
      : HINT;
    plot.setData([points.map(({ value }) => value), points.map(({ time }) => time ?? null)]);
    const buttons = points.map(({ value, time }, at) =>
      button(
        `${Number(value.toPrecision(4))}: ${time?.toFixed(3) ?? NO_TIME[stage]}`,
        () => apply(at),
        {
          'aria-pressed': String(value === game.tuning.value[swept]),
        },
      ),
    );
    fill(list, ...buttons);
  });
  return h('div', { class: 'sweep' }, form, h('figure', {}, caption, box), list);
};
