import type { Control } from './pad.ts';

/** The controls that each key works, by physical position (`KeyboardEvent.code`). */
export type KeyMap = Readonly<Record<string, readonly Control[]>>;

const WASD: KeyMap = { KeyW: ['up'], KeyA: ['left'], KeyS: ['down'], KeyD: ['right'] };

const ARROWS: KeyMap = {
  ArrowUp: ['up'],
  ArrowLeft: ['left'],
  ArrowDown: ['down'],
  ArrowRight: ['right'],
};

const SOLO_KEYS: KeyMap = { ...WASD, ...ARROWS, Space: ['action'], Backspace: ['recover'] };

/** Each player's keys, when two share the keyboard. */
const DUO_KEYS: readonly KeyMap[] = [
  { ...WASD, Space: ['action'], KeyQ: ['recover'] },
  { ...ARROWS, Enter: ['action'], Backspace: ['recover'] },
];

/** One for each player. A mode's extra keys go to the last, who sits by the number pad. */
export function keyMapsFor(players: number, extra: KeyMap = {}): KeyMap[] {
  return players > 1 ? [DUO_KEYS[0], { ...DUO_KEYS[1], ...extra }] : [{ ...SOLO_KEYS, ...extra }];
}
