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
  whileShown(row, () => row.enable(garage.allows(key)));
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
  const isTunable = (): boolean =>
    Object.keys(vehicle.parameters).some((key) => garage.allows(key));
  if (presets.length > 0) {
    const list = bind(
      gui,
      vehicle.presetLabel ?? 'Preset',
      preset,
      (name) => garage.tune(vehicle.presets[name]),
      presets,
    );
    whileShown(list, () => list.enable(isTunable()));
  }
  const actions = { reset: () => garage.tune(stockTuning(vehicle.parameters)) };
  const reset = gui.add(actions, 'reset').name('Reset to stock');
  whileShown(reset, () => {
    const { name, isStock } = describeSetup(vehicle, garage.tuning.value);
    const kind = garage.isBorrowed.value && garage.freedom.value !== 'legal' ? 'Borrowed' : 'Setup';
    gui.title(`${isTunable() ? kind : 'Fixed by the rules'} · ${name}`);
    gui.domElement.classList.toggle('tuned', !isStock);
    reset.disable(isStock || !isTunable());
  });
  if (vehicle.chassis) {
    const ask = gui.add({ askEngineer }, 'askEngineer').name('Ask the engineer');
    whileShown(ask, () => ask.enable(isTunable()));
  }
  const all = Object.entries(vehicle.parameters);
  const trades = all.filter(([, { isLegal }]) => isLegal);
  for (const [key, parameter] of trades) addParameter(gui, garage, history, key, parameter);
  const rest = trades.length > 0 ? addSandbox(gui, reset, garage, vehicle) : gui;
  for (const [key, parameter] of all)
    if (!parameter.isLegal) addParameter(rest, garage, history, key, parameter);
  return gui;
}
