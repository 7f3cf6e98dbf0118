import { describe, expect, test } from 'vitest';
import { lanes } from '../../src/games/lanes/rules/mode.ts';
import * as road from '../../src/games/lanes/rules/road.ts';
import * as traffic from '../../src/games/lanes/rules/traffic.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { tick } from '../../src/sim/world.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';
import { createGame, play } from '../support/game.ts';

// Taken out of their modules, since the runner makes each use of an import a call.
const { advanceRoad, vehicleIn } = traffic;
const { KMH, LANE_WIDTH } = road;

const SECOND = 120;
const PRESS_TICKS = SECOND / 4;
const start = (seed = 1, tuning = {}) => worldOf({ mode: 'lanes', seed, tuning });

/** Every corner of the sliders. */
const EXTREMES = Object.entries(lanes.vehicles[0].parameters).reduce(
  (corners, [key, { min, max }]) =>
    corners.flatMap((corner) => [min, max].map((value) => ({ ...corner, [key]: value }))),
  [{}],
);

/**
 * Finds presses, 250 ms apart or more, that last `ticks`. It knows nothing of how traffic is laid
 * out, and only asks the collision rule. Of two ways into a lane, the one free to press sooner wins.
 */
function findWay({ state, tuning }, ticks) {
  // As if the press that starts the run had been a wasted one.
  const ways = [undefined, { ready: PRESS_TICKS, lane: 1 }, undefined];
  const isFree = [true, true, true];
  for (let now = 0; now < ticks; now++) {
    advanceRoad(state, tuning);
    for (let lane = 0; lane < 3; lane++) isFree[lane] = vehicleIn(state, lane) < 0;
    for (let lane = 0; lane < 3; lane++) {
      if (ways[lane] || !isFree[lane]) continue;
      const left = lane > 0 ? ways[lane - 1] : undefined;
      const from = left && left.ready <= now ? left : ways[lane + 1];
      if (from && from.ready <= now) ways[lane] = { ready: now + PRESS_TICKS, lane, from };
    }
    for (let lane = 0; lane < 3; lane++) if (!isFree[lane]) ways[lane] = undefined;
    if (!ways[0] && !ways[1] && !ways[2]) return undefined;
  }
  const presses = new Map();
  for (let way = ways.find(Boolean); way.from; way = way.from) {
    presses.set(way.ready - PRESS_TICKS, command(way.lane - way.from.lane, 0, 0));
  }
  return presses;
}

function follow(world, presses, ticks) {
  for (let now = 0; now < ticks; now++) tick(world, [presses.get(now) ?? IDLE]);
  return world.state;
}

/** A world in which one hatchback stands `gap` units ahead of the car's nose. */
function withVehicle(lane, gap) {
  const world = start();
  hold(world, 1);
  const tail = world.state.place + 12 + gap;
  Object.assign(world.state.traffic[0], { lane, tail, nose: tail + 21 });
  return world;
}

describe('a way through', () => {
  // Top speed comes after 68 s.
  const TICKS = 110 * SECOND;

  test('exists for 1,000 seeds, with 250 ms between presses', () => {
    const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
    expect(seeds.filter((seed) => !findWay(start(seed), TICKS))).toEqual([]);
  });

  test('exists at every corner of the sliders', () => {
    for (const [corner, tuning] of EXTREMES.entries()) {
      for (let seed = 4 * corner; seed < 4 * corner + 4; seed++) {
        expect(findWay(start(seed, tuning), 60 * SECOND), JSON.stringify(tuning)).toBeDefined();
      }
    }
  });

  test('can be driven in the game itself, to top speed', () => {
    for (let seed = 0; seed < 10; seed++) {
      const state = follow(start(seed), findWay(start(seed), TICKS), TICKS);
      expect(state.crashed).toBe(false);
      expect(state.speed).toBe(320 * KMH);
      expect(state.overtaken).toBeGreaterThan(150);
    }
  });

  test('is not found when the road outruns the gaps laid for it', () => {
    const world = start(1, { room: 0, density: 1 });
    hold(world, 1);
    world.state.speed = 320 * KMH;
    expect(findWay(world, 10 * SECOND)).toBeUndefined();
  });
});

