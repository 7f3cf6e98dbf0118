import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/formats/limits.ts';
import { speedOf } from '../../src/sim/car.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { DT } from '../../src/sim/time.ts';
import { inputs, real, rects, TUNING_CORNERS } from '../support/arbitraries.ts';
import { depthInWalls } from '../support/body.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';

const THIN = 0.001;
/** Four thin walls round the middle of the ground, which meet only at their corners. */
const PEN = [
  { x: 200, y: 200 - THIN, w: 200, h: THIN },
  { x: 200, y: 400, w: 200, h: THIN },
  { x: 200 - THIN, y: 200, w: THIN, h: 200 },
  { x: 400, y: 200, w: THIN, h: 200 },
];
const floor = { x: 0, y: 400, w: 700, h: 20 };

/** Drives in the pen, and returns the first rule of walls that a tick broke. */
function faultInPen({ obstacles = [], start, tuning, runs }) {
  const track = testTrack({ start: { x: 300, y: 300 }, walls: [...PEN, ...obstacles] });
  const world = worldOf({ track, start, tuning });
  const [car] = world.state.cars;
  const { engine, brakeRatio } = world.tuning;
  for (const { ticks, throttle = 0, brake = 0, steer } of runs) {
    for (let i = 0; i < ticks; i++) {
      const allowed = speedOf(car) + Math.abs(throttle - brakeRatio * brake) * engine * DT;
      hold(world, 1, { throttle, brake, steer });
      if (!(speedOf(car) <= allowed * (1 + 1e-9))) return 'gained energy';
      if (!(Math.abs(car.x - 300) < 100 && Math.abs(car.y - 300) < 100)) return 'went through';
      if (depthInWalls(car, world.course.track) > 1e-6) return 'ended a tick in a wall';
    }
  }
  return 'none';
}

describe('the car stays out of walls, on its side of them, and gains no energy', () => {
  test('at every corner of the tuning ranges, aimed at a corner', () => {
    const runs = [
      { ticks: 30, throttle: 1 },
      { ticks: 30, throttle: 1, steer: 1 },
      { ticks: 30, brake: 1, steer: -1 },
    ];
    for (const [index, tuning] of TUNING_CORNERS.entries()) {
      const speed = [300, 4000, LIMITS.startSpeed][index % 3];
      const start = { heading: 45, vx: speed, vy: speed };
      expect(faultInPen({ start, tuning, runs }), JSON.stringify(tuning)).toBe('none');
    }
  });

  test('among random obstacles at any speed', () => {
    const velocity = fc.oneof(real(-400, 400), real(-5000, 5000), real(-1e5, 1e5));
    const obstacle = rects(180, 50)
      .map((rect) => ({ ...rect, x: rect.x + 200, y: rect.y + 200 }))
      .filter((rect) => distanceToRect(rect, 300, 300) > 14);
    const drives = fc.record({
      obstacles: fc.array(obstacle, { maxLength: 25, size: 'max' }),
      start: fc.record({ heading: real(-180, 180), vx: velocity, vy: velocity }),
      tuning: fc.constantFrom({}, ...TUNING_CORNERS),
      runs: inputs,
    });
    fc.assert(
      fc.property(drives, (each) => {
        expect(faultInPen(each)).toBe('none');
      }),
    );
  });

  test('with 2,000 specks heaped round it', () => {
    const obstacles = Array.from({ length: LIMITS.walls - PEN.length }, (_, i) => {
      const radius = 14 + (i % 7) * 0.3;
      return { x: 300 + radius * Math.cos(i), y: 300 + radius * Math.sin(i), w: 0.1, h: 0.1 };
    });
    const start = { vx: LIMITS.startSpeed };
    const runs = [{ ticks: 30, throttle: 1, steer: 1 }];
    expect(faultInPen({ obstacles, start, tuning: { wallBounce: 1 }, runs })).toBe('none');
  });
});

