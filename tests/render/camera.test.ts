import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import type { Frame } from '../../src/race/frame.ts';
import { DEFAULT_CHASE } from '../../src/render/camera/chase.ts';
import { CameraRig, type ScreenPoint } from '../../src/render/camera/rig.ts';
import { paneOf } from '../../src/render/panes.ts';
import type { Shot } from '../../src/render/stage.ts';
import { type Command, command, RECOVER } from '../../src/sim/command.ts';
import type { Size } from '../../src/sim/geometry.ts';
import { wrapAngle } from '../../src/sim/maths.ts';
import { retune, tick } from '../../src/sim/world.ts';
import { frameOn } from './fixtures.ts';

const CHASE: Shot = { camera: 'chase', car: 0 };
const TOP: Shot = { camera: 'top', car: 0 };
const USUAL: Size = { w: 830, h: 720 };
const CANVASES: Size[] = [USUAL, { w: 320, h: 800 }, { w: 3440, h: 900 }];

function rigOn(frame: Frame, shot: Shot, canvas = USUAL): CameraRig {
  const rig = new CameraRig();
  paneOf(canvas, 0, 1, rig.pane);
  rig.follow(frame, shot, 0);
  return rig;
}

function onScreen(rig: CameraRig, x: number, y: number): ScreenPoint {
  const point = { x: 0, y: 0, visible: false };
  rig.project(x, y, point);
  return point;
}

function yawOf({ camera }: CameraRig): number {
  const { x, z } = camera.getWorldDirection(new Vector3());
  return Math.atan2(z, x);
}

function showsWholeCar(rig: CameraRig, { poses: [{ x, y }] }: Frame): boolean {
  return [-12, 12].every(
    (by) => onScreen(rig, x + by, y).visible && onScreen(rig, x, y + by).visible,
  );
}

describe.each(CANVASES)('the chase camera at $w×$h', (canvas) => {
  const drives: [name: string, vx: number, steerRate: number, at: (tick: number) => Command][] = [
    ['reversing into a wall', 0, 2.5, () => command(0, 0, 1)],
    ['spinning on the spot', 0, 8, () => command(1, 0, 0)],
    ['a crash at 3,000 units a second', 3000, 2.5, () => command(-0.3, 1, 0)],
    ['a recovery', 200, 2.5, (now) => (now === 200 ? RECOVER : command(-1, 1, 0))],
  ];

  describe.each([5, 60])('at %i frames a second', (rate) => {
    test.each(drives)(
      'keeps the car, a level horizon and its turn limit in %s',
      (_, vx, steerRate, at) => {
        const frame = frameOn({}, { x: 100, y: 485, heading: 0, vx });
        const { world } = frame;
        retune(world, { ...world.tuning, steerRate });
        const rig = rigOn(frame, CHASE, canvas);
        while (world.state.tick < 480) {
          const yaw = yawOf(rig);
          for (let i = 0; i < 120 / rate; i++) tick(world, [at(world.state.tick)]);
          rig.follow(frame, CHASE, 1 / rate);
          expect(showsWholeCar(rig, frame)).toBe(true);
          expect(Math.abs(wrapAngle(yawOf(rig) - yaw)) * rate).toBeLessThan(
            DEFAULT_CHASE.maxTurnRate + 1e-6,
          );
          expect(new Vector3().setFromMatrixColumn(rig.camera.matrixWorld, 0).y).toBeCloseTo(0);
        }
      },
    );
  });
});

describe('the chase camera', () => {
  test('looks between the heading and the direction of a drift', () => {
    const yaw = yawOf(rigOn(frameOn({}, { x: 100, y: 485, heading: 0, vx: 200, vy: 200 }), CHASE));
    expect(yaw).toBeGreaterThan(0.15);
    expect(yaw).toBeLessThan(Math.PI / 4 - 0.15);
  });

  test('stays behind a reversing car', () => {
    expect(yawOf(rigOn(frameOn({}, { x: 100, y: 485, heading: 0, vx: -150 }), CHASE))).toBeCloseTo(
      0,
    );
  });

  test('widens a little with speed, however great', () => {
    const [still, fast, absurd] = [0, 300, 1e5].map(
      (vx) => rigOn(frameOn({}, { x: 100, y: 485, heading: 0, vx }), CHASE).camera.fov,
    );
    expect(fast).toBeGreaterThan(still + 3);
    expect(absurd).toBeLessThan(still + 15);
  });

  test('catches up alike at any frame rate, and then settles', () => {
    const [slow, fast] = [5, 240].map((rate) => {
      const frame = frameOn();
      const rig = rigOn(frame, CHASE);
      frame.poses[0].heading = 0.4;
      for (let i = 0; i < rate / 5; i++) rig.follow(frame, CHASE, 1 / rate);
      const yaw = yawOf(rig);
      expect(rig.isSettled).toBe(false);
      for (let i = 0; i < rate; i++) rig.follow(frame, CHASE, 1 / rate);
      expect(rig.isSettled).toBe(true);
      return yaw;
    });
    expect(slow).toBeCloseTo(fast, 6);
  });

  test('gives bearings clockwise from up, even to points behind it', () => {
    const rig = rigOn(frameOn({}, { x: 100, y: 485, heading: 0 }), CHASE);
    expect(rig.bearing(600, 485)).toBeCloseTo(0);
    expect(rig.bearing(100, 585)).toBeCloseTo(Math.PI / 2);
    expect(Math.abs(rig.bearing(-900, 485))).toBeCloseTo(Math.PI);
    expect(onScreen(rig, -900, 485).visible).toBe(false);
  });
});

