import { computed, signal } from '@preact/signals-core';
import type uPlot from 'uplot';
import { trackContentHash } from '../../formats/track-file.ts';
import { type Lap, type LapPair, pairLaps } from '../../play/lap-trace.ts';
import type { Session } from '../../play/session.ts';
import type { Sample } from '../../play/telemetry.ts';
import { h, onChange, select } from '../dom.ts';
import { formatTime } from '../format.ts';
import type { Scope } from '../scope.ts';
import { axis, INK, plotIn } from './chart.ts';
import type { Bench, Tab } from './tab.ts';

const SOURCES = {
  'Last lap': ({ app: { game } }: Bench) =>
    lastLapOf(game.session.value) ?? lastLapOf(game.previous),
  'Best standing': ({ app }: Bench) => app.game.judges.value[0].best('standing'),
  'Best flying': ({ app }: Bench) => app.game.judges.value[0].best('flying'),
  'Link’s lap': ({ app }: Bench) => app.sharedLap.value,
  'Best found': ({ answer }: Bench) => answer.lap.value,
} satisfies Record<string, (bench: Bench) => Lap | undefined>;

type Source = keyof typeof SOURCES;

/** Kept from one opening of the tab to the next. */
const chosen = [signal<Source>('Last lap'), signal<Source>('Best found')];

const CHANNELS: [title: string, digits: number, read: (sample: Sample) => number][] = [
  ['Speed (u/s)', 0, (sample) => sample.speed],
  ['Slip (°)', 0, (sample) => sample.slip],
  ['Grip (%)', 0, (sample) => 100 * sample.grip],
  ['Throttle − brake', 2, (sample) => sample.throttle - sample.brake],
  ['Steering', 2, (sample) => sample.steer],
];

const lastLaps = new WeakMap<Session, Lap>();

function lastLapOf(session: Session | undefined): Lap | undefined {
  if (!session || session.isRecordingFull.value) return undefined;
  const [timing] = session.timings;
  const lap = Math.min(timing.lapsDone, session.world.laps || Infinity) - 1;
  if (lap >= 0 && lastLaps.get(session)?.lap !== lap) {
    lastLaps.set(session, { lap, splits: timing.splitsOf(lap), drive: session.drive(lap + 1) });
  }
  return lastLaps.get(session);
}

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

export const lapsTab: Tab = (bench, scope) => {
  const { app, pointers } = bench;
  const laps = chosen.map(() => signal<Lap | undefined>());
  const pair = computed((): LapPair | undefined => {
    const [a, b] = [laps[0].value ?? laps[1].value, laps[1].value ?? laps[0].value];
    return a && b && pairLaps(a, b);
  });
  scope.add(
    app.extras.everyFrame(() => {
      const here = trackContentHash(app.game.track.value);
      chosen.forEach((source, side) => {
        const lap = SOURCES[source.value](bench);
        laps[side].value =
          lap && trackContentHash(lap.drive.setup.track) === here ? lap : undefined;
      });
    }),
  );

  const mark = onChange((at: number | undefined) => {
    pointers.mark(pair.peek()?.first[at ?? -1], pair.peek()?.second[at ?? -1]);
    app.extras.redraw();
  });
  scope.add(() => mark(undefined));
  const charts = CHANNELS.map(([title, digits]) => chart(title, digits, 2, scope, mark));
  const behind = chart('Yellow behind (s)', 3, 1, scope, mark);
  scope.effect(() => {
    const { first = [], second = [], behind: gaps = [] } = pair.value ?? {};
    const distances = first.map((sample) => sample.distance);
    const line = (side: number, values: number[]): (number | null)[] =>
      laps[side].peek() ? values : values.map(() => null);
    CHANNELS.forEach(([, , read], i) => {
      charts[i].plot.setData([distances, line(0, first.map(read)), line(1, second.map(read))]);
    });
    // A lone lap is paired with itself, and that gap is only rounding.
    const hasBoth = laps.every((lap) => lap.peek());
    behind.plot.setData([distances, hasBoth ? gaps : gaps.map(() => null)]);
  });

  const options = Object.keys(SOURCES).map((name) => [name, name as Source] as const);
  const pickers = ['first', 'second'].map((side, i) => {
    const time = h('b', { class: side, 'data-lap': side });
    scope.effect(() => {
      const lap = laps[i].value;
      time.textContent = lap
        ? `${formatTime(lap.splits.at(-1))} ${lap.lap ? 'flying' : 'standing'}`
        : 'none yet';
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
