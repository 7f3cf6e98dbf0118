import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import {
  DEFAULT_GAMEPADS,
  DEFAULT_KEYS,
  GAMEPAD_INPUT,
  keyMapsFor,
  parseBindings,
  parseKeys,
  rebind,
} from '../../src/input/bindings.ts';
import { keyLabel, learn, parseLayout } from '../../src/input/labels.ts';

test('a key that is taken is swapped', () => {
  expect(rebind(DEFAULT_KEYS, 'up1', 'KeyR')).toEqual({
    ...DEFAULT_KEYS,
    up1: 'KeyR',
    restart: 'KeyW',
  });
  expect(rebind(DEFAULT_KEYS, 'up1', 'KeyY')).toEqual({ ...DEFAULT_KEYS, up1: 'KeyY' });
  expect(rebind(DEFAULT_KEYS, 'up1', 'KeyW')).toEqual(DEFAULT_KEYS);
});

test('a bound key wins over a mode’s extra key', () => {
  const keys = rebind(DEFAULT_KEYS, 'up1', 'Numpad4');
  const [first, second] = keyMapsFor(keys, [0, 1], { Numpad4: ['left'], Numpad6: ['right'] });
  expect([first.Numpad4, second.Numpad4, second.Numpad6]).toEqual([['up'], undefined, ['right']]);
});

test('the defaults are valid', () => {
  expect(parseKeys(DEFAULT_KEYS)).toEqual(DEFAULT_KEYS);
  for (const each of Object.values(DEFAULT_GAMEPADS))
    expect(parseBindings(each, each, GAMEPAD_INPUT)).toEqual(each);
});

test.each([
  ['a list', []],
  ['missing jobs', { up1: 'KeyW' }],
  ['an unknown job', { ...DEFAULT_KEYS, fly: 'KeyF' }],
  ['a fixed key', { ...DEFAULT_KEYS, up1: 'Escape' }],
  ['a number', { ...DEFAULT_KEYS, up1: 7 }],
  ['one key twice', { ...DEFAULT_KEYS, up1: 'KeyR' }],
])('stored bindings with %s are refused', (_, data) => {
  expect(() => parseKeys(data)).toThrow(InputError);
});

test('one press reveals AZERTY, and one more that the keyboard has changed', () => {
  const wasd = (layout) =>
    ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => keyLabel(code, layout)).join('');
  const azerty = learn({}, 'KeyW', 'z');
  expect(wasd(azerty)).toBe('ZQSD');
  for (const [code, typed] of [
    ['KeyA', 'Q'],
    ['Digit1', '&'],
    ['BracketLeft', 'Dead'],
  ])
    expect(learn(azerty, code, typed)).toBe(azerty);
  expect(wasd(learn(azerty, 'KeyW', 'w'))).toBe('WASD');
  expect(parseLayout(learn({}, 'Minus', 'ß'))).toEqual({ Minus: 'ß' });
  expect(() => parseLayout({ KeyW: 7 })).toThrow(InputError);
});
