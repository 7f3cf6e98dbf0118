import { effect, signal } from '@preact/signals-core';
import type GUI from 'lil-gui';
import { LEVELS, type LevelName, PACES, SLOWEST_PACE } from '../../ai/levels.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Parameter } from '../../sim/tuning.ts';
import { h } from '../kit/dom.ts';
import { capitalised } from '../kit/format.ts';
import { bind } from './gui.ts';
import { Slider } from './slider.ts';

/** Milliseconds for which the slider must rest, since each new pace starts a new race. */
const REST_MS = 300;

const percent = (pace: number): number => Math.round(100 * pace);

const PACE: Parameter = {
  label: 'Pace',
  unit: '% of hard',
  help: '',
  default: percent(PACES.easy),
  min: percent(SLOWEST_PACE),
  max: 100,
  step: 1,
};

function addPaceSlider(gui: GUI, race: RaceControl): Slider {
  const dragged = signal<number | undefined>();
  let timer: number | undefined;
  const set = (value: number): void => {
    dragged.value = value;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const level = LEVELS.find((name) => percent(PACES[name]) === value) ?? value / 100;
      race.choose({ level, isMatched: false });
      dragged.value = undefined;
    }, REST_MS);
  };
  const value = (): number => dragged.value ?? percent(race.pace.value);
  const slider = new Slider(gui, PACE, { value, beginEdit: () => set });
  slider.$name.append(' ', h('small', {}, PACE.unit));
  slider.domElement.classList.add('parameter');
  return slider;
}

/** How fast the computer drives: by name, by the player's own times, or by a slider. */
export function addLevelRows(gui: GUI, race: RaceControl): void {
  const chosen = (): string => {
    const { level, isMatched } = race.selection.value;
    return isMatched ? 'match' : typeof level === 'number' ? 'Custom' : level;
  };
  const choose = (name: string): void =>
    race.choose(
      name === 'match' ? { isMatched: true } : { level: name as LevelName, isMatched: false },
    );
  const names = Object.fromEntries(LEVELS.map((name) => [capitalised(name), name]));
  const rows = [
    bind(gui, 'Level', chosen, choose, { ...names, 'Match me': 'match' }),
    addPaceSlider(gui, race),
  ];
  effect(() => {
    const isDriven = race.selection.value.play.hasRivals || race.autopilot.value;
    for (const row of rows) row.show(isDriven);
  });
}
