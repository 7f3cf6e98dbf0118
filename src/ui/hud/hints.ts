// Names the controls as they are bound and printed, on the device in use.

import { byNumpad, type GamepadJob, jobOf, type KeyJob, keysFor } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import type { Control, Steering } from '../../input/pad.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { KeyGroup, Presentation } from './presentation.ts';

export type Hint = readonly [caps: readonly string[], does: string];

const TOUCH_HINTS: Record<Steering, string> = {
  wheel: 'Slide to steer, hold Go',
  stick: 'Drag the stick',
  flick: 'Tap an arrow, or swipe',
};

export function keyName(devices: Devices, job: KeyJob): string {
  return keyLabel(devices.settings.keys.value[job], devices.settings.layout.value);
}

/** Each gives way to any job that is bound to it. */
export const FIXED_KEYS = { chooser: 'KeyN', panel: 'KeyG', fullScreen: 'KeyF' };

/** None if the key has another job, or the keyboard is not in use. */
export function fixedKeyName(devices: Devices, job: keyof typeof FIXED_KEYS): string | undefined {
  const { keys, layout } = devices.settings;
  const isFree = devices.inUse.value === 'keyboard' && !jobOf(keys.value, FIXED_KEYS[job]);
  return isFree ? keyLabel(FIXED_KEYS[job], layout.value) : undefined;
}

function gamepadName(devices: Devices, job: GamepadJob, player = 0): string {
  const { gamepads, places, settings } = devices;
  const own = places.value[player].gamepad;
  const port = gamepads[own].value
    ? own
    : Math.max(
        0,
        gamepads.findIndex(({ value }) => value),
      );
  const kind = gamepads[port].value ?? 'standard';
  return gamepadLabel(settings.gamepads[port][kind].value[job], kind === 'standard');
}

function keyCaps(devices: Devices, group: KeyGroup, player: number, players: number): string[] {
  const labels = (control: Control): string[] =>
    keysFor(devices.settings.keys.value, control, devices.keySets.value[player], players).map(
      (code) => keyLabel(code, devices.settings.layout.value),
    );
  if (group === 'numpad') return player === byNumpad(devices.keySets.value) ? ['Numpad'] : [];
  if (group !== 'directions' && group !== 'sideways') return labels(group);
  const controls: Control[] =
    group === 'sideways' ? ['left', 'right'] : ['up', 'left', 'down', 'right'];
  return labels('left').flatMap((_, set) => {
    const caps = controls.map((control) => labels(control)[set]);
    if (caps.length > 2 && caps.every((cap) => cap.startsWith('Numpad ')))
      return `Numpad ${caps.map((cap) => cap.at(-1)).join('')}`;
    return caps.length > 2 && caps.every((cap) => cap.length === 1) ? caps.join('') : caps;
  });
}

function gamepadCaps(
  devices: Devices,
  group: KeyGroup,
  player: number,
  steering: Steering,
): string[] {
  if (group === 'numpad') return [];
  if (group !== 'directions' && group !== 'sideways') return [gamepadName(devices, group, player)];
  const jobs: GamepadJob[] = ['left', 'right'];
  if (steering === 'wheel') jobs.push('up', 'down');
  if (steering === 'stick') jobs.push('north', 'south');
  return [...new Set(jobs.map((job) => gamepadName(devices, job, player).replace(/ [←→↑↓]$/, '')))];
}

/**
 * A mode's own controls, for players in these vehicles. The first row, or with two players the first
 * two, say how to set off.
 */
