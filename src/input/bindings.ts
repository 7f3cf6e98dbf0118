import * as v from 'valibot';
import { fields, isObject, mustBe, parse } from '../formats/schema.ts';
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
export type KeyJob = Shortcut | `${Control}${1 | 2 | 3 | 4}`;

export const SHORTCUTS = Object.keys(SHORTCUT_KEYS) as Shortcut[];

/** The third set is for the right hand on the letters, and the fourth is on the number pad. */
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
  up3: 'KeyI',
  left3: 'KeyJ',
  down3: 'KeyK',
  right3: 'KeyL',
  action3: 'Semicolon',
  recover3: 'KeyO',
  up4: 'Numpad8',
  left4: 'Numpad4',
  down4: 'Numpad5',
  right4: 'Numpad6',
  action4: 'Numpad0',
  recover4: 'Numpad7',
  ...SHORTCUT_KEYS,
};

/** The jobs that every release has stored. */
const FIRST_JOBS = /^(\w+[12]|restart|camera|pause|mute|edit|undo|swap|slow|step)$/;
/** The set on the number pad, from 0. */
const NUMPAD_SET = 3;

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

/** A job that is newer than the stored keys has its default, or if that is taken, one that the player gave up. */
export function parseKeys(data: unknown): Bindings<KeyJob> {
  if (!isObject(data)) return parseBindings(data, DEFAULT_KEYS, BINDABLE_KEY);
  const taken = new Set(Object.values(data));
  const added = Object.entries(DEFAULT_KEYS).filter(
    ([job]) => !(job in data || FIRST_JOBS.test(job)),
  );
  const spare = Object.entries(DEFAULT_KEYS).filter(
    ([job, code]) => job in data && !taken.has(code),
  );
  const given = added.map(([job, code]) => [job, taken.has(code) ? spare.shift()?.[1] : code]);
  return parseBindings({ ...data, ...Object.fromEntries(given) }, DEFAULT_KEYS, BINDABLE_KEY);
}

/** `set` counts from 0. */
export function keyOf(keys: Bindings<KeyJob>, control: Control, set: number): string {
  return keys[`${control}${set + 1}` as KeyJob];
}

/** The set, from 0, and the control that a key is bound to, if it drives. */
export function controlOf(
  keys: Bindings<KeyJob>,
  code: string,
): { set: number; control: Control } | undefined {
  const [, control, set] = jobOf(keys, code)?.match(/^(\w+)(\d)$/) ?? [];
  return set ? { set: Number(set) - 1, control: control as Control } : undefined;
}

/**
 * The keys for a control of a player who has that set. Someone alone has the first two sets of
 * directions, but only the action and recover keys that are hard to hit by mistake.
 */
export function keysFor(
  keys: Bindings<KeyJob>,
  control: Control,
  set: number,
  players: number,
): string[] {
  if (players > 1) return [keyOf(keys, control, set)];
  const both = [keyOf(keys, control, 0), keyOf(keys, control, 1)];
  if (control === 'action') return [both[0]];
  return control === 'recover' ? [both[1]] : both;
}

/** The player who sits nearest the number pad, of those with these sets. */
export function byNumpad(sets: readonly number[]): number {
  return sets.indexOf([NUMPAD_SET, 1, 2, 0].find((set) => sets.includes(set)) as number);
}

/** One for each player, who has that one of `sets`. A mode's extra keys go to the player by the number pad. */
export function keyMapsFor(
  keys: Bindings<KeyJob>,
  sets: readonly number[],
  extra: KeyMap = {},
): KeyMap[] {
  const unclaimed = Object.entries(extra).filter(
    ([code]) => !jobOf(keys, code) || controlOf(keys, code)?.set === NUMPAD_SET,
  );
  return sets.map((set, player) =>
    Object.fromEntries([
      ...CONTROLS.flatMap((control) =>
        keysFor(keys, control, set, sets.length).map((code) => [code, [control]]),
      ),
      ...(player === byNumpad(sets) ? unclaimed : []),
    ]),
  );
}
