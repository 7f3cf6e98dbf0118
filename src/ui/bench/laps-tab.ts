import { computed, type Signal, signal } from '@preact/signals-core';
import type uPlot from 'uplot';
import { type Lap, type LapPair, pairLaps, traceInSteps } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';
import { h, onChange, select } from '../kit/dom.ts';
import type { Scope } from '../kit/scope.ts';
import { axis, INK, plotIn } from './chart.ts';
import { describeLap, lapFrom, SOURCES, type Source } from './lap-sources.ts';
import { runInSlices } from './slices.ts';
import type { Tab } from './tab.ts';

/** Kept from one opening of the tab to the next. */
const chosen = [signal<Source>('Last lap'), signal<Source>('Best found')];

const CHANNELS: [title: string, digits: number, read: (sample: Sample) => number][] = [
  ['Speed (u/s)', 0, (sample) => sample.speed],
  ['Slip (°)', 0, (sample) => sample.slip],
  ['Grip (%)', 0, (sample) => 100 * sample.grip],
  ['Throttle − brake', 2, (sample) => sample.throttle - sample.brake],
  ['Steering', 2, (sample) => sample.steer],
];

interface Chart {
  element: HTMLElement;
  plot: uPlot;
}

function chart(
  title: string,
  digits: number,
  lines: number,
  scope: Scope,
  onCursor: (at?: number) => void,
): Chart {
  const box = h('div', { class: 'plot' });
  const values = [h('b', { class: 'first' }), h('b', { class: 'second' })].slice(0, lines);
  const showCursor = ({ cursor, data }: uPlot): void => {
    const at = cursor.idx ?? undefined;
    values.forEach((value, line) => {
      value.textContent = at === undefined ? '' : (data[line + 1][at]?.toFixed(digits) ?? '');
    });
    onCursor(at);
  };
  const series = [
    { stroke: INK.first, width: 1.5 },
    { stroke: INK.second, width: 1.5, dash: [5, 3] },
  ];
  const plot = plotIn(box, scope, {
    series: [{}, ...series.slice(0, lines)],
    scales: { x: { time: false } },
    axes: [axis(16, 60), axis(34, 18)],
    cursor: { y: false, sync: { key: 'laps' } },
    hooks: { setCursor: [showCursor] },
  });
  return { element: h('figure', {}, h('figcaption', {}, title, ...values), box), plot };
}

interface Traced {
  lap: Lap;
  trace: Sample[];
}

/** Empty while a long drive is being re-driven as far as the lap. */
function traceOf(shown: Signal<Lap | undefined>, scope: Scope): Signal<Traced | undefined> {
  const traced = signal<Traced | undefined>();
  scope.effect(() => {
    const lap = shown.value;
    traced.value = undefined;
    if (!lap) return undefined;
    return runInSlices(traceInSteps(lap), (trace) => {
      traced.value = { lap, trace };
    });
  });
  return traced;
}

export const lapsTab: Tab = (bench, scope) => {
  const { app, pointers } = bench;
  const laps = chosen.map(() => signal<Lap | undefined>());
  const traced = laps.map((lap) => traceOf(lap, scope));
  const pair = computed((): LapPair | undefined => {
    const [a, b] = [traced[0].value ?? traced[1].value, traced[1].value ?? traced[0].value];
    return a && b && pairLaps(a.lap, b.lap, a.trace, b.trace);
  });
  scope.add(
    app.frameHooks.everyFrame(() => {
      chosen.forEach((source, side) => {
        laps[side].value = lapFrom(source.value, bench);
      });
    }),
  );

  const mark = onChange((at: number | undefined) => {
    pointers.mark(pair.peek()?.first[at ?? -1], pair.peek()?.second[at ?? -1]);
    app.frameHooks.redraw();
  });
  scope.add(() => mark(undefined));
  const charts = CHANNELS.map(([title, digits]) => chart(title, digits, 2, scope, mark));
  const behind = chart('Yellow behind (s)', 3, 1, scope, mark);
  scope.effect(() => {
    const { first = [], second = [], behind: gaps = [] } = pair.value ?? {};
    const distances = first.map((sample) => sample.distance);
    const line = (side: number, values: number[]): (number | null)[] =>
      traced[side].peek() ? values : values.map(() => null);
    CHANNELS.forEach(([, , read], i) => {
      charts[i].plot.setData([distances, line(0, first.map(read)), line(1, second.map(read))]);
    });
    // A lone lap is paired with itself, and that gap is only rounding.
    const hasBoth = traced.every((lap) => lap.peek());
    behind.plot.setData([distances, hasBoth ? gaps : gaps.map(() => null)]);
  });

  const options = Object.keys(SOURCES).map((name) => [name, name as Source] as const);
  const pickers = ['first', 'second'].map((side, i) => {
    const time = h('b', { class: side, 'data-lap': side });
    scope.effect(() => {
      const lap = laps[i].value;
      const wait = lap && !traced[i].value ? ', tracing…' : '';
      time.textContent = describeLap(lap, chosen[i].value, bench) + wait;
    });
    return h('label', {}, select(`The ${side} lap`, options, chosen[i], { scope }), time);
  });
  const hint = h(
    'p',
    {},
    'Against distance in units. Point at a chart to mark the place on the track.',
  );
  const figures = [charts[0], behind, ...charts.slice(1)].map((each) => each.element);
  return h(
    'div',
    { class: 'laps' },
    h('div', { class: 'pickers' }, ...pickers, hint),
    h('div', { class: 'charts' }, ...figures),
  );
};
