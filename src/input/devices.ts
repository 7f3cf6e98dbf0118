import { type Signal, signal } from '@preact/signals-core';
import type { App } from '../app/app.ts';
import { between, flag, parse } from '../formats/schema.ts';
import {
  BINDABLE_KEY,
  type Bindings,
  DEFAULT_GAMEPADS,
  DEFAULT_KEYS,
  GAMEPAD_INPUT,
  type GamepadJob,
  type KeyJob,
  parseBindings,
} from './bindings.ts';
import { type Layout, parseLayout } from './labels.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';
export type GamepadKind = keyof typeof DEFAULT_GAMEPADS;

export const SENSITIVITY = { min: 0.4, max: 1.6, step: 0.05 };

/** The one last used, which hints name. */
export const deviceInUse = signal<Device>('keyboard');

/** The kind of gamepad that each player has, if any. */
export const gamepadKinds = [signal<GamepadKind | undefined>(), signal<GamepadKind | undefined>()];

/** While set, the next input moved on this player's gamepad is handed over and does nothing else. */
export const wantedInput = signal<{ player: number; take(input: string): void } | undefined>();

export function keyBindings({ settings }: App): Signal<Bindings<KeyJob>> {
  return settings.signal('keys', DEFAULT_KEYS, (data) =>
    parseBindings(data, DEFAULT_KEYS, BINDABLE_KEY),
  );
}

export function gamepadBindings(
  { settings }: App,
  player: number,
  kind: GamepadKind,
): Signal<Bindings<GamepadJob>> {
  const defaults = DEFAULT_GAMEPADS[kind];
  return settings.signal(`gamepad.${player + 1}.${kind}`, defaults, (data) =>
    parseBindings(data, defaults, GAMEPAD_INPUT),
  );
}

export function keyboardLayout({ settings }: App): Signal<Layout> {
  return settings.signal('layout', {}, parseLayout);
}

export function sensitivity({ settings }: App): Signal<number> {
  return settings.signal('sensitivity', 1, (data) =>
    parse(between(SENSITIVITY.min, SENSITIVITY.max), data),
  );
}

export function muted({ settings }: App): Signal<boolean> {
  return settings.signal('muted', false, (data) => parse(flag, data));
}
