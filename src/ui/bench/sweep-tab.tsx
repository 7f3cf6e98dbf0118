import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type uPlot from 'uplot';
import { sweepValues } from '../../ai/search/values.ts';
import { clamp } from '../../sim/maths.ts';
import type { Parameter } from '../../sim/tuning.ts';
import { Button, NumberInput, Select, setter } from '../kit/controls.tsx';
import type { BenchContext } from './bench-context.ts';
import { axis, INK, Plot } from './chart.tsx';
import type { BenchSweep, SweepStatus } from './sweep.ts';

type Props = Pick<BenchContext, 'race'> & { sweep: BenchSweep };

const MAX_STEPS = 15;
/** The range that a sweep is offered with, as shares of the current value. A trade's is all of it. */
const OFFERED = [0.6, 1.4];

const HINT = 'Sweep one value to plot the lap time against it. A click on a point applies it.';
/** What stands in for the time of a value that has none. */
const NO_TIME: Record<SweepStatus, string> = { running: '…', done: 'no lap', stopped: 'stopped' };
const CAPTIONS: Record<SweepStatus, string> = {
  running: 'Rough times so far',
  done: 'Best lap found',
  stopped: 'Stopped early: rough times',
};

/** Kept from one opening of the tab to the next. */
const chosenKey = signal<string | undefined>();
/** Swept until another is chosen: the first of these that the car has. */
const FIRST_KEYS = ['wing', 'gripRate'];

function nameOf({ label, unit }: Parameter): string {
  return unit ? `${label.toLowerCase()} (${unit})` : label.toLowerCase();
}

/** The fields for the values of a sweep. A choice needs none, since all its options are tried. */
function RangeFields({ race, sweep, name }: Props & { name: string }): JSX.Element {
  const { min, max, isLegal } = race.vehicle.peek().parameters[name];
  const asked = sweep.request.peek();
  const ends = useMemo(() => {
    if (asked?.key === name) return [asked.values[0], asked.values.at(-1)];
    const now = race.garage.tuning.peek()[name];
    if (isLegal || now <= 0) return [min, max];
    return OFFERED.map((share) => Number(clamp(now * share, min, max).toPrecision(3)));
  }, []);
  return (
    <>
      {['From', 'To'].map((label, end) => (
        <label>
          {label.toLowerCase()}
          <NumberInput
            name={label}
            aria-label={label}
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
    </>
  );
}

function SweepForm({ race, sweep }: Props): JSX.Element {
  const { parameters } = race.vehicle.value;
  const [key] = [chosenKey.value ?? '', ...FIRST_KEYS].filter((each) => each in parameters);
  const { min, max, options } = parameters[key];
  const run = (event: Event): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const [from, to, steps] = options
      ? [min, max, options.length]
      : [...fields.values()].map(Number);
    const values = sweepValues(Math.min(from, to), Math.max(from, to), steps);
    sweep.request.value = { key, values: [...new Set(values)] };
  };
  return (
    <form onSubmit={run}>
      <Select
        label="Value to sweep"
        options={Object.entries(parameters).map(([name, { label }]) => [label, name])}
        value={key}
        choose={setter(chosenKey)}
      />
      {options ? (
        options.join(', ')
      ) : (
        <RangeFields key={key} name={key} race={race} sweep={sweep} />
      )}
      <button type="submit" class="primary">
        Sweep
      </button>
      <progress aria-label="Sweep" value={sweep.result.value ? sweep.share.value : 0} />
      {sweep.result.value?.status === 'running' && (
        <Button onClick={() => sweep.stop()}>Cancel</Button>
      )}
    </form>
  );
}

/** A choice's options stand apart, by name, with no line between them. */
function plotOptionsFor(parameter?: Parameter): Omit<uPlot.Options, 'width' | 'height'> {
  const { min = 0, max = 0, options } = parameter ?? {};
  const points = { show: true, size: 9, fill: INK.first };
  const names = options && { splits: options.map((_, at) => min + at), values: () => [...options] };
  return {
    series: [{}, { stroke: INK.first, width: options ? 0 : 2, points }],
    scales: { x: { time: false, ...(options && { range: [min - 0.5, max + 0.5] }) } },
    axes: [{ ...axis(18, 50), ...names }, axis(40, 22)],
    cursor: { y: false, drag: { x: false }, points: { size: 15 } },
  };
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
  const { key: swept = '', points = [], status = 'done' } = sweep.result.value ?? {};
  const parameter = race.vehicle.value.parameters[swept];
  const nameOfValue = (value: number): string =>
    parameter.options?.[value - parameter.min] ?? String(Number(value.toPrecision(4)));
  return (
    <div class="sweep">
      <SweepForm race={race} sweep={sweep} />
      <figure>
        <figcaption>
          {parameter
            ? `${CAPTIONS[status]} on ${race.track.value.name} (s), against ${nameOf(parameter)}`
            : HINT}
        </figcaption>
        <Plot
          key={parameter?.options}
          data={data.value}
          onClick={apply}
          options={plotOptionsFor(parameter)}
        />
      </figure>
      <div class="points">
        {points.map(({ value, time }, at) => (
          <Button
            aria-pressed={value === race.garage.tuning.value[swept]}
            onClick={() => apply(at)}
          >
            {`${nameOfValue(value)}: ${time?.toFixed(3) ?? NO_TIME[status]}`}
          </Button>
        ))}
      </div>
    </div>
  );
}
