import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Figures, measureFigures } from '../../race/car-figures.ts';
import type { Pointers } from '../../render/aids/pointers.ts';
import { setter, Table } from '../kit/controls.tsx';
import { onChange } from '../kit/dom.ts';
import { NO_VALUE } from '../kit/format.ts';
import type { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';
import { frictionCircle, gripCurve } from './dials.ts';

type Props = Pick<BenchContext, 'race' | 'showing' | 'history' | 'frameHooks'> & {
  answer: BenchAnswer;
  pointers: Pointers;
};

const ROWS: [key: keyof Figures, label: string, unit: string, digits: number][] = [
  ['topSpeed', 'Top speed', 'u/s', 0],
  ['timeTo200', '0 to 200', 's', 2],
  ['stoppingDistance', '200 to 0', 'u', 0],
  ['skidPadRadius', 'Skid-pad radius', 'u', 1],
  ['skidPadSlip', 'Skid-pad slip', '°', 1],
];

/** Milliseconds for which a slider must rest before its figures are driven. */
const REST_MS = 60;

export function LiveTab({
  race,
  showing,
  history,
  frameHooks,
  answer,
  pointers,
}: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const figures = useSignal<Figures[] | undefined>();
  useSignalEffect(() => {
    const tunings = [race.garage.tuning.value, answer.baseTuning.value];
    const timer = setTimeout(() => setter(figures)(tunings.map(measureFigures)), REST_MS);
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    const dials = [frictionCircle(), gripCurve()];
    holder.current?.replaceChildren(...dials.map(({ element }) => element));
    const draw = onChange(() => {
      const { world, followed } = showing.value;
      for (const dial of dials) dial.draw(world, world.state.cars[followed.value[0]]);
    });
    return frameHooks.everyFrame(() => {
      const { state, tuning } = showing.value.world;
      draw(`${state.tick} ${tuning.gripFloor} ${tuning.slipFalloff}`);
    });
  }, []);
  useLayoutEffect(() => {
    const showArrows = (shows: boolean): void => {
      pointers.showsArrows = shows;
      frameHooks.redraw();
    };
    showArrows(true);
    return () => showArrows(false);
  }, []);
  const [now, base] = figures.value ?? [];
  return (
    <div class="live">
      <div ref={holder} class="layer" />
      <div>
        {now && (
          <Table
            heads={[
              'Measured',
              'Now',
              answer.baseline.value === 'stock' ? 'Stock' : history.spare.value.slot,
            ]}
            rows={ROWS.map(([key, label, unit, digits]) => [
              `${label} (${unit})`,
              <b data-figure={key}>{now[key]?.toFixed(digits) ?? NO_VALUE}</b>,
              base[key]?.toFixed(digits) ?? NO_VALUE,
            ])}
          />
        )}
        <p>On the car: white is its heading, and cyan its velocity.</p>
      </div>
    </div>
  );
}
