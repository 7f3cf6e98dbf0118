import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type uPlot from 'uplot';
import { sweepValues } from '../../ai/search/values.ts';
import { clamp } from '../../sim/maths.ts';
import type { Parameter } from '../../sim/tuning.ts';
import { Button, NumberInput, SignalSelect } from '../kit/controls.tsx';
import type { BenchContext } from './bench-context.ts';
import { axis, INK, Plot } from './chart.tsx';
import type { BenchSweep, Stage } from './sweep.ts';

type Props = Pick<BenchContext, 'race'> & { sweep: BenchSweep };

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

function SweepForm({ race, sweep }: Props): JSX.Element {
  const { parameters } = race.vehicle.peek();
  const { min, max } = parameters[key.value];
  const asked = sweep.request.peek();
  const ends = useMemo(() => {
    const now = race.garage.tuning.peek()[key.value];
    const offered = now > 0 ? OFFERED.map((share) => clamp(now * share, min, max)) : [min, max];
    return asked?.key === key.value
      ? [asked.values[0], asked.values.at(-1)]
      : offered.map((end) => Number(end.toPrecision(3)));
  }, [key.value]);
  const run = (event: Event): void => {
    event.preventDefault();
    const [from, to, steps] = [
      ...new FormData(event.currentTarget as HTMLFormElement).values(),
    ].map(Number);
    const values = sweepValues(Math.min(from, to), Math.max(from, to), steps);
    sweep.request.value = { key: key.value, values: [...new Set(values)] };
  };
  return (
    <form onSubmit={run}>
      <SignalSelect
        label="Value to sweep"
        options={Object.entries(parameters).map(([name, { label }]) => [label, name])}
        of={key}
      />
      {['From', 'To'].map((name, end) => (
        <label key={name + key.value}>
          {name.toLowerCase()}
          <NumberInput
            name={name}
            aria-label={name}
            required
            step="any"
            min={min}
            max={max}
            defaultValue={ends[end]}
          />
        </label>
      ))}
      <label>
        in
        <NumberInput
          name="Values"
          aria-label="Values"
          required
          min={2}
          max={MAX_STEPS}
          defaultValue={asked?.values.length ?? 5}
        />
        values
      </label>
      <button type="submit" class="primary">
        Sweep
      </button>
      <progress aria-label="Sweep" value={sweep.result.value ? sweep.share.value : 0} />
      {sweep.result.value?.stage === 'running' && (
        <Button onClick={() => sweep.stop()}>Cancel</Button>
      )}
    </form>
  );
}

export function SweepTab({ race, sweep }: Props): JSX.Element {
  useLayoutEffect(() => sweep.watch(), []);
  const data = useComputed((): uPlot.AlignedData => {
    const points = sweep.result.value?.points ?? [];
    return [points.map(({ value }) => value), points.map(({ time }) => time ?? null)];
  });
  const apply = (at: number): void => {
    const result = sweep.result.value;
    if (result?.points[at]) race.garage.tune({ [result.key]: result.points[at].value });
  };
  const { key: swept = '', points = [], stage = 'done' } = sweep.result.value ?? {};
  const parameter = race.vehicle.peek().parameters[swept];
  const what = stage === 'stopped' ? 'Stopped early: rough times' : 'Best lap found';
  return (
    <div class="sweep">
      <SweepForm race={race} sweep={sweep} />
      <figure>
        <figcaption>
          {parameter
            ? `${what} on ${race.track.value.name} (s), against ${nameOf(parameter)}`
            : HINT}
        </figcaption>
        <Plot
          data={data.value}
          onClick={apply}
          options={{
            series: [
              {},
              { stroke: INK.first, width: 2, points: { show: true, size: 9, fill: INK.first } },
            ],
            scales: { x: { time: false } },
            axes: [axis(18, 50), axis(40, 22)],
            cursor: { y: false, drag: { x: false }, points: { size: 15 } },
          }}
        />
      </figure>
      <div class="points">
        {points.map(({ value, time }, at) => (
          <Button
            aria-pressed={value === race.garage.tuning.value[swept]}
            onClick={() => apply(at)}
          >
            {`${Number(value.toPrecision(4))}: ${time?.toFixed(3) ?? NO_TIME[stage]}`}
          </Button>
        ))}
      </div>
    </div>
  );
}
