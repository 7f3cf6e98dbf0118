import * as v from 'valibot';
import { fields, mustBe, parse } from '../formats/schema.ts';
import { CONTROLS, type Control } from './pad.ts';

/** The controls that each key works, by physical position (`KeyboardEvent.code`). */
export type KeyMap = Readonly<Record<string, readonly Control[]>>;

/** The key or gamepad input that has each job. No two jobs share one. */
export type Bindings<Job extends string> = Readonly<Record<Job, string>>;

const SHORTCUT_KEYS = {
  restart: 'KeyR',
  camera: 'KeyC',
  pause: 'KeyP',
  mute: 'KeyM',
  edit: 'KeyT',
  undo: 'KeyU',
  swap: 'KeyX',
  slow: 'Comma',
  step: 'Period',
};

export type Shortcut = keyof typeof SHORTCUT_KEYS;
export type KeyJob = Shortcut | `${Control}${1 | 2}`;

export const SHORTCUTS = Object.keys(SHORTCUT_KEYS) as Shortcut[];

export const DEFAULT_KEYS: Bindings<KeyJob> = {
  up1: 'KeyW',
  left1: 'KeyA',
  down1: 'KeyS',
  right1: 'KeyD',
  action1: 'Space',
  recover1: 'KeyQ',
  up2: 'ArrowUp',
  left2: 'ArrowLeft',
  down2: 'ArrowDown',
  right2: 'ArrowRight',
  action2: 'Enter',
  recover2: 'Backspace',
  ...SHORTCUT_KEYS,
};

/** Leaves out Esc and the track numbers, which are fixed, and the keys that the browser needs. */
export const BINDABLE_KEY =
  /^(Key[A-Z]|Digit0|Arrow(Up|Down|Left|Right)|(Numpad|Intl)\w{1,12}|(Shift|Bracket)(Left|Right)|Page(Up|Down)|Space|Enter|Back(space|slash|quote)|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Insert|Delete|Home|End)$/;

/** `north` and `south` are the stick's vertical axis, for the games that have one. */
export type GamepadJob = Control | 'north' | 'south' | 'restart' | 'camera' | 'pause';

/** `b3` is a button, `a0-` half of an axis, and `t2+` a trigger that travels a whole axis. */
export const GAMEPAD_INPUT = /^(b\d{1,3}|[at]\d{1,2}[+-])$/;

const STICK = { left: 'a0-', right: 'a0+', north: 'a1-', south: 'a1+' };
const MIDDLE_BUTTONS = { restart: 'b8', pause: 'b9' };

/** A browser vouches for the layout of a standard pad; on any other, the triggers could be anywhere. */
export const DEFAULT_GAMEPADS: Record<'standard' | 'other', Bindings<GamepadJob>> = {
  standard: {
    ...STICK,
    up: 'b7',
    down: 'b6',
    action: 'b0',
    recover: 'b2',
    camera: 'b3',
    ...MIDDLE_BUTTONS,
  },
  other: {
    ...STICK,
    up: 'b0',
    down: 'b1',
    action: 'b2',
    recover: 'b3',
    camera: 'b4',
    ...MIDDLE_BUTTONS,
  },
};

export function jobOf<Job extends string>(bindings: Bindings<Job>, input: string): Job | undefined {
  return (Object.keys(bindings) as Job[]).find((job) => bindings[job] === input);
}

/** A job that had the input takes the one given up, so that none is ever left without. */
export function rebind<Job extends string>(
  bindings: Bindings<Job>,
  job: Job,
  input: string,
): Bindings<Job> {
  return { ...bindings, [jobOf(bindings, input) ?? job]: bindings[job], [job]: input };
}

export function parseBindings<Job extends string>(
  data: unknown,
  defaults: Bindings<Job>,
  allowed: RegExp,
): Bindings<Job> {
  const wanted = mustBe('a key or button that can be bound');
  const input = v.pipe(v.string(wanted), v.regex(allowed, wanted));
  const schema = v.pipe(
    fields(Object.fromEntries(Object.keys(defaults).map((job) => [job, input]))),
    v.check(
      (all) => new Set(Object.values(all)).size === Object.keys(all).length,
      'gives one key or button two jobs',
    ),
  );
  return parse(schema, data) as Bindings<Job>;
}

/**
 * A player's keys for a control. Someone alone has both sets of directions, but only the action
 * and recover keys that are hard to hit by mistake.
 */
export function keysFor(
  keys: Bindings<KeyJob>,
  control: Control,
  player: number,
  players: number,
): string[] {
  const both = [keys[`${control}1`], keys[`${control}2`]];
  if (players > 1) return [both[player]];
  if (control === 'action') return [both[0]];
  return control === 'recover' ? [both[1]] : both;
}

/** One for each player. A mode's extra keys go to the last, who sits by the number pad. */
export function keyMapsFor(keys: Bindings<KeyJob>, players: number, extra: KeyMap = {}): KeyMap[] {
  const unclaimed = Object.entries(extra).filter(([code]) => !jobOf(keys, code));
  return Array.from({ length: players }, (_, player) =>
    Object.fromEntries([
      ...(player === players - 1 ? unclaimed : []),
      ...CONTROLS.flatMap((control) =>
        keysFor(keys, control, player, players).map((code) => [code, [control]]),
      ),
    ]),
  );
}
