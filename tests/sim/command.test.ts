import fc from 'fast-check';
import { expect, test } from 'vitest';
import { command, IDLE, packControls, steerOf, unpackControls } from '../../src/sim/command.ts';
import { Tape } from '../../src/sim/tape.ts';
import { real } from '../support/arbitraries.ts';

const controls = fc.record({
  steer: real(-1, 1),
  throttle: real(0, 1),
  brake: real(0, 1),
  action: fc.boolean(),
  recover: fc.boolean(),
});

test('a command keeps each control to the nearest hundredth, and survives JSON', () => {
  fc.assert(
    fc.property(controls, (given) => {
      const packed = packControls(given);
      const kept = unpackControls(packed);
      for (const key of Object.keys(given)) {
        expect(Math.abs(kept[key] - given[key])).toBeLessThan(0.00501);
      }
      expect(packControls(JSON.parse(JSON.stringify(kept)))).toBe(packed);
    }),
  );
});

test.each([-0, -0.004, Number.NaN])('%d is no input at all, and never −0', (value) => {
  expect(command(value, value, value)).toBe(IDLE);
  expect(steerOf(command(value, 1, 0))).toBe(0);
});

test('left and right round alike', () => {
  expect(steerOf(command(-0.125, 0, 0))).toBe(-steerOf(command(0.125, 0, 0)));
});

test('controls past their range are held at its end', () => {
  expect(command(-7, Infinity, -3)).toBe(command(-1, 1, 0));
});

test('a tape gives back each tick in any order, and is idle past its end', () => {
  const runs = fc.array(fc.tuple(fc.nat(3), fc.nat(5)));
  fc.assert(
    fc.property(runs, fc.array(fc.nat(40)), fc.nat(40), (appended, asked, cut) => {
      const tape = new Tape();
      for (const [each, ticks] of appended) tape.append(each, ticks);
      const plain = appended.flatMap(([each, ticks]) => new Array(ticks).fill(each));
      expect(asked.map((at) => tape.at(at))).toEqual(asked.map((at) => plain[at] ?? IDLE));
      const shortened = tape.upTo(cut).runs();
      expect(shortened.flatMap((run) => new Array(run.ticks).fill(run.command))).toEqual(
        plain.slice(0, cut),
      );
    }),
  );
});
