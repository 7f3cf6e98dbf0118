import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { CORNERING_SPEEDS, type Figures, measureFigures } from '../../race/car-figures.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { runInSlices } from '../../storage/slices.ts';
import { setter, Table } from '../kit/controls.tsx';
import { NO_VALUE } from '../kit/format.ts';
import type { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';

const ROWS: [key: keyof Figures, label: string, unit: string, digits: number][] = [
  ['topSpeed', 'Top speed', 'u/s', 0],
  ['timeTo200', '0 to 200', 's', 2],
  ['stoppingDistance', '200 to 0', 'u', 0],
  ['skidPadRadius', 'Skid-pad radius', 'u', 1],
  ['skidPadSlip', 'Skid-pad slip', '°', 1],
  ['slowCornering', `Cornering at ${CORNERING_SPEEDS.slow}`, 'u/s²', 0],
  ['fastCornering', `Cornering at ${CORNERING_SPEEDS.fast}`, 'u/s²', 0],
  ['gravelCornering', 'On gravel', 'u/s²', 0],
];

/** Milliseconds for which a slider must rest before its figures are driven. */
const REST_MS = 60;

/** The last figures stay until the next have come, unless they were another car's. */
function useFigures(
  vehicle: ReadonlySignal<Vehicle>,
  tuning: ReadonlySignal<Tuning>,
): Figures | undefined {
  const latest = useSignal<{ vehicle: Vehicle; figures: Figures } | undefined>();
  useSignalEffect(() => {
    const setup = { vehicle: vehicle.value, tuning: tuning.value };
    let cancel: (() => void) | undefined;
    const timer = setTimeout(() => {
      cancel = runInSlices(measureFigures(setup), (figures) =>
        setter(latest)({ vehicle: setup.vehicle, figures }),
      );
    }, REST_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  });
  return latest.value?.vehicle === vehicle.value ? latest.value.figures : undefined;
}

export function FiguresTable({
  race,
  history,
  answer,
}: Pick<BenchContext, 'race' | 'history'> & { answer: BenchAnswer }): JSX.Element | undefined {
  const now = useFigures(race.vehicle, race.garage.tuning);
  const base = useFigures(race.vehicle, answer.baseTuning);
  const baseName = answer.baseline.value === 'stock' ? 'Stock' : history.spare.value.slot;
  return (
    now &&
    base && (
      <Table
        heads={['Measured', 'Now', baseName]}
        rows={ROWS.filter(([key]) => key in now).map(([key, label, unit, digits]) => [
          `${label} (${unit})`,
          <b data-figure={key}>{now[key]?.toFixed(digits) ?? NO_VALUE}</b>,
          base[key]?.toFixed(digits) ?? NO_VALUE,
        ])}
      />
    )
  );
}