test('abutting rects, in any order, feel like one rect', () => {
  const side = { x: 400, y: 0, w: 20, h: 400 };
  const pieces = [
    ...Array.from({ length: 100 }, (_, i) => ({ ...floor, x: 7 * i, w: 7 })),
    ...Array.from({ length: 80 }, (_, i) => ({ ...side, y: 5 * i, h: 5 })),
  ];
  const start = fc.record({
    x: real(250, 380),
    y: real(340, 380),
    heading: real(-180, 180),
    vx: real(0, 900),
    vy: real(0, 400),
  });
  const order = fc.shuffledSubarray(pieces, { minLength: pieces.length });
  const tuning = fc.record({ wallBounce: fc.constantFrom(0, 0.5), wallFriction: real(0, 1) });
  fc.assert(
    fc.property(fc.record({ start, tuning, inputs }), order, (file, shuffled) => {
      const [whole, split, reordered] = [[floor, side], pieces, shuffled].map((walls) =>
        drive({ ...file, track: testTrack({ walls }) }),
      );
      expect(reordered).toEqual(split);
      for (const key of ['x', 'y', 'vx', 'vy', 'heading', 'wallHits']) {
        expect(split[key], key).toBeCloseTo(whole[key], 3);
      }
    }),
  );
});

test.each([
  { wallBounce: 0, wallFriction: 0.3, vx: 170, vy: 0 },
  { wallBounce: 0.5, wallFriction: 0, vx: 200, vy: -50 },
  { wallBounce: 1, wallFriction: 1, vx: 100, vy: -100 },
  { wallBounce: 0, wallFriction: 2, along: 150, vx: 0, vy: 0 },
])(
  'a hit at 100 with bounce $wallBounce and friction $wallFriction leaves $vx, $vy',
  ({ wallBounce, wallFriction, along = 200, vx, vy }) => {
    // No drag and no grip in a slide, so only the wall changes the velocity.
    const tuning = { drag: 0, gripFloor: 0, slipFalloff: 3, wallBounce, wallFriction };
    const start = { y: 393.9, vx: along, vy: 100 };
    const world = worldOf({ track: testTrack({ walls: [floor] }), tuning, start });
    expect(hold(world, 1)).toMatchObject([{ kind: 'wall', value: 100 }]);
    expect(world.state.cars[0].vx).toBeCloseTo(vx, 9);
    expect(world.state.cars[0].vy).toBeCloseTo(vy, 9);
  },
);

test('a graze at 5° slides on, and counts as one hit', () => {
  const start = { y: 390, heading: 5, vx: 299, vy: 26 };
  const track = testTrack({ walls: [floor] });
  const result = drive({ track, start, inputs: [{ ticks: 120, throttle: 1 }] });
  expect(result.vx).toBeGreaterThan(330);
  expect(result.wallHits).toBe(1);
});

test.each([-1, 1])('after a hit at 45°, reversing with steer %d frees the car in 2 s', (steer) => {
  const track = testTrack({ walls: [floor] });
  const world = worldOf({ track, start: { x: 250, y: 350, heading: 45, vx: 200, vy: 200 } });
  expect(hold(world, 60, { throttle: 1 })).toMatchObject([{ kind: 'wall' }]);
  hold(world, 70, { brake: 1, steer });
  hold(world, 170, { throttle: 1, steer: -1 });
  expect(speedOf(world.state.cars[0])).toBeGreaterThan(50);
  expect(depthInWalls(world.state.cars[0], world.course.track)).toBeLessThan(-5);
});

test('full lock in a corridor narrower than the diagonal still lets the car drive out', () => {
  const walls = [272, 308].map((y) => ({ x: 0, y, w: 300, h: 20 }));
  const world = worldOf({ track: testTrack({ walls }) });
  hold(world, 200, { throttle: 1, steer: 1 });
  expect(world.state.cars[0].x).toBeGreaterThan(280);
});

test('a gap narrower than the car stops it', () => {
  const walls = [
    { x: 400, y: 0, w: THIN, h: 294.1 },
    { x: 400, y: 305.9, w: THIN, h: 300 },
  ];
  const result = drive({ track: testTrack({ walls }), inputs: [{ ticks: 600, throttle: 1 }] });
  expect(result.x).toBeCloseTo(388, 6);
});
