import { describe, expect, test } from 'vitest';
import { Pad } from '../../src/input/pad.ts';
import { ACTION, command, IDLE, steerOf } from '../../src/sim/command.ts';

const steers = (pad, ticks) => Array.from({ length: ticks }, () => steerOf(pad.readPresses()));

describe('one tick of steer for each press', () => {
  test('a held key counts once, and again after a release', () => {
    const pad = new Pad();
    pad.press('left', 'KeyA');
    expect(steers(pad, 3)).toEqual([-1, 0, 0]);
    pad.release('KeyA');
    pad.press('left', 'KeyA');
    expect(steers(pad, 2)).toEqual([-1, 0]);
  });

  test('auto-repeat counts for nothing', () => {
    const pad = new Pad();
    for (let repeat = 0; repeat < 4; repeat++) pad.press('right', 'KeyD');
    expect(steers(pad, 3)).toEqual([1, 0, 0]);
  });

  test('a direction is fresh only once both of its keys are up', () => {
    const pad = new Pad();
    pad.press('left', 'KeyA');
    pad.press('left', 'ArrowLeft');
    pad.release('KeyA');
    pad.press('left', 'KeyA');
    expect(steers(pad, 3)).toEqual([-1, 0, 0]);
    pad.release('KeyA');
    pad.release('ArrowLeft');
    pad.press('left', 'ArrowLeft');
    expect(steers(pad, 2)).toEqual([-1, 0]);
  });

  test('quick presses between two ticks all count, in order', () => {
    const pad = new Pad();
    for (const side of ['left', 'left', 'right'] as const) {
      pad.press(side, side);
      pad.release(side);
    }
    expect(steers(pad, 4)).toEqual([-1, -1, 1, 0]);
  });

  test('the other direction and taps count while a key is held', () => {
    const pad = new Pad();
    pad.press('left', 'KeyA');
    pad.press('right', 'KeyD');
    pad.tap('left');
    expect(steers(pad, 4)).toEqual([-1, 1, -1, 0]);
  });

  test('other controls do nothing, and delay nothing', () => {
    const pad = new Pad();
    pad.press('up', 'KeyW');
    expect(pad.readPresses()).toBe(IDLE);
    pad.press('action', 'Space');
    pad.press('right', 'KeyD');
    expect(pad.readPresses()).toBe(command(1, 0, 0));
  });

  test('clearing drops what was waiting, and the next press works without a release', () => {
    const pad = new Pad();
    pad.press('left', 'KeyA');
    pad.clear();
    expect(steers(pad, 1)).toEqual([0]);
    pad.press('left', 'KeyA');
    expect(steers(pad, 2)).toEqual([-1, 0]);
  });
});

test('read as held, a direction lasts, a tap lasts one tick, and an action comes once', () => {
  const pad = new Pad();
  pad.press('up', 'KeyW');
  pad.press('action', 'Space');
  pad.tap('left');
  expect(pad.readHeld()).toBe(command(-1, 1, 0) | ACTION);
  expect(pad.readHeld()).toBe(command(0, 1, 0));
});

test('a handbrake counts while it is held, and a tap between two ticks counts once', () => {
  const pad = new Pad();
  const twoTicks = () => [pad.readWithHandbrake(), pad.readWithHandbrake()];
  pad.press('action', 'Space');
  expect(twoTicks()).toEqual([ACTION, ACTION]);
  expect(pad.readHeld()).toBe(command(0, 0, 0));
  pad.release('Space');
  pad.tap('action');
  expect(twoTicks()).toEqual([ACTION, command(0, 0, 0)]);
});
