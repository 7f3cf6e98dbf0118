import type GUI from 'lil-gui';
import type { Game } from '../play/game.ts';
import type { Mode } from '../sim/mode.ts';
import { type Parameter, stockTuning } from '../sim/tuning.ts';
import { h } from './dom.ts';
import { bind, type Shape, whileShown } from './gui.ts';
import { describeSetup, presetOf } from './setup-name.ts';

function addSlider(gui: GUI, game: Game, key: string, parameter: Parameter): void {
  const { label, unit, help, min, max, step, options } = parameter;
  const choices = options && Object.fromEntries(options.map((name, at) => [name, min + at]));
  const shape: Shape = choices ? [choices] : [min, max, step];
  // For a moment after a change of mode, this slider sees the new mode's tuning.
  const value = (): number => game.tuning.value[key] ?? parameter.default;
  const slider = bind(
    gui,
    label,
    value,
    (next) => game.tune({ [key]: Number(next.toFixed(10)) }),
    ...shape,
  );
  const { domElement } = slider;
  slider.$name.append(' ', h('small', {}, unit));
  domElement.append(h('p', { class: 'help' }, help));
  domElement.classList.add(choices ? 'choice' : 'parameter');
  domElement.dataset.key = key;
  domElement.title = `${key}: stock ${parameter.default}, from ${min} to ${max}`;
  domElement.style.setProperty('--stock', `${(100 * (parameter.default - min)) / (max - min)}%`);
  whileShown(slider, () => domElement.classList.toggle('changed', value() !== parameter.default));
}

/** A mode's presets and parameters. */
export function addTuningFolder(parent: GUI, game: Game, mode: Mode): GUI {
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
    addSlider(gui, game, key, parameter);
  return gui;
}
