import './laps-tab.css';
import { type Signal, signal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Lap, pairLaps } from '../../race/lap-trace.ts';
import type { Sample } from '../../race/telemetry.ts';
import type { Pointers } from '../../render/aids/pointers.ts';
import { SignalSelect, setter } from '../kit/controls.tsx';
import { BalanceMap } from './balance-map.tsx';
import type { BenchContext } from './bench-context.ts';
import { axis, INK, Plot } from './chart.tsx';
import { chartsOf, type LapChart, SIDES } from './lap-charts.ts';
import { describeLap, type LapSources, lapFrom, SOURCES, type Source } from './lap-sources.ts';
import { useTrace } from './use-trace.ts';

type Props = LapSources & Pick<BenchContext, 'frameHooks'> & { pointers: Pointers };

const OPTIONS = Object.keys(SOURCES).map((name) => [name, name as Source] as const);
const DASHES = [undefined, [5, 3]];

/** Kept from one opening of the tab to the next. */
const chosen = [signal<Source>('Last lap'), signal<Source>('Best found')];

function Chart(props: LapChart & { cursor: Signal<number | undefined> }): JSX.Element {
  const { title, digits, inks, data, cursor } = props;
  const [, ...lines] = data;
  return (
    <figure>
      <figcaption>
        {title}
        {lines.map((line, side) => (
          <b class={inks[side]}>{line[cursor.value ?? -1]?.toFixed(digits)}</b>
        ))}
      </figcaption>
      <Plot
        data={data}
        options={{
          series: [
            {},
            ...inks.map((ink, at) => ({ stroke: INK[ink], width: 1.5, dash: DASHES[at] })),
          ],
          scales: { x: { time: false } },
          axes: [axis(16, 60), axis(34, 13)],
          cursor: { y: false, sync: { key: 'laps' } },
          hooks: { setCursor: [(plot) => setter(cursor)(plot.cursor.idx ?? undefined)] },
        }}
      />
    </figure>
  );
}

/** One side's lap, and its trace once the drive has been re-driven that far. */
function useLap(props: Props, side: number): { readonly lap?: Lap; readonly trace?: Sample[] } {
  const lap = useSignal(lapFrom(chosen[side].peek(), props));
  const trace = useTrace(lap);
  useLayoutEffect(
    () => props.frameHooks.everyFrame(() => setter(lap)(lapFrom(chosen[side].value, props))),
    [],
  );
  return {
    get lap() {
      return lap.value;
    },
    get trace() {
      return trace.value;
    },
  };
}

export function LapsTab(props: Props): JSX.Element {
  const { race, frameHooks, pointers } = props;
  const sides = [useLap(props, 0), useLap(props, 1)];
  const cursor = useSignal<number | undefined>();
  const pair = useComputed(() => {
    const [a, b = a] = sides.filter(({ trace }) => trace);
    return a?.lap && b.lap && pairLaps(a.lap, b.lap, a.trace, b.trace);
  });
  const isTwoAxle = useComputed(() => race.vehicle.value.chassis !== undefined);
  const isShown = (side: number): boolean => sides[side].trace !== undefined;
  const charts = useComputed(() => chartsOf(pair.value, [0, 1].map(isShown), isTwoAxle.value));
  useSignalEffect(() => {
    const mark = (at = -1): void => {
      pointers.mark(pair.peek()?.first[at], pair.peek()?.second[at]);
      frameHooks.redraw();
    };
    mark(cursor.value);
    return () => mark();
  });
  // The map and the loads are of one lap: the first that there is.
  const mapped = !isShown(0) && isShown(1) ? 1 : 0;
  const { trace } = sides[mapped];
  return (
    <div class={isTwoAxle.value ? 'laps two-axle' : 'laps'}>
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
        <p>
          Against distance in units. Point at a chart to mark the place on the track.
          {isTwoAxle.value && ' Understeer below 0 is oversteer.'}
        </p>
      </div>
      <div class="charts">
        {charts.value.map((chart) => (
          <Chart key={chart.title} {...chart} cursor={cursor} />
        ))}
      </div>
      {isTwoAxle.value && (
        <BalanceMap
          track={race.track.value}
          name={<b class={SIDES[mapped]}>{chosen[mapped].value}</b>}
          trace={trace?.[0].axles && trace}
          cursor={cursor}
        />
      )}
    </div>
  );
}
