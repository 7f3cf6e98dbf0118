import { signal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type uPlot from 'uplot';
import { type Lap, pairLaps, traceInSteps } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';
import type { Pointers } from '../../render/aids/pointers.ts';
import { runInSlices } from '../../storage/slices.ts';
import { SignalSelect, setter } from '../kit/controls.tsx';
import type { BenchContext } from './bench-context.ts';
import { axis, INK, Plot } from './chart.tsx';
import { describeLap, type LapSources, lapFrom, SOURCES, type Source } from './lap-sources.ts';

type Props = LapSources & Pick<BenchContext, 'frameHooks'> & { pointers: Pointers };

const SIDES = ['first', 'second'];
const OPTIONS = Object.keys(SOURCES).map((name) => [name, name as Source] as const);
const LINES = [
  { stroke: INK.first, width: 1.5 },
  { stroke: INK.second, width: 1.5, dash: [5, 3] },
];
const CHANNELS: [title: string, digits: number, read: (sample: Sample) => number][] = [
  ['Speed (u/s)', 0, (sample) => sample.speed],
  ['Slip (°)', 0, (sample) => sample.slip],
  ['Grip (%)', 0, (sample) => 100 * sample.grip],
  ['Throttle − brake', 2, (sample) => sample.throttle - sample.brake],
  ['Steering', 2, (sample) => sample.steer],
];

/** Kept from one opening of the tab to the next. */
const chosen = [signal<Source>('Last lap'), signal<Source>('Best found')];

function Chart(props: {
  title: string;
  digits: number;
  data: uPlot.AlignedData;
  cursor: number | undefined;
  setCursor(at: number | undefined): void;
}): JSX.Element {
  const { title, digits, data, cursor, setCursor } = props;
  const [, ...lines] = data;
  return (
    <figure>
      <figcaption>
        {title}
        {lines.map((line, side) => (
          <b class={SIDES[side]}>{line[cursor ?? -1]?.toFixed(digits)}</b>
        ))}
      </figcaption>
      <Plot
        data={data}
        options={{
          series: [{}, ...LINES.slice(0, lines.length)],
          scales: { x: { time: false } },
          axes: [axis(16, 60), axis(34, 18)],
          cursor: { y: false, sync: { key: 'laps' } },
          hooks: { setCursor: [(plot) => setCursor(plot.cursor.idx ?? undefined)] },
        }}
      />
    </figure>
  );
}

/** One side's lap, and its trace once the drive has been re-driven that far. */
function useLap(props: Props, side: number): { readonly lap?: Lap; readonly trace?: Sample[] } {
  const lap = useSignal(lapFrom(chosen[side].peek(), props));
  const traced = useSignal<{ lap: Lap; trace: Sample[] } | undefined>();
  useLayoutEffect(
    () => props.frameHooks.everyFrame(() => setter(lap)(lapFrom(chosen[side].value, props))),
    [],
  );
  useSignalEffect(() => {
    const shown = lap.value;
    return (
      shown && runInSlices(traceInSteps(shown), (trace) => setter(traced)({ lap: shown, trace }))
    );
  });
  return {
    get lap() {
      return lap.value;
    },
    get trace() {
      return traced.value?.lap === lap.value ? traced.value?.trace : undefined;
    },
  };
}

export function LapsTab(props: Props): JSX.Element {
  const { frameHooks, pointers } = props;
  const sides = [useLap(props, 0), useLap(props, 1)];
  const cursor = useSignal<number | undefined>();
  const pair = useComputed(() => {
    const [a, b = a] = sides.filter(({ trace }) => trace);
    return a?.lap && b.lap && pairLaps(a.lap, b.lap, a.trace, b.trace);
  });
  const charts = useComputed(() => {
    const { first = [], second = [], behind = [] } = pair.value ?? {};
    const distances = first.map((sample) => sample.distance);
    const line = (isShown: unknown, values: number[]): (number | null)[] =>
      isShown ? values : values.map(() => null);
    const [speed, ...others] = CHANNELS.map(([title, digits, read]) => ({
      title,
      digits,
      data: [
        distances,
        line(sides[0].trace, first.map(read)),
        line(sides[1].trace, second.map(read)),
      ] as uPlot.AlignedData,
    }));
    // A lone lap is paired with itself, and that gap is only rounding.
    const gaps: uPlot.AlignedData = [distances, line(sides[0].trace && sides[1].trace, behind)];
    return [speed, { title: 'Yellow behind (s)', digits: 3, data: gaps }, ...others];
  });
  useLayoutEffect(() => {
    const mark = (at = -1): void => {
      pointers.mark(pair.value?.first[at], pair.value?.second[at]);
      frameHooks.redraw();
    };
    mark(cursor.value);
    return () => mark();
  }, [cursor.value]);
  return (
    <div class="laps">
      <div class="pickers">
        {sides.map(({ lap, trace }, side) => (
          <label>
            <SignalSelect label={`The ${SIDES[side]} lap`} options={OPTIONS} of={chosen[side]} />
            <b class={SIDES[side]} data-lap={SIDES[side]}>
              {describeLap(lap, chosen[side].value, props)}
              {lap && !trace && ', tracing…'}
            </b>
          </label>
        ))}
        <p>Against distance in units. Point at a chart to mark the place on the track.</p>
      </div>
      <div class="charts">
        {charts.value.map((chart) => (
          <Chart {...chart} cursor={cursor.value} setCursor={setter(cursor)} />
        ))}
      </div>
    </div>
  );
}
