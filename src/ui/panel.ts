import { effect, type Signal } from '@preact/signals-core';
import GUI, { type Controller } from 'lil-gui';
import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import type { Game } from '../play/game.ts';
import type { Track } from '../sim/track.ts';
import { type Parameter, stockTuning } from '../sim/tuning.ts';
import type { CameraKind } from '../view/stage.ts';
import { button, h } from './dom.ts';
import { describeSetup, presetOf } from './setup-name.ts';

const CUSTOM = 'Custom';

/** A lil-gui control whose value lives in signals: it reads through `get` and follows its changes. */
function bind<T>(
  gui: GUI,
  label: string,
  get: () => T,
  set: (value: T) => void,
  ...shape: [] | [object] | [number, number, number]
): Controller {
  const model = Object.defineProperty({} as { value: T }, 'value', { get, set });
  const controller = gui.add(model, 'value', ...(shape as [])).name(label);
  effect(() => {
    controller.updateDisplay();
  });
  return controller;
}

function addSlider(gui: GUI, game: Game, key: string, parameter: Parameter): void {
  const { label, unit, help, min, max, step } = parameter;
  const value = (): number => game.tuning.value[key];
  const slider = bind(gui, label, value, (next) => game.tune({ [key]: next }), min, max, step);
  slider.$name.append(' ', h('small', {}, unit));
  slider.domElement.append(h('p', { class: 'help' }, help));
  slider.domElement.dataset.key = key;
  slider.domElement.title = `${key}: stock ${parameter.default}, from ${min} to ${max}`;
  slider.domElement.style.setProperty(
    '--stock',
    `${(100 * (parameter.default - min)) / (max - min)}%`,
  );
  effect(() => {
    slider.domElement.classList.toggle('changed', value() !== parameter.default);
  });
}

function addTuning(gui: GUI, game: Game): void {
  const { mode } = game;
  const preset = (): string => presetOf(mode, game.tuning.value) ?? CUSTOM;
  bind(gui, 'Tyres', preset, (name) => game.tune(mode.presets[name]), Object.keys(mode.presets));
  for (const [key, parameter] of Object.entries(mode.parameters))
    addSlider(gui, game, key, parameter);
  const actions = { reset: () => game.tune(stockTuning(mode.parameters)) };
  const reset = gui.add(actions, 'reset').name('Reset to stock');
  effect(() => {
    const { name, isStock } = describeSetup(mode, game.tuning.value);
    gui.title(`Car · ${name}`);
    gui.domElement.classList.toggle('tuned', !isStock);
    reset.disable(isStock);
  });
}

/** Docks the panel in large windows and folds it away in small ones; returns the button for it. */
function dock(gui: GUI, container: HTMLElement): HTMLElement {
  const toggle = button('Tuning', () => gui.open(container.hidden === true), { class: 'quiet' });
  const follow = (): void => {
    container.hidden = gui._closed;
    toggle.setAttribute('aria-expanded', String(!gui._closed));
  };
  gui.onOpenClose(follow);
  const roomy = matchMedia('(min-width: 900px) and (min-height: 600px)');
  roomy.addEventListener('change', () => gui.open(roomy.matches));
  gui.open(roomy.matches);
  follow();
  return toggle;
}

/** Returns the button that shows and hides the panel. */
export function createPanel(
  container: HTMLElement,
  game: Game,
  camera: Signal<CameraKind>,
): HTMLElement {
  const gui = new GUI({ container, title: 'Tuning' });
  // The button in the bar does the title's job.
  gui.$title.hidden = true;
  const tracks = BUILT_IN_TRACKS.map(({ track }) => track);
  const trackName = (): string => game.track.value.name;
  const chooseTrack = (name: string): void =>
    game.chooseTrack(tracks.find((track) => track.name === name) as Track);
  bind(
    gui,
    'Track',
    trackName,
    chooseTrack,
    tracks.map((track) => track.name),
  );
  const setCamera = (kind: CameraKind): void => {
    camera.value = kind;
  };
  bind(gui, 'Camera', () => camera.value, setCamera, { Chase: 'chase', Top: 'top' });
  addTuning(gui.addFolder('Car'), game);
  return dock(gui, container);
}
