import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Bindings, DEFAULT_GAMEPADS, GamepadJob, KeyJob } from './bindings.ts';
import type { Layout } from './labels.ts';
import { Pad } from './pad.ts';
import { type Device, type Gesture, type Place, placesOf, SEATS } from './seating.ts';

export type GamepadKind = keyof typeof DEFAULT_GAMEPADS;

export { SEATS };

export const SENSITIVITY = { min: 0.4, max: 1.6, step: 0.05 };

export interface InputSettings {
  keys: Signal<Bindings<KeyJob>>;
  layout: Signal<Layout>;
  sensitivity: Signal<number>;
  /** By seat, what the players last joined with. */
  seating: Signal<readonly Device[]>;
  /** By port. */
  gamepads: Record<GamepadKind, Signal<Bindings<GamepadJob>>>[];
}

/** A player's place: the controls that all their devices work, and the gamepad that hints name. */
export interface Seat {
  pad: Pad;
  gamepad: ReadonlySignal<GamepadKind | undefined>;
}

export class Devices {
  /** By port, which is a gamepad's number less 1: the kind that is connected. */
  readonly gamepads = Array.from({ length: SEATS }, () => signal<GamepadKind | undefined>());
  /** How many are playing. */
  readonly players = signal(1);
  /** One for each player. */
  readonly places = computed((): Place[] =>
    placesOf(this.settings.seating.value, this.players.value),
  );
  readonly keySets = computed(() => this.places.value.map(({ keys }) => keys));
  readonly seats: readonly Seat[] = Array.from({ length: SEATS }, (_, seat) => ({
    pad: new Pad(),
    gamepad: computed(() => {
      const place = this.places.value[seat];
      return place?.joinedWith === 'keys' ? undefined : this.gamepads[place?.gamepad ?? seat].value;
    }),
  }));
  /** The one last used, which hints name. */
  readonly inUse = signal<'keyboard' | 'gamepad' | 'touch'>('keyboard');
  /** While set, it hears what is done on each gamepad, which works no menus. */
  readonly joinListener = signal<((port: number, gesture: Gesture) => void) | undefined>();
  /** While set, the next input moved on this port's gamepad is handed over and does nothing else. */
  readonly wantedInput = signal<{ seat: number; take(input: string): void } | undefined>();

  constructor(readonly settings: InputSettings) {}
}
