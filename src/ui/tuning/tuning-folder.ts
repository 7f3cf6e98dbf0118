import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import type { App } from '../../app/app.ts';
import type { Mode } from '../../sim/mode.ts';
import { type Parameter, stockTuning } from '../../sim/tuning.ts';
import { h } from '../kit/dom.ts';
import { describeSetup, presetOf } from '../kit/setup-name.ts';
import { bind, whileShown } from './gui.ts';
import { Slider } from './slider.ts';

function addParameter(gui: GUI, { game, setups }: App, key: string, parameter: Parameter): void {
  const { label, unit, help, min, max, options } = parameter;
  // For a moment after a change of mode, this row sees the new mode's tuning.
  const value = (): number => game.tuning.value[key] ?? parameter.default;
  const beginEdit = (): ((next: number) => void) => {
    const tune = setups.beginEdit();
    return (next) => tune({ [key]: next });
  };
  const addList = (names: readonly string[]): Controller => {
    const choices = Object.fromEntries(names.map((name, at) => [name, min + at]));
    return bind(gui, label, value, (next) => game.tune({ [key]: next }), choices);
  };
  const row = options ? addList(options) : new Slider(gui, parameter, { value, beginEdit });
  const { domElement } = row;
  row.$name.append(' ', h('small', {}, unit));
  domElement.append(h('p', { class: 'help' }, help));
  domElement.classList.add(options ? 'choice' : 'parameter');
  domElement.dataset.key = key;
  domElement.title = `${key}: stock ${parameter.default}, from ${min} to ${max}`;
  whileShown(row, () => domElement.classList.toggle('changed', value() !== parameter.default));
}

/** A mode's presets and parameters. */
export function addTuningFolder(parent: GUI, app: App, mode: Mode): GUI {
  const { game } = app;
  const gui = parent.addFolder('Setup');
  const preset = (): string => presetOf(mode, game.tuning.value) ?? 'Custom';
  const presets = Object.keys(mode.presets);
  if (presets.length > 0)
    bind(
      gui,
      mode.presetLabel ?? 'Preset',
      preset,
      (name) => game.tune(mode.presets[name]),
      presets,
    );
  const actions = { reset: () => game.tune(stockTuning(mode.parameters)) };
  const reset = gui.add(actions, 'reset').name('Reset to stock');
  whileShown(reset, () => {
    const { name, isStock } = describeSetup(mode, game.tuning.value);
    gui.title(`${game.loan.value ? 'Borrowed' : 'Setup'} · ${name}`);
    gui.domElement.classList.toggle('tuned', !isStock);
    reset.disable(isStock);
  });
  for (const [key, parameter] of Object.entries(mode.parameters))
    addParameter(gui, app, key, parameter);
  return gui;
}
