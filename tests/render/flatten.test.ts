import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { flattened } from '../../src/render/scenery/flatten.ts';
import { blocksOf, patchesOf } from '../../src/render/scenery/layout.ts';
import { contains } from '../../src/sim/geometry.ts';
import { HEAVY_TRACKS } from '../support/heavy-tracks.ts';

const areaOf = (rects) => rects.reduce((sum, { w, h }) => sum + w * h, 0);

test('a flattened heap paints the same picture, each point once', () => {
  const [place, side] = [fc.nat(12), fc.integer({ min: 1, max: 8 })];
  const rect = fc.record({ x: place, y: place, w: side, h: side, kind: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(rect, { minLength: 1, maxLength: 20, size: 'max' }), (rects) => {
      const pieces = flattened(rects, { w: 0.1, h: 0.1 }, ({ kind }) => kind);
      const picture = (kindsAt) => Array.from({ length: 400 }, (_, i) => kindsAt(i % 20, i / 20));
      const kindsOf = (all, x, y) => all.filter((r) => contains(r, x, y)).map(({ kind }) => kind);
      expect(picture((x, y) => kindsOf(pieces, x, y))).toEqual(
        picture((x, y) => kindsOf(rects, x, y).slice(-1)),
      );
    }),
  );
});

test('heaps of walls and of surfaces cover the ground at most once', () => {
  expect(areaOf(blocksOf(parseTrack(HEAVY_TRACKS.staggeredWalls)))).toBeLessThan(4096 * 4096);
  expect(areaOf(patchesOf(parseTrack(HEAVY_TRACKS.hugeSurfaces)))).toBeLessThan(4096 * 4096);
});
