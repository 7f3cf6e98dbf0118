import './bindings.css';
import { untracked } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import {
  DEFAULT_GAMEPADS,
  DEFAULT_KEYS,
  type GamepadJob,
  type KeyJob,
  SHORTCUTS,
  type Shortcut,
} from '../../input/bindings.ts';
import {
  gamepadBindings,
  gamepadKinds,
  keyBindings,
  keyboardLayout,
  SENSITIVITY,
  sensitivity,
} from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import { CONTROLS, type Control } from '../../input/pad.ts';
import { button, type Child, fill, h, table } from '../kit/dom.ts';
import type { Scope } from '../kit/scope.ts';
import { type Section, sliderField } from './fields.ts';
import { type Bindable, Rebinder } from './rebinder.ts';

const NAMES: Record<GamepadJob | Shortcut, string> = {
  up: 'Throttle',
  down: 'Brake',
  left: 'Left',
  right: 'Right',
  north: 'Up',
  south: 'Down',
  action: 'Action',
  recover: 'Recover',
  restart: 'Restart',
  camera: 'Camera',
  pause: 'Pause',
  mute: 'Mute',
  edit: 'Edit the track',
  undo: 'Undo tuning',
  swap: 'Swap setups',
  slow: 'Slow motion',
  step: 'One tick',
};

function fold(title: string, ...content: Child[]): HTMLElement {
  return h('details', { class: 'bindings' }, h('summary', {}, title), ...content);
}

function keyFolds(app: App, rebinder: Rebinder): HTMLElement[] {
  const keyboard: Bindable<KeyJob> = {
    bindings: keyBindings(app),
    nameOf: (job) =>
      NAMES[job as Shortcut] ??
      `Player ${job.at(-1)} ${NAMES[job.slice(0, -1) as Control].toLowerCase()}`,
    labelOf: (code) => keyLabel(code, keyboardLayout(app).value),
  };
  const cell = (job: KeyJob): HTMLElement => rebinder.buttonFor(keyboard, job);
  const driving = CONTROLS.map((control) => [
    NAMES[control],
    cell(`${control}1`),
    cell(`${control}2`),
  ]);
  const shortcuts = SHORTCUTS.map((job) => [NAMES[job], cell(job)]);
  return [
    fold(
      'Driving keys',
      table({}, ['Control', 'Player 1', 'Player 2'], driving),
      h(
        'p',
        {},
        'Alone, you have both sets of directions, player 1’s action key and player 2’s recover key.',
      ),
    ),
    fold('Shortcut keys', table({}, ['Shortcut', 'Key'], shortcuts)),
  ];
}

function gamepadFold(app: App, rebinder: Rebinder, scope: Scope): HTMLElement {
  const content = h('div');
  scope.effect(() => {
    const gamepads = gamepadKinds.flatMap(({ value: kind }, player): Bindable<GamepadJob>[] => {
      if (!kind) return [];
      const nameOf = (job: GamepadJob): string =>
        `Gamepad ${player + 1} ${NAMES[job].toLowerCase()}`;
      const labelOf = (input: string): string => gamepadLabel(input, kind === 'standard');
      return [{ bindings: gamepadBindings(app, player, kind), player, nameOf, labelOf }];
    });
    const heads = ['Control', ...gamepads.map(({ player = 0 }) => `Gamepad ${player + 1}`)];
    const rows = untracked(() =>
      (Object.keys(DEFAULT_GAMEPADS.standard) as GamepadJob[]).map((job) => [
        NAMES[job],
        ...gamepads.map((gamepad) => rebinder.buttonFor(gamepad, job)),
      ]),
    );
    fill(
      content,
      gamepads.length > 0
        ? table({}, heads, rows)
        : h('p', {}, 'Connect a gamepad and press one of its buttons.'),
    );
  });
  return fold('Gamepads', content);
}

function resetControls(app: App): void {
  keyBindings(app).value = DEFAULT_KEYS;
  sensitivity(app).value = 1;
  for (const kind of ['standard', 'other'] as const)
    for (const player of app.pads.keys())
      gamepadBindings(app, player, kind).value = DEFAULT_GAMEPADS[kind];
}

export const section: Section = {
  title: 'Controls',
  build(app, scope) {
    const rebinder = new Rebinder(scope);
    const news = h('p', { class: 'binding-news', role: 'status' });
    scope.effect(() => {
      news.textContent = rebinder.news.value;
    });
    return [
      sliderField('Steering sensitivity', sensitivity(app), SENSITIVITY, scope),
      ...keyFolds(app, rebinder),
      gamepadFold(app, rebinder, scope),
      button('Reset controls', () => {
        resetControls(app);
        rebinder.finish('The controls are back to their defaults.');
      }),
      news,
    ];
  },
};