test('the first traffic is over 3 s away, and not much more, at any tuning', () => {
  for (const [seed, tuning] of EXTREMES.entries()) {
    const { state, tuning: all } = start(seed, tuning);
    let ticks = 0;
    do {
      advanceRoad(state, all);
      ticks++;
    } while ([0, 1, 2].every((lane) => vehicleIn(state, lane) < 0));
    expect(ticks).toBeGreaterThan(3 * SECOND);
    expect(ticks).toBeLessThan(4.5 * SECOND);
  }
});

test('no lane is safe to sit in', () => {
  for (let seed = 0; seed < 30; seed++) {
    const inputs = [{ ticks: 1, steer: (seed % 3) - 1 }, { ticks: 30 * SECOND }];
    expect(drive({ mode: 'lanes', seed, inputs }).crashed).toBe(true);
  }
});

test('the body glides across in about 0.1 s, without overshooting', () => {
  const world = start();
  const [car] = world.state.cars;
  const from = car.x;
  const shares = Array.from({ length: 40 }, (_, now) => {
    hold(world, 1, { steer: now === 0 ? 0.3 : 0 });
    return (car.x - from) / LANE_WIDTH;
  });
  expect(car.lane).toBe(2);
  expect(shares[0]).toBeLessThan(0.2);
  expect(shares[11]).toBeGreaterThan(0.95);
  expect(Math.max(...shares)).toBeLessThan(1.01);
});

test('the car belongs to its new lane from the tick of the press', () => {
  const escaping = withVehicle(1, 0.1);
  expect(hold(escaping, 1, { steer: 1 })).toMatchObject([{ kind: 'dodge' }]);
  expect(escaping.state).toMatchObject({ crashed: false, closeCalls: 1 });

  const sideswiping = withVehicle(2, -20);
  expect(hold(sideswiping, 1, { steer: 1 })).toMatchObject([{ kind: 'crash' }]);
  expect(sideswiping.state.crashed).toBe(true);
});

test('after a crash nothing changes the lane or the score', () => {
  const world = withVehicle(1, 200);
  hold(world, 2 * SECOND);
  const report = lanes.report(world);
  expect(report).toMatchObject({ crashed: true, lane: 1 });
  expect(hold(world, SECOND, { steer: -1 })).toEqual([]);
  expect(lanes.report(world)).toEqual(report);
  expect(lanes.score.of(world)).toBe(Math.floor(report.distance));
});

test('a tuning changed before the first press is the one that the traffic is laid for', () => {
  const tuning = { startSpeed: 200, room: 0 };
  let steer = 0;
  const game = createGame([() => command(steer, 0, 0)], { mode: lanes, track: lanes.ground.track });
  play(game, 1);
  game.garage.tune(tuning);
  steer = -1;
  play(game, 1);
  const { state } = game.session.value.world;
  const fresh = start(7, tuning);
  hold(fresh, state.tick, { steer });
  expect(state).toEqual(fresh.state);
});

test('on any track and from any start, the car is on the ground', () => {
  const gates = [0, 20].map((y) => ({ x: 0, y, w: 10, h: 10 }));
  const size = { w: 30, h: 60 };
  const track = testTrack({ size, checkpoints: gates, start: { x: 15, y: 40, heading: 90 } });
  const moving = { x: 15, y: 30, heading: 90, vx: 900, vy: 900 };
  const result = drive({ mode: 'lanes', track, start: moving, inputs: [{ ticks: 60, steer: 1 }] });
  expect(result).toMatchObject({ lane: 2, heading: -90 });
  expect(result.x).toBeCloseTo(30);
  expect(result.y).toBeLessThan(60);
});
