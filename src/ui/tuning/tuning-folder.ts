import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import type { Garage } from '../../race/garage.ts';
import type { TuningHistory } from '../../race/tuning-history.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { type Parameter, stockTuning } from '../../sim/tuning.ts';
import { h } from '../kit/dom.ts';
import { describeSetup, describeValue, isSandbox, presetOf } from '../kit/setup-name.ts';
import { bind, whileShown } from './gui.ts';
import { Slider } from './slider.ts';

function addParameter(
  gui: GUI,
  garage: Garage,
  history: TuningHistory,
  key: string,
  parameter: Parameter,
): void {
  const { label, unit, help, min, max, options } = parameter;
  // For a moment after a change of vehicle, this row sees the new vehicle's tuning.
  const value = (): number => garage.tuning.value[key] ?? parameter.default;
  const beginEdit = (): ((next: number) => void) => {
    const tune = history.beginEdit();
    return (next) => tune({ [key]: next });
  };
  const addList = (names: readonly string[]): Controller => {
    const choices = Object.fromEntries(names.map((name, at) => [name, min + at]));
    return bind(gui, label, value, (next) => garage.tune({ [key]: next }), choices);
  };
  const row = options ? addList(options) : new Slider(gui, parameter, { value, beginEdit });
  const { domElement } = row;
  row.$name.append(' ', h('small', {}, unit));
  domElement.append(h('p', { class: 'help' }, help));
  domElement.classList.add(options ? 'choice' : 'parameter');
  domElement.dataset.key = key;
  domElement.title = `${key}: stock ${describeValue(parameter, parameter.default)}${options ? '' : `, from ${min} to ${max}`}`;
  whileShown(row, () => domElement.classList.toggle('changed', value() !== parameter.default));
}

/** The folder for what no legal setup changes. It lasts as long as `row`. */
function addSandbox(parent: GUI, row: Controller, garage: Garage, vehicle: Vehicle): GUI {
  const gui = parent.addFolder('Sandbox');
  gui.$children.append(
    h('p', { class: 'help' }, 'Laps with these changed are ranked apart. Rivals stay legal.'),
  );
  whileShown(row, () => {
    gui.domElement.classList.toggle('tuned', isSandbox(vehicle, garage.tuning.value));
  });
  return gui;
}

/** A vehicle's presets and parameters. */
export function addTuningFolder(
  parent: GUI,
  garage: Garage,
  history: TuningHistory,
  vehicle: Vehicle,
  askEngineer: () => void,
): GUI {
  const gui = parent.addFolder('Setup');
  const preset = (): string => presetOf(vehicle, garage.tuning.value) ?? 'Custom';
  const presets = Object.keys(vehicle.presets);
  if (presets.length > 0)
    bind(
      gui,
      vehicle.presetLabel ?? 'Preset',
      preset,
      (name) => garage.tune(vehicle.presets[name]),
      presets,
    );
  const actions = { reset: () => garage.tune(stockTuning(vehicle.parameters)) };
  const reset = gui.add(actions, 'reset').name('Reset to stock');
  whileShown(reset, () => {
    const { name, isStock } = describeSetup(vehicle, garage.tuning.value);
    gui.title(`${garage.isBorrowed.value ? 'Borrowed' : 'Setup'} · ${name}`);
    gui.domElement.classList.toggle('tuned', !isStock);
    reset.disable(isStock);
  });
  if (vehicle.chassis) gui.add({ askEngineer }, 'askEngineer').name('Ask the engineer');
  const all = Object.entries(vehicle.parameters);
  const trades = all.filter(([, { isLegal }]) => isLegal);
  for (const [key, parameter] of trades) addParameter(gui, garage, history, key, parameter);
  const rest = trades.length > 0 ? addSandbox(gui, reset, garage, vehicle) : gui;
  for (const [key, parameter] of all)
    if (!parameter.isLegal) addParameter(rest, garage, history, key, parameter);
  return gui;
}
