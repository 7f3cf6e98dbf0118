import type GUI from 'lil-gui';
import type { Game } from '../play/game.ts';
import { type Parameter, stockTuning } from '../sim/tuning.ts';
import { h } from './dom.ts';
import { bind, whileShown } from './gui.ts';
import { describeSetup, presetOf } from './setup-name.ts';

function addSlider(gui: GUI, game: Game, key: string, parameter: Parameter): void {
  const { label, unit, help, min, max, step } = parameter;
  const value = (): number => game.tuning.value[key];
  const slider = bind(gui, label, value, (next) => game.tune({ [key]: next }), min, max, step);
  const { domElement } = slider;
  slider.$name.append(' ', h('small', {}, unit));
  domElement.append(h('p', { class: 'help' }, help));
  domElement.classList.add('parameter');
  domElement.dataset.key = key;
  domElement.title = `${key}: stock ${parameter.default}, from ${min} to ${max}`;
  domElement.style.setProperty('--stock', `${(100 * (parameter.default - min)) / (max - min)}%`);
  whileShown(slider, () => domElement.classList.toggle('changed', value() !== parameter.default));
}

/** The current mode's presets and parameters. */
export function addTuningFolder(parent: GUI, game: Game): GUI {
  const gui = parent.addFolder('Car');
  const mode = game.mode.peek();
  const preset = (): string => presetOf(mode, game.tuning.value) ?? 'Custom';
  bind(gui, 'Tyres', preset, (name) => game.tune(mode.presets[name]), Object.keys(mode.presets));
  for (const [key, parameter] of Object.entries(mode.parameters))
    addSlider(gui, game, key, parameter);
  const actions = { reset: () => game.tune(stockTuning(mode.parameters)) };
  const reset = gui.add(actions, 'reset').name('Reset to stock');
  whileShown(reset, () => {
    const { name, isStock } = describeSetup(mode, game.tuning.value);
    gui.title(`${game.loan.value ? 'Borrowed car' : 'Car'} · ${name}`);
    gui.domElement.classList.toggle('tuned', !isStock);
    reset.disable(isStock);
  });
  return gui;
}
