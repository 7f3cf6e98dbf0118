import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  contains,
  distanceToRect,
  distanceToSegment,
  overlaps,
  passesBeside,
  segmentEntry,
} from '../../src/sim/geometry.ts';
import { RectIndex } from '../../src/sim/rect-index.ts';
import { real, rects } from '../support/arbitraries.ts';

const box = { x: 10, y: 10, w: 10, h: 10 };
const at = (x, y) => ({ x, y });

test('abutting rects share no point and do not overlap', () => {
  const beside = { ...box, x: 20 };
  expect([contains(box, 20, 15), contains(beside, 20, 15)]).toEqual([false, true]);
  expect([overlaps(box, beside), overlaps(box, { ...box, x: 19.9 })]).toEqual([false, true]);
});

test('distances to a rect and to a segment, even one of no length', () => {
  expect(distanceToRect(box, 15, 15)).toBe(0);
  expect(distanceToRect(box, 23, 24)).toBe(5);
  expect(distanceToSegment(at(0, 0), at(10, 0), 5, 3)).toBe(3);
  expect(distanceToSegment(at(0, 0), at(10, 0), 13, 4)).toBe(5);
  expect(distanceToSegment(at(1, 1), at(1, 1), 4, 5)).toBe(5);
});

test.each([
  ['crosses', at(0, 15), at(40, 15), 0.25],
  ['crosses backwards', at(40, 15), at(0, 15), 0.5],
  ['starts inside', at(15, 15), at(40, 15), 0],
  ['stands inside', at(15, 15), at(15, 15), 0],
  ['stands outside', at(5, 15), at(5, 15), -1],
  ['stops short', at(0, 15), at(9, 15), -1],
  ['only touches a corner', at(0, 20), at(20, 0), -1],
])('a segment that %s', (_name, from, to, entry) => {
  expect(segmentEntry(box, from, to, 0)).toBe(entry);
});

test('the quick test never rules out a segment that enters', () => {
  const point = fc.record({ x: real(0, 30), y: real(0, 30) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      return !passesBeside(box, from, to) || segmentEntry(box, from, to, 0) < 0;
    }),
  );
});

describe('the rect index agrees with looking at every rect', () => {
  const size = { w: 300, h: 250 };
  const onAndOffGround = rects(400, 150).map((rect) => ({
    ...rect,
    x: rect.x - 60,
    y: rect.y - 60,
  }));
  const aligned = fc.record({
    x: fc.constantFrom(0, 64, 128),
    y: fc.constantFrom(0, 64, 128),
    w: fc.constant(64),
    h: fc.constant(64),
  });
  const layouts = fc.array(fc.oneof(onAndOffGround, aligned), { maxLength: 12 });
  const along = fc.oneof(real(-50, 350), fc.constantFrom(0, 64, 128));
  const points = fc.array(fc.record({ x: along, y: along }), { minLength: 30 });
  const foundBy = (index, count) => [...index.found.slice(0, count)].sort((a, b) => a - b);
  const within = (all, { x, y }, reach) =>
    [...all.keys()].filter((i) => {
      const rect = all[i];
      const across = rect.x <= x + reach && rect.x + rect.w >= x - reach;
      return across && rect.y <= y + reach && rect.y + rect.h >= y - reach;
    });

  test('on what reaches into a box', () => {
    fc.assert(
      fc.property(layouts, points, fc.nat(40), (all, asked, reach) => {
        const index = new RectIndex(all, size);
        for (const { x, y } of asked) {
          const wanted = within(all, { x, y }, reach);
          const count = index.near(x - reach, y - reach, x + reach, y + reach);
          expect(foundBy(index, count)).toEqual(wanted);
          const around = foundBy(index, index.around({ x, y }, reach));
          expect(around.filter((i) => wanted.includes(i))).toEqual(wanted);
        }
      }),
    );
  });

  test('on the last one under a point', () => {
    fc.assert(
      fc.property(layouts, points, (all, asked) => {
        const index = new RectIndex(all, size);
        for (const { x, y } of asked) {
          expect(index.under({ x, y })).toBe(all.findLast((rect) => contains(rect, x, y)));
        }
      }),
    );
  });
});
