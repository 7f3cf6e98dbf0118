// Names the controls as they are bound and printed, on the device in use.

import type { App } from '../../app/app.ts';
import { type GamepadJob, type KeyJob, keysFor } from '../../input/bindings.ts';
import {
  deviceInUse,
  gamepadBindings,
  gamepadKinds,
  keyBindings,
  keyboardLayout,
} from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import type { Control, Steering } from '../../input/pad.ts';
import type { Pause } from '../../race/game.ts';
import type { KeyGroup, Presentation } from './presentation.ts';

export type Hint = readonly [caps: readonly string[], does: string];

const TOUCH_HINTS: Record<Steering, string> = {
  wheel: 'Slide to steer, hold Go',
  stick: 'Drag the stick',
  flick: 'Tap an arrow, or swipe',
};

export function keyName(app: App, job: KeyJob): string {
  return keyLabel(keyBindings(app).value[job], keyboardLayout(app).value);
}

function gamepadName(app: App, job: GamepadJob, player = 0): string {
  const seat = gamepadKinds[player].value ? player : 1 - player;
  const kind = gamepadKinds[seat].value ?? 'standard';
  return gamepadLabel(gamepadBindings(app, seat, kind).value[job], kind === 'standard');
}

function keyCaps(app: App, group: KeyGroup, player: number, players: number): string[] {
  const labels = (control: Control): string[] =>
    keysFor(keyBindings(app).value, control, player, players).map((code) =>
      keyLabel(code, keyboardLayout(app).value),
    );
  if (group === 'numpad') return player === players - 1 ? ['Numpad'] : [];
  if (group !== 'directions' && group !== 'sideways') return labels(group);
  const controls: Control[] =
    group === 'sideways' ? ['left', 'right'] : ['up', 'left', 'down', 'right'];
  return labels('left').flatMap((_, set) => {
    const caps = controls.map((control) => labels(control)[set]);
    return caps.length > 2 && caps.every((cap) => cap.length === 1) ? caps.join('') : caps;
  });
}

function gamepadCaps(app: App, group: KeyGroup, player: number, steering: Steering): string[] {
  if (group === 'numpad') return [];
  if (group !== 'directions' && group !== 'sideways') return [gamepadName(app, group, player)];
  const jobs: GamepadJob[] = ['left', 'right'];
  if (steering === 'wheel') jobs.push('up', 'down');
  if (steering === 'stick') jobs.push('north', 'south');
  return [...new Set(jobs.map((job) => gamepadName(app, job, player).replace(/ [←→↑↓]$/, '')))];
}

/** A mode's own controls. The first row, or with two players the first two, say how to set off. */
export function drivingHints(app: App, { keys, steering }: Presentation, players: number): Hint[] {
  const device = deviceInUse.value;
  const capsOf = (group: KeyGroup, player: number): string[] => {
    const hasGamepad = players > 1 ? gamepadKinds[player].value : device === 'gamepad';
    if (hasGamepad) return gamepadCaps(app, group, player, steering);
    if (device === 'touch' && player === 0)
      return group === keys[0][0] ? [TOUCH_HINTS[steering]] : [];
    return keyCaps(app, group, player, players);
  };
  const hintsOf = (player: number): Hint[] =>
    keys
      .map(([group, does]): Hint => [capsOf(group, player), does])
      .filter(([caps]) => caps.length > 0);
  if (players === 1) return hintsOf(0);
  return [hintsOf(0), hintsOf(1)].map((hints, player) => [
    hints.flatMap(([caps]) => caps),
    `Player ${player + 1}: ${hints.map(([, does]) => does.toLowerCase()).join(', ')}`,
  ]);
}

export function shortcutHints(app: App, hasTracks: boolean): Hint[] {
  if (deviceInUse.value === 'touch') return [];
  if (deviceInUse.value === 'gamepad')
    return [
      [[gamepadName(app, 'restart')], 'Restart'],
      [[gamepadName(app, 'camera')], 'Camera'],
      [[gamepadName(app, 'pause')], 'Pause, menus'],
    ];
  const trackHints: Hint[] = [
    [['1', '2', '3'], 'Track'],
    [[keyName(app, 'edit')], 'Edit'],
  ];
  return [
    ...(hasTracks ? trackHints : []),
    [[keyName(app, 'restart')], 'Restart'],
    [[keyName(app, 'camera')], 'Camera'],
    [[keyName(app, 'pause'), 'Esc'], 'Pause'],
    [[keyName(app, 'mute')], 'Mute'],
  ];
}

/** Buttons 0 and 1 work the menus on every gamepad. */
function menuButtons(): string[] {
  const kind = gamepadKinds[0].value ?? gamepadKinds[1].value;
  return ['b0', 'b1'].map((input) => gamepadLabel(input, kind === 'standard'));
}

export function replayHints(app: App): Hint[] {
  if (deviceInUse.value === 'touch') return [];
  const [confirm, back] = menuButtons();
  if (deviceInUse.value === 'gamepad')
    return [
      [[gamepadName(app, 'pause')], 'Play, pause'],
      [[confirm], 'Press'],
      [[back], 'Leave'],
    ];
  return [
    [['Space'], 'Play'],
    [['←', '→'], 'Seek'],
    [[keyName(app, 'slow'), keyName(app, 'step')], 'Step'],
    [['↑', '↓'], 'Car'],
    [[keyName(app, 'camera')], 'Camera'],
    [['Esc'], 'Leave'],
  ];
}

export function pauseHint(app: App, pause: Pause): string {
  if (pause === 'graphics')
    return 'The browser took the graphics away. The game carries on when they are back.';
  if (deviceInUse.value === 'touch') return 'Tap Resume to carry on.';
  if (deviceInUse.value === 'gamepad') {
    const [confirm] = menuButtons();
    return `Press ${gamepadName(app, 'pause')} to carry on. The stick moves through the menus, and ${confirm} chooses.`;
  }
  if (pause === 'stepping')
    return `The ${keyName(app, 'step')} key runs one tick, with the keys that you hold.`;
  return pause === 'away'
    ? 'Press a driving key to carry on.'
    : `Press ${keyName(app, 'pause')} or Esc to carry on.`;
}
