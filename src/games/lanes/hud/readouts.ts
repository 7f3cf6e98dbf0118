import type { Showing } from '../../../race/showing.ts';
import { readout, type Subject, type Widget } from '../../../ui/hud/widget.ts';
import { fill, h } from '../../../ui/kit/dom.ts';
import { capitalised } from '../../../ui/kit/format.ts';
import { KMH, type LanesState, metresOf } from '../rules/road.ts';
import { COUNTRIES, COUNTRY_METRES } from '../scene/highway.ts';

const LANE_NAMES = ['left', 'middle', 'right'];

export function stateOf({ world }: Showing): LanesState {
  return world.state as LanesState;
}

function countriesCrossed(showing: Showing): number {
  return metresOf(stateOf(showing)) / COUNTRY_METRES;
}

function countryName(count: number): string {
  return capitalised(COUNTRIES[Math.floor(count) % COUNTRIES.length]);
}

export const distance = readout({
  id: 'distance',
  label: ({ showing }) => (showing.unranked ? 'Distance · unranked' : 'Distance'),
  unit: 'm',
  size: 'hero',
  value: ({ showing }) => String(Math.floor(metresOf(stateOf(showing)))),
});

export const speed = readout({
  id: 'speed',
  label: 'Speed',
  unit: 'km/h',
  size: 'hero',
  value: ({ showing }) => (stateOf(showing).crashed ? 0 : stateOf(showing).speed / KMH).toFixed(0),
  meter: ({ showing, index }) =>
    -stateOf(showing).cars[index].vy / KMH / showing.world.tuning.topSpeed,
});

export const lane = readout({
  id: 'lane',
  label: ({ showing, index }) => `Lane · ${LANE_NAMES[stateOf(showing).cars[index].lane]}`,
  size: 'row',
  value: ({ showing, index }) => String(stateOf(showing).cars[index].lane),
});

export const overtaken = readout({
  id: 'overtaken',
  label: 'Overtaken',
  size: 'half',
  value: ({ showing }) => String(stateOf(showing).overtaken),
});

export const closeCalls = readout({
  id: 'close-calls',
  label: 'Close calls',
  size: 'half',
  value: ({ showing }) => String(stateOf(showing).closeCalls),
});

export const nextCountry = readout({
  id: 'next-country',
  label: ({ showing }) => `${countryName(countriesCrossed(showing) + 1)} in`,
  unit: 'm',
  size: 'row',
  value: ({ showing }) =>
    String(COUNTRY_METRES - (Math.floor(metresOf(stateOf(showing))) % COUNTRY_METRES)),
});

/** Flashes a close call, a new country, and the moment at which the record falls. */
export function roadNews({ live, showing, judge }: Subject): Widget {
  const element = h('div', { class: 'split-flash', 'data-hud': 'notice' });
  const flash = (style: string, text: string): void =>
    fill(element, h('div', { class: `callout ${style}` }, h('b', {}, text)));
  let metresBefore = metresOf(stateOf(showing));
  let callsBefore = stateOf(showing).closeCalls;

  const update = (): void => {
    const state = stateOf(showing);
    const metres = metresOf(state);
    const passes = (mark: number): boolean => metresBefore < mark && metres >= mark;
    const country = Math.floor(countriesCrossed(showing));
    const target = live?.challenger.value?.bests.score ?? judge?.best('score');
    if (state.crashed) element.firstChild?.remove();
    else if (target && !showing.unranked && passes(target.value + 1)) {
      flash('lap best', `Past ${target.value} m!`);
    } else if (passes(country * COUNTRY_METRES)) {
      flash('lap', `${countryName(country)} · ${country * COUNTRY_METRES} m`);
    } else if (state.closeCalls > callsBefore) flash('', 'Close call!');
    metresBefore = metres;
    callsBefore = state.closeCalls;
  };
  return { element, update };
}
