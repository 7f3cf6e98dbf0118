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

export const SOLO_KEYS: KeyMap = { ...WASD, ...ARROWS, Space: ['action'], Backspace: ['recover'] };

/** Each player's keys, when two share the keyboard. */
export const DUO_KEYS: readonly KeyMap[] = [
  { ...WASD, Space: ['action'], KeyQ: ['recover'] },
  { ...ARROWS, Enter: ['action'], Backspace: ['recover'] },
];
