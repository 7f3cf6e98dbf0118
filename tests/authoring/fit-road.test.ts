import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitRoad } from '../../src/authoring/fit-road.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { distanceToSegment } from '../../src/sim/geometry.ts';
import { centreLineOf } from '../../src/track/roads/curve.ts';

const lineOf = (count, at) => Array.from({ length: count }, (_, i) => at(i / count));
const ring = (radiusAt) =>
  lineOf(500, (share) => {
    const turn = 2 * Math.PI * share;
    return { x: 1000 + radiusAt(turn) * Math.cos(turn), y: 1000 + radiusAt(turn) * Math.sin(turn) };
  });
const FIT = { closed: true, tolerance: 4, width: 80 };

test('the road that is laid keeps within the tolerance, and begins where the line does', () => {
  const wave = fc.record({ size: fc.integer({ min: 0, max: 130 }), count: fc.nat(9) });
  const property = fc.property(fc.array(wave, { maxLength: 3 }), fc.boolean(), (waves, closed) => {
    const line = ring((turn) =>
      waves.reduce((sum, { size, count }, i) => sum + size * Math.sin(count * turn + i), 500),
    ).slice(0, closed ? undefined : 400);
    const road = fitRoad(line, { ...FIT, closed });
    const { sections } = centreLineOf(road, false);
    const gaps = line.map(({ x, y }) =>
      Math.min(...sections.slice(1).map((to, i) => distanceToSegment(sections[i], to, x, y))),
    );
    expect(Math.max(...gaps)).toBeLessThan(FIT.tolerance + 1.5);
    expect(road.points[0].x).toBe(Math.round(line[0].x));
  });
  fc.assert(property, { numRuns: 6 });
});

test('a circle takes three points, and a straight two', () => {
  const circle = ring(() => 400);
  expect(fitRoad(circle, FIT).points).toHaveLength(3);
  const straight = lineOf(100, (share) => ({ x: 900 * share, y: 300 * share }));
  expect(fitRoad(straight, { ...FIT, closed: false }).points).toHaveLength(2);
});

test('a change of width is kept', () => {
  const line = lineOf(100, (share) => ({
    x: 1000 * share,
    y: 0,
    width: 80 + 60 * Math.sin(Math.PI * share),
  }));
  const { points } = fitRoad(line, { ...FIT, closed: false });
  expect(Math.max(...points.map(({ width }) => width))).toBeGreaterThan(130);
});

test('a line with too many bends gets no more points than a road may have', () => {
  const line = lineOf(1500, (share) => ({ x: 8000 * share, y: 5 * Math.sin(2000 * share) }));
  const { points } = fitRoad(line, { ...FIT, closed: false });
  expect(points.length).toBeLessThanOrEqual(LIMITS.roadPoints);
});
