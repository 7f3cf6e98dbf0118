import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import {
  centreOf,
  cornersOf,
  distanceToRect,
  nearestIn,
  overlaps,
  segmentEntry,
  turned,
} from '../../src/sim/geometry.ts';
import { createPush, findPushOut } from '../../src/sim/push-out.ts';
import { tick } from '../../src/sim/world.ts';
import { fieldOf } from '../support/races.ts';
import { circle, roadTrack } from '../support/roads.ts';

const GATES = [20, 60].map((x) => ({ x, y: 20, w: 10, h: 10 }));
const trackOf = (walls) =>
  parseTrack({ format: 2, size: { w: 4000, h: 4000 }, checkpoints: GATES, walls });
const angles = fc.double({ min: -180, max: 180, noNaN: true });

/** A scene about (2000, 2000), turned as a whole. */
function driveTurned(angle, walls, start, tuning, ticks) {
  const pivot = { x: 1999, y: 1999, w: 2, h: 2, angle };
  const spin = ({ vx, vy }) => turned({ x: -1, y: -1, w: 2, h: 2, angle }, { x: vx, y: vy });
  const turnedWalls = walls.map(({ w, h, ...corner }) => {
    const { x, y } = turned(pivot, centreOf({ ...corner, w, h }));
    return { x: x - w / 2, y: y - h / 2, w, h, angle };
  });
  const { x: vx, y: vy } = spin(start);
  const begin = { ...turned(pivot, start), heading: start.heading + angle, vx, vy };
  const world = fieldOf(trackOf(turnedWalls), [begin], tuning);
  for (let i = 0; i < ticks; i++) tick(world, [command(0, 1, 0)]);
  const [car] = world.state.cars;
  return { ...turned({ ...pivot, angle: -angle }, car), speed: speedOf(car), hits: car.wallHits };
}

test('a turned wall acts as an upright one does, and its joints are not felt', () => {
  const whole = [{ x: 1500, y: 2020, w: 1000, h: 4 }];
  const pieces = Array.from({ length: 40 }, (_, i) => ({ x: 1500 + 25 * i, y: 2020, w: 25, h: 4 }));
  fc.assert(
    fc.property(angles, fc.constantFrom(5, 20, 60), fc.boolean(), (angle, graze, isInPieces) => {
      const turn = (graze * Math.PI) / 180;
      const start = {
        x: 1700,
        y: 2000,
        heading: graze,
        vx: 300 * Math.cos(turn),
        vy: 300 * Math.sin(turn),
      };
      const upright = driveTurned(0, whole, start, {}, 120);
      const other = driveTurned(angle, isInPieces ? pieces : whole, start, {}, 120);
      expect(upright.hits).toBeGreaterThan(0);
      for (const key of ['x', 'y', 'speed', 'hits'])
        expect(other[key]).toBeCloseTo(upright[key], 3);
    }),
    { numRuns: 40 },
  );
});

test('among turned walls a car is never inside or through one, and gains no energy', () => {
  const place = fc.integer({ min: 1880, max: 2080 });
  const wall = fc.record({
    x: place,
    y: place,
    w: fc.integer({ min: 1, max: 200 }),
    h: fc.constantFrom(0.01, 3, 40),
    angle: angles,
  });
  const speeds = fc.constantFrom(100, 600, 5000);
  const push = createPush();
  fc.assert(
    fc.property(
      fc.array(wall, { minLength: 4, maxLength: 25 }),
      angles,
      speeds,
      (all, heading, speed) => {
        const walls = all.filter((each) => distanceToRect(each, 2000, 2000) > 14);
        const start = { x: 2000, y: 2000, heading, vx: speed, vy: speed / 3 };
        const world = fieldOf(trackOf(walls), [start], { wallBounce: 1, wallFriction: 0, drag: 0 });
        const [car] = world.state.cars;
        for (let i = 0; i < 60; i++) {
          const before = speedOf(car);
          tick(world, [command(i % 40 < 20 ? 1 : -1, 0, 0)]);
          const { points, count } = world.paths[0];
          const isThrough = (each) =>
            points.slice(1, count).some((to, at) => segmentEntry(each, points[at], to, 0) >= 0);
          expect(walls.some(isThrough)).toBe(false);
          expect(findPushOut(world.course.walls, car, 5, push)).toBe('free');
          expect(speedOf(car)).toBeLessThanOrEqual(before * (1 + 1e-9));
        }
      },
    ),
    { numRuns: 60 },
  );
});

test.each([120, 400, 1500])(
  'sliding round the outside of a bend of radius %d never snags or hops',
  (radius) => {
    const track = roadTrack(circle(radius));
    const centre = radius + 200;
    const world = fieldOf(track, [{ x: centre, y: 170, heading: 0, vx: 400 }], {
      drag: 0,
      gripRate: 0.5,
      wallFriction: 0,
    });
    const [car] = world.state.cars;
    for (let i = 0; i < 600; i++) {
      // Its nose is kept along the wall, so that only the wall can slow it.
      car.heading = Math.atan2(car.x - centre, centre - car.y);
      const before = speedOf(car);
      tick(world, [IDLE]);
      if (i > 60) expect(speedOf(car) / before).toBeGreaterThan(0.975);
      expect(speedOf(car) / before).toBeLessThanOrEqual(1 + 1e-9);
      if (i > 60) expect(radius + 34 - Math.hypot(car.x - centre, car.y - centre)).toBeLessThan(2);
    }
  },
);

test('turned rects overlap, and are near a point, as their corners say', () => {
  const side = fc.integer({ min: 1, max: 60 });
  const rect = fc.record({ x: side, y: side, w: side, h: side, angle: angles });
  fc.assert(
    fc.property(rect, rect, (a, b) => {
      const meets = (one, other) =>
        cornersOf(one).some((from, i, all) => segmentEntry(other, from, all[(i + 1) % 4], 0) >= 0);
      const grown = (by) => ({ ...a, x: a.x - by, y: a.y - by, w: a.w + 2 * by, h: a.h + 2 * by });
      const touches = (one) => meets(one, b) || meets(b, one);
      if (touches(grown(-0.01))) expect(overlaps(a, b)).toBe(true);
      if (!touches(grown(0.01))) expect(overlaps(a, b)).toBe(false);
      const near = nearestIn(a, b.x, b.y, { x: 0, y: 0 });
      expect(Math.hypot(near.x - b.x, near.y - b.y)).toBeCloseTo(distanceToRect(a, b.x, b.y), 6);
    }),
  );
});
