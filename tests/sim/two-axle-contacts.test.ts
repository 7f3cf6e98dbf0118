import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { speedOf } from '../../src/sim/car.ts';
import { command } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { toDegrees, toRadians } from '../../src/sim/maths.ts';
import { copyState, replaceState, tick } from '../../src/sim/world.ts';
import { hold, testTrack, worldOf } from '../support/drives.ts';

const WALL = { x: 0, y: 400, w: 3000, h: 1 };
const track = testTrack({ size: { w: 3000, h: 600 }, walls: [WALL] });

/** Heading for the wall at an angle. */
function aimed(car, degrees, speed, fields = {}) {
  const [vx, vy] = [Math.cos, Math.sin].map((part) => speed * part(toRadians(degrees)));
  const start = { x: 100, y: 384, heading: degrees, vx, vy };
  const world = worldOf({ format: 2, car, track, start, ...fields });
  return [world, world.state.cars[0]];
}

describe.each(['gt', 'rally', 'drift'])('%s against a wall', (id) => {
  test.each([5, 20])('a hit at %d° turns it along the wall, and it slides on', (angle) => {
    const [world, car] = aimed(id, angle, 300);
    hold(world, 120, { throttle: 1 });
    expect([car.wallHits > 0, car.scrapeTicks]).toEqual([true, 0]);
    expect(Math.abs(toDegrees(car.heading))).toBeLessThan(4);
    expect(car.vx).toBeGreaterThan(150);
  });

  test('leaning on it is far slower than driving beside it', () => {
    const [leaning, clear] = [0.3, 0].map((steer) => {
      const [world, car] = aimed(id, 0, 300);
      hold(world, 240, { throttle: 1, steer });
      return car.vx;
    });
    expect(leaning).toBeLessThan(0.7 * clear);
  });

  test.each([45, 90])('after a hit at %d°, reversing or steering away frees it in 2 s', (angle) => {
    const ways = [
      [
        [90, { brake: 1, steer: 1 }],
        [150, { throttle: 1, steer: -0.3 }],
      ],
      [[240, { throttle: 1, steer: -1 }]],
    ];
    for (const way of ways) {
      const [world, car] = aimed(id, angle, 200);
      hold(world, 60, { throttle: 1 });
      for (const [ticks, controls] of way) hold(world, ticks, controls);
      expect(car.scrapeTicks).toBe(0);
      expect(speedOf(car)).toBeGreaterThan(50);
    }
  });

  test('after a hard hit it pulls away slowly, so that a wall is no free brake', () => {
    const [hard, soft] = [250, 20].map((speed) => {
      const [world, car] = aimed(id, 90, speed);
      while (car.wallHits === 0) hold(world, 1);
      Object.assign(car, { y: 300, heading: 0, vy: 0 });
      hold(world, 90, { throttle: 1 });
      return car.vx;
    });
    expect(hard).toBeLessThan(soft / 2);
  });

  test('it never goes through, and gains no energy', () => {
    const cases = [fc.integer({ min: 3, max: 177 }), fc.integer({ min: 50, max: 1000 })];
    const energyOf = (car) => speedOf(car) ** 2 + 56 * car.yawRate ** 2;
    const property = fc.property(...cases, (angle, speed) => {
      const [world, car] = aimed(id, angle, speed);
      for (let ticks = 0; ticks < 60; ticks++) {
        hold(world, 1);
        expect(car.y).toBeLessThan(WALL.y);
        expect(energyOf(car)).toBeLessThan(speed ** 2);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('a scrape leaves the GT short of power for a while, so that it is no brake', () => {
  const gains = [0.2, 0].map((steer) => {
    const [world, car] = aimed('gt', 0, 250, { start: { x: 100, y: 392, heading: 0, vx: 250 } });
    hold(world, 30, { steer });
    Object.assign(car, { y: 200, heading: 0, vx: 200, vy: 0, yawRate: 0, steer: 0 });
    hold(world, 90, { throttle: 1 });
    return car.vx - 200;
  });
  expect(gains[0]).toBeLessThan(gains[1] / 2);
});

function pair(first, second, fields = {}) {
  const cars = [{ start: second, inputs: [], ...fields.other }];
  return worldOf({ format: 2, car: 'gt', track, start: first, cars, ...fields.drive });
}

test('a nudge on the rear corner turns a two-axle car, and not a Classic', () => {
  const turned = ['gt', 'classic'].map((car) => {
    const world = pair(
      { x: 100, y: 207, vx: 260 },
      { x: 130, y: 200, vx: 150 },
      { other: { car } },
    );
    expect(hold(world, 30).map(({ kind }) => kind)).toContain('bump');
    return world.state.cars[1].heading;
  });
  expect(turned[0]).toBeLessThan(-0.01);
  expect(turned[1]).toBe(0);
});

test('following a car gives a tow, but not from one side or through a ghost', () => {
  const speedBehind = (y, drive) => {
    const world = pair(
      { x: 100, y: 200, vx: 440 },
      { x: 170, y, vx: 440 },
      { drive: { tuning: { gearing: 1.1 }, ...drive } },
    );
    for (let ticks = 0; ticks < 180; ticks++) tick(world, [command(0, 1, 0), command(0, 1, 0)]);
    return world.state.cars[0].vx - world.state.cars[1].vx;
  };
  expect(speedBehind(200)).toBeGreaterThan(12);
  expect([speedBehind(225), speedBehind(200, { passThrough: true })]).toEqual([0, 0]);
});

test('a delayed tow is nearly as strong, and is felt 40 ticks after it is found', () => {
  const [prompt, delayed] = [false, true].map((delayedTow) => {
    const drive = { tuning: { gearing: 1.1 }, delayedTow };
    const world = pair({ x: 100, y: 200, vx: 440 }, { x: 170, y: 200, vx: 440 }, { drive });
    return Array.from({ length: 180 }, () => {
      tick(world, [command(0, 1, 0), command(0, 1, 0)]);
      return world.axles[0].tow;
    });
  });
  expect([prompt, delayed].map((tows) => tows.findIndex(Boolean))).toEqual([0, 40]);
  expect(delayed.slice(40, 80)).toEqual(Array(40).fill(prompt[0]));
  expect(delayed[179] / prompt[179]).toBeGreaterThan(0.9);
});

test('a recovery leaves nothing of a slide behind', () => {
  const [sliding, still] = [1, 0].map((held) => {
    const world = worldOf({ format: 2, car: 'drift', track, start: { x: 300, y: 150 } });
    hold(world, 150, { throttle: held, steer: held });
    hold(world, 1, { recover: true });
    hold(world, 200, { throttle: 1 });
    return world.state.cars[0];
  });
  expect({ ...sliding, wallHits: 0 }).toEqual(still);
});

test('a copy of the state goes on identically in another world', () => {
  const make = () =>
    pair({ x: 100, y: 380, vx: 260 }, { x: 130, y: 375 }, { other: { car: 'drift' } });
  const [world, other] = [make(), make()];
  hold(world, 50, { throttle: 1, steer: 1 });
  replaceState(other, copyState(world.state));
  for (const each of [world, other]) hold(each, 200, { throttle: 1, steer: -1 });
  expect(hashOf(other.state)).toBe(hashOf(world.state));
});
