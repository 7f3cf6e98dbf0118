import { type Signal, signal } from '@preact/signals-core';
import type { Bindings, DEFAULT_GAMEPADS, GamepadJob, KeyJob } from './bindings.ts';
import type { Layout } from './labels.ts';
import { Pad } from './pad.ts';

export type GamepadKind = keyof typeof DEFAULT_GAMEPADS;

/** Players at one screen. */
export const SEATS = 2;

export const SENSITIVITY = { min: 0.4, max: 1.6, step: 0.05 };

export interface InputSettings {
  keys: Signal<Bindings<KeyJob>>;
  layout: Signal<Layout>;
  sensitivity: Signal<number>;
  /** By seat. */
  gamepads: Record<GamepadKind, Signal<Bindings<GamepadJob>>>[];
}

/** A player's place: the controls that all their devices work, and their gamepad if they have one. */
export interface Seat {
  pad: Pad;
  gamepad: Signal<GamepadKind | undefined>;
}

export class Devices {
  readonly seats: readonly Seat[] = Array.from({ length: SEATS }, () => ({
    pad: new Pad(),
    gamepad: signal(),
  }));
  /** The one last used, which hints name. */
  readonly inUse = signal<'keyboard' | 'gamepad' | 'touch'>('keyboard');
  /** While set, the next input moved on this seat's gamepad is handed over and does nothing else. */
  readonly wantedInput = signal<{ seat: number; take(input: string): void } | undefined>();

  constructor(readonly settings: InputSettings) {}
}