describe('top view', () => {
  const side = fc.integer({ min: 100, max: 8192 });
  const grounds = fc.record({ w: side, h: side });
  const smallSide = fc.integer({ min: 100, max: 1200 });
  const canvases = fc.constantFrom(...CANVASES);
  const share = fc.double({ min: 0, max: 1, noNaN: true });

  test('fits the whole of a small ground, north up', () => {
    fc.assert(
      fc.property(fc.record({ w: smallSide, h: smallSide }), canvases, (size, canvas) => {
        const rig = rigOn(frameOn({ size, walls: [] }, { x: 50, y: 50, heading: 77 }), TOP, canvas);
        const corners = [0, size.h].flatMap((y) => [0, size.w].map((x) => onScreen(rig, x, y)));
        expect(corners.every(({ visible }) => visible)).toBe(true);
        expect(corners[0].y).toBeCloseTo(corners[1].y);
        expect(corners[0].x).toBeLessThan(corners[1].x);
        expect(corners[0].y).toBeLessThan(corners[2].y);
      }),
      { numRuns: 40 },
    );
  });

  test('never makes a speck of the car, and keeps it in sight', () => {
    fc.assert(
      fc.property(grounds, share, share, (size, across, down) => {
        const frame = frameOn({ size, walls: [] }, { x: 50, y: 50, heading: 0 });
        const car = Object.assign(frame.poses[0], { x: across * size.w, y: down * size.h });
        const rig = rigOn(frame, TOP, USUAL);
        expect(onScreen(rig, car.x, car.y).visible).toBe(true);
        expect(rig.unitsPerPixel).toBeLessThan(2.4);
      }),
      { numRuns: 40 },
    );
  });

  test('holds every player, however far apart', () => {
    const places = fc.tuple(share, share);
    fc.assert(
      fc.property(
        grounds,
        canvases,
        fc.array(places, { minLength: 2, maxLength: 4 }),
        (size, canvas, all) => {
          const poses = all.map(([x, y]) => ({ x: x * size.w, y: y * size.h, heading: 0 }));
          const frame = { ...frameOn({ size, walls: [] }, { x: 50, y: 50, heading: 0 }), poses };
          const rig = rigOn(frame, { ...TOP, partners: [...poses.keys()].slice(1) }, canvas);
          for (const { x, y } of poses) expect(onScreen(rig, x, y).visible).toBe(true);
        },
      ),
      { numRuns: 40 },
    );
  });

  test('is reached and left smoothly, with the car always in sight', () => {
    fc.assert(
      fc.property(grounds, canvases, share, share, share, (size, canvas, across, down, turn) => {
        const frame = frameOn({ size, walls: [] }, { x: 50, y: 50, heading: 360 * turn });
        Object.assign(frame.poses[0], { x: across * size.w, y: down * size.h });
        const rig = rigOn(frame, CHASE, canvas);
        for (const shot of [TOP, CHASE]) {
          for (let i = 0; i < 60; i++) {
            const yaw = yawOf(rig);
            rig.follow(frame, shot, 1 / 60);
            expect(onScreen(rig, frame.poses[0].x, frame.poses[0].y).visible).toBe(true);
            expect(Math.abs(wrapAngle(yawOf(rig) - yaw))).toBeLessThan(0.15);
            if (i === 0) expect(rig.isSettled).toBe(false);
          }
          expect(rig.isSettled).toBe(true);
        }
      }),
      { numRuns: 60 },
    );
  });
});

test('two shots share the canvas equally', () => {
  const halves = (canvas: Size): unknown =>
    [0, 1].map((i) => paneOf(canvas, i, 2, { x: 0, y: 0, w: 0, h: 0 }));
  expect(halves(USUAL)).toEqual([0, 360].map((y) => ({ x: 0, y, w: 830, h: 360 })));
  expect(halves({ w: 2000, h: 800 })).toEqual([0, 1000].map((x) => ({ x, y: 0, w: 1000, h: 800 })));
});
