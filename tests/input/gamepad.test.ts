import { describe, expect, test } from 'vitest';
import { DEFAULT_GAMEPADS, rebind } from '../../src/input/bindings.ts';
import { GamepadReader } from '../../src/input/gamepad.ts';
import { InputFinder } from '../../src/input/input-finder.ts';
import { Pad } from '../../src/input/pad.ts';
import { ACTION, command, IDLE, steerOf } from '../../src/sim/command.ts';

const stateOf = (axes, pressed = {}, mapping = 'standard') => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, at) => ({ value: pressed[at] ?? 0 })),
});

/** Returns a function from a gamepad's state to the command of the next tick. */
function rig(steering, bindings = DEFAULT_GAMEPADS.standard, mapping = 'standard') {
  const pad = new Pad();
  const reader = new GamepadReader('gamepad', bindings, mapping === 'standard');
  const read = (axes, pressed) => {
    reader.read(stateOf(axes, pressed, mapping));
    reader.drive(pad, steering);
    return steering === 'flick' ? pad.readPresses() : pad.readHeld();
  };
  return Object.assign(read, { pad, reader });
}

const noise = (size) => Array.from({ length: 200 }, (_, at) => size * Math.sin(at * at));

describe('a standard gamepad', () => {
  test('steers and pedals by degrees, to the full range', () => {
    const read = rig('wheel');
    expect(read([0.535, 0], { 7: 0.62 })).toBe(command(0.5, 0.6, 0));
    expect(read([-0.96, 0], { 6: 1 })).toBe(command(-1, 0, 1));
    expect(read([0, -1])).toBe(IDLE);
  });

  test('noise at rest is no input, and noise on a held stick is one command', () => {
    const read = rig('stick');
    expect(new Set(noise(0.12).map((n) => read([n, -n], { 7: Math.abs(n) })))).toEqual(
      new Set([IDLE]),
    );
    for (let held = 0.2; held < 1; held += 0.013) {
      const commands = noise(0.02).map((n) => read([held + n, 0], { 7: held + n }));
      const changes = commands.filter((each, at) => at > 0 && each !== commands[at - 1]);
      expect(changes.length, String(held)).toBeLessThanOrEqual(2);
    }
  });

  test('a two-axis stick is straight when nearly so, and full on a diagonal', () => {
    const read = rig('stick');
    expect(read([0.3, -0.95])).toBe(command(0, 1, 0));
    expect(read([-0.71, 0.71])).toBe(command(-1, 0, 1));
  });

  test('a flick or a d-pad press is one lane, however it wobbles', () => {
    const read = rig('flick');
    const steers = [0, 0.7, 1, 0.5, 0.7, 0, -0.4, 0, -1].map((x) => steerOf(read([x, 0])));
    expect(steers).toEqual([0, 1, 0, 0, 0, 0, 0, 0, -1]);
    expect([1, 1, 0, 1].map((value) => steerOf(read([0, 0], { 15: value })))).toEqual([1, 0, 0, 1]);
  });

  test('the press that wakes it is no action, and a held button acts once', () => {
    const read = rig('wheel');
    expect([1, 0, 1, 1].map((value) => read([0, 0], { 0: value }))).toEqual([
      IDLE,
      IDLE,
      ACTION,
      IDLE,
    ]);
  });

  test('a held button keeps a handbrake on, until it or the gamepad lets go', () => {
    const read = rig('wheel');
    const lever = (value) => [read([0, 0], { 0: value }), read.pad.readWithHandbrake()][1];
    expect([0, 1, 1, 0, 1].map(lever)).toEqual([IDLE, ACTION, ACTION, IDLE, ACTION]);
    read.reader.letGo(read.pad);
    expect(read.pad.readWithHandbrake()).toBe(IDLE);
  });

  test('an idle gamepad leaves the keys alone, and letting go centres the steering', () => {
    const read = rig('wheel');
    read.pad.press('left', 'KeyA');
    expect(read([0.05, 0])).toBe(command(-1, 0, 0));
    read.pad.release('KeyA');
    expect(read([1, 0])).toBe(command(1, 0, 0));
    read.reader.letGo(read.pad);
    expect(read.pad.readHeld()).toBe(IDLE);
  });
});