export function drivingHints(
  devices: Devices,
  { keys, steering }: Presentation,
  vehicles: readonly Vehicle[],
): Hint[] {
  const players = vehicles.length;
  const device = devices.inUse.value;
  const capsOf = (group: KeyGroup, player: number): string[] => {
    const hasGamepad = players > 1 ? devices.seats[player].gamepad.value : device === 'gamepad';
    if (hasGamepad) return gamepadCaps(devices, group, player, steering);
    if (device === 'touch' && player === 0)
      return group === keys[0][0] ? [TOUCH_HINTS[steering]] : [];
    return keyCaps(devices, group, player, players);
  };
  const hintsOf = (player: number): Hint[] =>
    (vehicles[player].chassis ? keys.toSpliced(1, 0, ['action', 'Handbrake']) : keys)
      .map(([group, does]): Hint => [capsOf(group, player), does])
      .filter(([caps]) => caps.length > 0);
  if (players === 1) return hintsOf(0);
  return Array.from({ length: players }, (_, player) => hintsOf(player)).map((hints, player) => [
    hints.flatMap(([caps]) => caps),
    `Player ${player + 1}: ${hints.map(([, does]) => does.toLowerCase()).join(', ')}`,
  ]);
}

/** For a race that goes on whatever is pressed. */
export function unpausedHints(devices: Devices): Hint[] {
  const device = devices.inUse.value;
  if (device === 'touch') return [];
  const nameOf = device === 'gamepad' ? gamepadName : keyName;
  return [
    [[nameOf(devices, 'camera')], 'Camera'],
    [[nameOf(devices, 'pause')], 'Menu'],
  ];
}

export function shortcutHints(devices: Devices, hasTracks: boolean): Hint[] {
  if (devices.inUse.value === 'touch') return [];
  if (devices.inUse.value === 'gamepad')
    return [
      [[gamepadName(devices, 'restart')], 'Restart'],
      [[gamepadName(devices, 'camera')], 'Camera'],
      [[gamepadName(devices, 'pause')], 'Pause, menus'],
    ];
  const trackHints: Hint[] = [
    [['1', '2', '3'], 'Track'],
    [[keyName(devices, 'edit')], 'Edit'],
  ];
  return [
    ...(hasTracks ? trackHints : []),
    [[keyName(devices, 'restart')], 'Restart'],
    [[keyName(devices, 'camera')], 'Camera'],
    [[keyName(devices, 'pause'), 'Esc'], 'Pause'],
    [[keyName(devices, 'mute')], 'Mute'],
  ];
}

/** Buttons 0 and 1 work the menus on every gamepad. */
function menuButtons({ gamepads }: Devices): string[] {
  const kind = gamepads.find(({ value }) => value)?.value;
  return ['b0', 'b1'].map((input) => gamepadLabel(input, kind === 'standard'));
}

export function replayHints(devices: Devices): Hint[] {
  if (devices.inUse.value === 'touch') return [];
  const [confirm, back] = menuButtons(devices);
  if (devices.inUse.value === 'gamepad')
    return [
      [[gamepadName(devices, 'pause')], 'Play, pause'],
      [[confirm], 'Press'],
      [[back], 'Leave'],
    ];
  return [
    [['Space'], 'Play'],
    [['←', '→'], 'Seek'],
    [[keyName(devices, 'slow'), keyName(devices, 'step')], 'Step'],
    [['↑', '↓'], 'Car'],
    [[keyName(devices, 'camera')], 'Camera'],
    [['S'], 'Picture'],
    [['Esc'], 'Leave'],
  ];
}

export function pauseHint(devices: Devices, pause: 'asked' | 'stepping' | 'away'): string {
  if (devices.inUse.value === 'touch') return 'Tap Resume to carry on.';
  if (devices.inUse.value === 'gamepad') {
    const [confirm] = menuButtons(devices);
    return `Press ${gamepadName(devices, 'pause')} to carry on. The stick moves through the menus, and ${confirm} chooses.`;
  }
  if (pause === 'stepping')
    return `The ${keyName(devices, 'step')} key runs one tick, with the keys that you hold.`;
  return pause === 'away'
    ? 'Press a driving key to carry on.'
    : `Press ${keyName(devices, 'pause')} or Esc to carry on.`;
}
