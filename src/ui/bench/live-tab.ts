import { type Figures, measureFigures } from '../../race/car-figures.ts';
import { fill, h, onChange, table } from '../kit/dom.ts';
import { NO_VALUE } from '../kit/format.ts';
import { frictionCircle, gripCurve } from './dials.ts';
import type { Tab } from './tab.ts';

const ROWS: [key: keyof Figures, label: string, unit: string, digits: number][] = [
  ['topSpeed', 'Top speed', 'u/s', 0],
  ['timeTo200', '0 to 200', 's', 2],
  ['stoppingDistance', '200 to 0', 'u', 0],
  ['skidPadRadius', 'Skid-pad radius', 'u', 1],
  ['skidPadSlip', 'Skid-pad slip', '°', 1],
];

/** Milliseconds for which a slider must rest before its figures are driven. */
const REST_MS = 60;

function figuresTable(now: Figures, base: Figures, baseName: string): HTMLElement {
  const rows = ROWS.map(([key, label, unit, digits]) => [
    `${label} (${unit})`,
    h('b', { 'data-figure': key }, now[key]?.toFixed(digits) ?? NO_VALUE),
    base[key]?.toFixed(digits) ?? NO_VALUE,
  ]);
  return table({}, ['Measured', 'Now', baseName], rows);
}

export const liveTab: Tab = ({ app, answer, pointers }, scope) => {
  const { game, frameHooks, setups } = app;
  const dials = [frictionCircle(), gripCurve()];
  const figures = h('div');
  scope.effect(() => {
    const [now, base] = [game.tuning.value, answer.baseTuning.value];
    const baseName = answer.baseline.value === 'stock' ? 'Stock' : setups.spare.value.slot;
    const show = (): void =>
      fill(figures, figuresTable(measureFigures(now), measureFigures(base), baseName));
    const timer = setTimeout(show, REST_MS);
    return () => clearTimeout(timer);
  });

  const draw = onChange(() => {
    const { world } = game.showing.value;
    for (const each of dials) each.draw(world, world.state.cars[game.replay.value?.car.value ?? 0]);
  });
  scope.add(
    frameHooks.everyFrame(() => {
      const { state, tuning } = game.showing.value.world;
      draw(`${state.tick} ${tuning.gripFloor} ${tuning.slipFalloff}`);
    }),
  );
  pointers.showsArrows = true;
  frameHooks.redraw();
  scope.add(() => {
    pointers.showsArrows = false;
    frameHooks.redraw();
  });
  const key = h('p', {}, 'On the car: white is its heading, and cyan its velocity.');
  return h(
    'div',
    { class: 'live' },
    ...dials.map((each) => each.element),
    h('div', {}, figures, key),
  );
};
