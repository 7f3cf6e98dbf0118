import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFraming, frameFromAbove, isTooSpread } from '../../src/render/camera/framing.ts';
import { paneOf } from '../../src/render/panes.ts';

const SCREEN = { w: 1080, h: 680 };
const LARGE = { w: 8192, h: 8192 };

test('three or four players have equal quarters, in reading order', () => {
  for (const count of [3, 4])
    expect([0, 1, 2].map((index) => paneOf(SCREEN, index, count, {}))).toEqual([
      { x: 0, y: 0, w: 540, h: 340 },
      { x: 540, y: 0, w: 540, h: 340 },
      { x: 0, y: 340, w: 540, h: 340 },
    ]);
});

test('a picture is shared only while a car in it is at least 8 pixels long', () => {
  const side = fc.integer({ min: 0, max: 2600 });
  fc.assert(
    fc.property(side, side, (w, h) => {
      fc.pre(!isTooSpread(LARGE, SCREEN, { w, h }, false));
      const framing = createFraming();
      frameFromAbove(LARGE, SCREEN, { x: 3000, y: 3000, w, h }, framing);
      expect(24 / ((2 * framing.distance * framing.spread) / SCREEN.h)).toBeGreaterThan(8);
    }),
  );
});

test('it joins up again only well inside where it split, and a small ground never splits', () => {
  const isSpread = (h, was) => isTooSpread(LARGE, SCREEN, { w: 0, h }, was);
  expect([isSpread(1100, false), isSpread(1300, false)]).toEqual([false, true]);
  expect([isSpread(1100, true), isSpread(700, true)]).toEqual([true, false]);
  const small = { w: 1200, h: 1200 };
  expect(isTooSpread(small, { w: 320, h: 300 }, small, false)).toBe(false);
});
