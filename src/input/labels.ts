import * as v from 'valibot';
import { mustBe, parse } from '../formats/schema.ts';

/** What is printed on the keys that differ from a US keyboard, by `KeyboardEvent.code`. */
export type Layout = Readonly<Record<string, string>>;

const PUNCTUATION: Layout = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
};

const NAMES: Layout = {
  ...PUNCTUATION,
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
};

/** Any one of these gives the layout away, so that the rest need not be pressed first. */
const AZERTY_LETTERS: Layout = { KeyW: 'Z', KeyA: 'Q', KeyQ: 'A', KeyZ: 'W' };
const AZERTY: Layout = { ...AZERTY_LETTERS, KeyM: ',', Semicolon: 'M', Comma: ';', Period: ':' };

export function keyLabel(code: string, layout: Layout): string {
  return (
    layout[code] ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^(Numpad|Page)/, '$1 ')
  );
}

/** The layout once a key is known to type a character; the same object if that is no news. */
export function learn(layout: Layout, code: string, typed: string): Layout {
  const varies = /^Key[A-Z]$/.test(code) || Object.hasOwn(PUNCTUATION, code);
  // The capital of ß is two letters.
  const label = typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  if (!varies || typed.length !== 1 || label === keyLabel(code, layout)) return layout;
  if (AZERTY_LETTERS[code] === label) return { ...layout, ...AZERTY };
  // A key that contradicts what was learnt means another keyboard.
  const known = layout[code] ? {} : layout;
  return label === keyLabel(code, {}) ? known : { ...known, [code]: label };
}

export function parseLayout(data: unknown): Layout {
  const wanted = mustBe('keys with one character each');
  const label = v.pipe(v.string(wanted), v.length(1, wanted));
  return parse(v.record(v.string(), label, wanted), data);
}

const STANDARD_BUTTONS =
  'A,B,X,Y,LB,RB,LT,RT,Select,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →'.split(',');

export function gamepadLabel(input: string, isStandard: boolean): string {
  const index = Number.parseInt(input.slice(1), 10);
  if (input[0] === 'b') return (isStandard && STANDARD_BUTTONS[index]) || `Button ${index + 1}`;
  if (input[0] === 't') return `Trigger ${index + 1}`;
  const isPositive = input.endsWith('+');
  if (index > (isStandard ? 3 : 1)) return `Axis ${index + 1}${isPositive ? '+' : '−'}`;
  return `${index < 2 ? 'Stick' : 'Right stick'} ${'←→↑↓'[2 * (index % 2) + Number(isPositive)]}`;
}