describe('an unknown gamepad', () => {
  const find = (...readings) => {
    const [first, ...rest] = readings.map((axes) => stateOf(axes, {}, ''));
    const finder = new InputFinder(first);
    return rest.map((state) => finder.find(state)).find(Boolean);
  };

  test('is still while its axes rest at −1', () => {
    expect(rig('stick', DEFAULT_GAMEPADS.other, '')([0, -1, -1, -1])).toBe(IDLE);
  });

  test('has its triggers told from its sticks', () => {
    expect(find([0, -1], [0, -0.9], [0, 0.2])).toBe('t1+');
    expect(find([0, 1], [0, 0])).toBe('t1-');
    expect(find([0, 0], [0, -0.9], [0, 0], [0, 1])).toBe('t1+');
    expect(find([0, 0], [-1, 0], ...Array(10).fill([0, 0]))).toBe('a0-');
    expect(find([0, -1], [0.1, -1])).toBeUndefined();
  });

  /** From `from` to `to` in `steps` readings, the last of them at `to`. */
  const sweep = (from, to, steps) =>
    Array.from({ length: steps }, (_, at) => from + ((to - from) * (at + 1)) / steps);

  describe.each([1, -1])('with a pedal that reads 0 until touched, and rests at %d', (rest) => {
    const name = rest > 0 ? 't1-' : 't1+';
    const presses = {
      'stamped on': sweep(1, -1, 3),
      'pressed briskly': sweep(1, -1, 15),
      'pressed over three seconds': sweep(1, -1, 180),
      'pressed half-way and let go': [...sweep(1, 0.1, 15), ...sweep(0.1, 1, 10)],
      'held half-way for a second': [1, ...Array(60).fill(0.1), -1],
      'brushed, then pressed': [0.95, ...Array(200).fill(1), ...sweep(1, -1, 15)],
    };

    test.each(Object.entries(presses))('binds it the right way round when %s', (_, press) => {
      expect(find([0, 0], ...press.map((level) => [0, rest * level]))).toBe(name);
    });

    test('binds the one pressed, when the touch wakes its neighbours too', () => {
      const press = sweep(1, -1, 15).map((level) => [rest, rest * level, rest]);
      expect(find([0, 0, 0], ...press)).toBe(name);
    });

    test('gives no throttle before the touch, or with the foot off', () => {
      const read = rig('wheel', rebind(DEFAULT_GAMEPADS.other, 'up', name), '');
      expect([0, rest, -rest, rest].map((level) => read([0, level]))).toEqual(
        [0, 0, 1, 0].map((throttle) => command(0, throttle, 0)),
      );
    });
  });

  test.each([
    [1, 'a0+'],
    [-1, 'a0-'],
  ])('binds a stick that is eased or flicked to %d', (end, name) => {
    expect(find([0], ...sweep(0, end, 10).map((level) => [level]))).toBe(name);
    expect(find([0], [end], ...Array(10).fill([0.004]))).toBe(name);
    expect(find([0], [end], ...Array(120).fill([0.1]))).toBe(name);
  });

  test('drives by the whole travel of a bound trigger, once that has been seen at rest', () => {
    const read = rig('stick', rebind(DEFAULT_GAMEPADS.other, 'up', 't1+'), '');
    expect([0, -1, 0.24, 1, -1].map((trigger) => read([0, trigger]))).toEqual(
      [0, 0, 0.6, 1, 0].map((throttle) => command(0, throttle, 0)),
    );
  });
});

test.each([
  [1, -1, 0.5],
  [0.6, -0.6, 0.3],
  [1.6, -1, 0.8],
])('sensitivity %d scales the steering alone', (sensitivity, byKey, byHalfStick) => {
  const pad = Object.assign(new Pad(), { sensitivity });
  pad.press('left', 'KeyA');
  expect(pad.readHeld()).toBe(command(byKey, 0, 0));
  pad.release('KeyA');
  pad.tilt('thumb', 0.5, 1, 0);
  expect(pad.readHeld()).toBe(command(byHalfStick, 1, 0));
});
