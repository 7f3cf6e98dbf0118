import { describe, expect, test } from 'vitest';
import { bumper } from '../../src/games/bumper/rules/mode.ts';
import { isHunting, rivalCommand } from '../../src/games/bumper/rules/rivals.ts';
import { WAVE_TICKS } from '../../src/games/bumper/rules/waves.ts';
import { speedOf } from '../../src/sim/car.ts';
import { createPush, findPushOut } from '../../src/sim/push-out.ts';
import { tick } from '../../src/sim/world.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';

const { Classic } = bumper.vehicles[0].presets;
const KNOCKBACK = bumper.vehicles[0].parameters.knockback.default;
const OPEN = testTrack({ size: { w: 4096, h: 4096 } });

/** The given cars on a floor with no rivals, coins or hazards. */
function bare(starts, file = {}) {
  const [start, ...others] = starts.map((each) => ({ x: 260, y: 210, heading: 0, ...each }));
  const cars = others.map((each) => ({ start: each, inputs: [] }));
  const world = worldOf({ mode: 'bumper', start, cars, ...file });
  for (const rival of world.state.cars.slice(starts.length)) {
    Object.assign(rival, { health: 0, heldTicks: 1 });
  }
  Object.assign(world.state, { coins: [], hazards: [] });
  return [world, ...world.state.cars];
}

const hazardAt = (x, y) => ({ x, y, dx: 1, dy: 0, warningTicks: 0 });
const running = ({ state }) => state.cars.filter((car) => car.health > 0).length;

function untilHit(world, controls = {}) {
  for (let ticks = 1; ticks <= 600; ticks++) {
    if (hold(world, 1, controls).some(({ kind }) => kind === 'hit')) return ticks;
  }
  throw new Error('Nothing was hit');
}

describe('motion', () => {
  test('Classic is 0.4 of thrust, 0.95 kept, 1 of knockback and 2 of dash in each 1/60 s', () => {
    const classic = (start) => bare([start], { tuning: Classic, track: OPEN });
    const [coasting, coaster] = classic({ vx: 60, vy: -120 });
    hold(coasting, 2);
    expect(coaster.vx / 60).toBeCloseTo(0.95, 9);
    expect(coaster.vy / 60).toBeCloseTo(-1.9, 9);

    const [thrusting, thruster] = classic({});
    hold(thrusting, 1, { throttle: 1 });
    expect(thruster.vx / 60).toBeCloseTo(0.2 * Math.sqrt(0.95), 9);
    hold(thrusting, 400, { throttle: 1 });
    expect(thruster.vx / 60 / ((0.4 * 0.95) / 0.05)).toBeCloseTo(1, 1);

    const [dashing, dasher] = classic({});
    hold(dashing, 1, { action: true });
    expect(dasher.vx / 60).toBeCloseTo(2 * Math.sqrt(0.95), 9);

    const [hitting, hitter] = classic({});
    hitting.state.hazards.push(hazardAt(300, 210));
    untilHit(hitting, { throttle: 1 });
    expect(hitter.vx / 60).toBeCloseTo(-1, 9);
  });

  test('thrust follows the facing, and the brake reverses', () => {
    const [world, car] = bare([{ heading: 90 }]);
    hold(world, 20, { throttle: 1 });
    expect(car.vx).toBeCloseTo(0, 6);
    expect(car.vy).toBeGreaterThan(50);
    hold(world, 60, { brake: 1 });
    expect(car.vy).toBeLessThan(0);
  });

  test('a dash waits for its cool-down', () => {
    const [world] = bare([{}], { track: OPEN });
    const dashes = (ticks) => hold(world, ticks, { action: true }).map(({ kind }) => kind);
    expect([dashes(1), dashes(239), dashes(1)]).toEqual([['dash'], [], ['dash']]);
  });
});

describe('hits', () => {
  test.each([
    [19.99, 85],
    [20.01, 100],
  ])('%f units from a hazard leaves %i health', (gap, health) => {
    const [world, car] = bare([{}]);
    world.state.hazards.push(hazardAt(260, 210 + gap));
    hold(world, 1);
    expect(car.health).toBe(health);
  });

  test('a hit turns the car to face it, cancels the approach and knocks it straight back', () => {
    const [world, car] = bare([{ vx: 90, vy: 120 }]);
    world.state.hazards.push(hazardAt(278, 234));
    untilHit(world);
    expect(car.heading).toBeCloseTo(Math.atan2(4, 3), 6);
    expect(car.vx).toBeCloseTo(-0.6 * KNOCKBACK, 5);
    expect(car.vy).toBeCloseTo(-0.8 * KNOCKBACK, 5);
  });

  test('no speed carries a car through a hazard', () => {
    const [world, car] = bare([{ x: 235, vx: 8000 }]);
    world.state.hazards.push(hazardAt(260, 210));
    hold(world, 1);
    expect([car.health, car.x < 240]).toEqual([85, true]);
  });

  test('a hit takes away thrust and dash for 0.4 s, and gives 1 s of immunity', () => {
    const [world, car] = bare([{}], { tuning: { knockback: 0 } });
    world.state.hazards.push(hazardAt(279, 210));
    untilHit(world);
    hold(world, 48, { throttle: 1, action: true });
    expect(speedOf(car)).toBe(0);
    hold(world, 1, { throttle: 1 });
    expect(car.vx).toBeGreaterThan(0);
    for (let ticks = 50; ticks <= 120; ticks++) {
      expect(car.health).toBe(85);
      car.x = 270;
      hold(world, 1);
    }
    expect(car.health).toBe(70);
  });

  test('a wall hurts only when it is hit hard, even side on', () => {
    const [soft, nudged] = bare([{ y: 10, vy: -100 }]);
    hold(soft, 30);
    expect([nudged.wallHits, nudged.health]).toEqual([1, 100]);

    const [world, car] = bare([{ y: 10, vy: -250 }]);
    untilHit(world);
    expect(car.health).toBe(85);
    expect(car.heading).toBeCloseTo(-Math.PI / 2, 6);
    expect(car.vy).toBeCloseTo(KNOCKBACK, 5);
    expect(findPushOut(world.course.walls, car, 5, createPush())).toBe('free');
  });

  test.each([0, 1])('car %i rams: it pays 15, its victim 25 and up to five coins', (index) => {
    const starts = [{ x: 230, vx: 260 }, { heading: 90 }];
    const [world, ...cars] = bare(index ? starts.toReversed() : starts);
    const [rammer, victim] = [cars[index], cars[1 - index]];
    victim.coins = 7;
    untilHit(world);
    expect([rammer.health, victim.health, rammer.coins, victim.coins]).toEqual([85, 75, 5, 2]);
    expect(Math.abs(victim.heading)).toBeCloseTo(Math.PI, 6);
    expect(rammer.vx).toBeCloseTo(-KNOCKBACK, 5);
    expect(victim.vx).toBeGreaterThan(KNOCKBACK);
  });

  test.each([
    ['head on, both pay 15', 120, -120, 0, [85, 85]],
    ['a gentle bump is free', 100, 0, 0, [100, 100]],
    ['ramming an immune car is free', 260, 0, 100, [100, 100]],
  ])('%s', (_name, vx, otherVx, immuneTicks, healths) => {
    const [world, first, second] = bare([{ x: 230, vx }, { vx: otherVx }]);
    second.immuneTicks = immuneTicks;
    expect(hold(world, 30).map(({ kind }) => kind)).toContain('bump');
    expect([first.health, second.health]).toEqual(healths);
  });
});

describe('a go', () => {
  test('a coin counts once, and comes back somewhere else', () => {
    const [world, car] = bare([{}]);
    world.state.coins.push({ x: 270, y: 210, awayTicks: 0, since: 0 });
    hold(world, 120);
    expect([car.coins, world.state.coins[0].awayTicks]).toEqual([1, 0]);
  });

  test('it ends when the last player is out, and a wreck neither drives nor scores', () => {
    const [world, first, second] = bare([{}, { y: 100 }]);
    first.health = second.health = 10;
    world.state.hazards.push(hazardAt(279, 210));
    untilHit(world);
    expect([first.health, bumper.isOver(world)]).toEqual([0, false]);
    hold(world, 400, { throttle: 1, action: true });
    expect(speedOf(first)).toBeLessThan(1);

    world.state.hazards.push(hazardAt(279, 100));
    world.state.coins.push({ x: first.x, y: first.y, awayTicks: 0, since: 0 });
    hold(world, WAVE_TICKS);
    expect([bumper.isOver(world), bumper.score.of(world), world.state.wave]).toEqual([true, 0, 1]);
  });

  test('each wave adds a rival and a hazard, up to eight cars, and repairs the player', () => {
    const world = worldOf({ mode: 'bumper' });
    const { state } = world;
    state.cars[0].health = 10;
    const counts = [];
    while (state.wave <= 7) {
      counts.push([running(world), state.hazards.length, state.cars[0].health]);
      state.waveTicks = WAVE_TICKS - 1;
      hold(world, 1);
    }
    expect(counts).toEqual([
      [3, 3, 10],
      [4, 4, 35],
      [5, 5, 60],
      [6, 6, 85],
      [7, 7, 100],
      [8, 8, 100],
      [8, 8, 100],
    ]);
    const before = state.hazards.map(({ x }) => x);
    hold(world, 200);
    expect(state.hazards.filter(({ x }, i) => x === before[i])).toEqual([]);
  });

  test.each([1, 2])(
    'rivals collect coins and put out a player who sits still (seed %i)',
    (seed) => {
      const world = worldOf({ mode: 'bumper', seed });
      const { state } = world;
      let rams = 0;
      while (!bumper.isOver(world) && state.tick < 300 * 120) {
        const events = hold(world, 1).filter(({ kind }) => kind === 'hit');
        if (events[1]?.car === 0 && isHunting(state, events[0].car)) rams++;
      }
      expect(bumper.isOver(world)).toBe(true);
      expect(rams).toBeGreaterThan(1);
      expect(state.cars[1].coins).toBeGreaterThan(10);
    },
  );

  test('a rival moves exactly as a person who gives the same commands', () => {
    const [world, twin] = [1, 2].map(() => worldOf({ mode: 'bumper' }));
    twin.state.players = 2;
    const { x } = world.state.cars[1];
    for (let ticks = 0; ticks < 50; ticks++) {
      tick(twin, [0, rivalCommand(world, 1)]);
      tick(world, [0]);
    }
    expect(twin.state.cars[1]).toEqual(world.state.cars[1]);
    expect(world.state.cars[1].x).not.toBe(x);
  });

  test('the seed lays out the floor', () => {
    const [first, second] = [1, 2].map((seed) => worldOf({ mode: 'bumper', seed }).state.coins);
    expect(first).not.toEqual(second);
  });

  test.each([
    ['rally', 'rally', 0],
    ['eight cars', 'circuit', 7],
    [
      'a floor with no room',
      testTrack({ size: { w: 90, h: 60 }, start: { x: 45, y: 45, heading: 0 } }),
      1,
    ],
  ])('any drive file keeps its cars on the ground: %s', (_name, track, others) => {
    const inputs = [{ ticks: 4000, throttle: 1, steer: 0.2, action: true }];
    const cars = Array.from({ length: others }, () => ({ inputs }));
    let strays = 0;
    const result = drive({ mode: 'bumper', track, inputs, cars }, ({ state, course }) => {
      const { w, h } = course.track.size;
      strays += state.cars.filter(({ x, y }) => !(x > 0 && y > 0 && x < w && y < h)).length;
    });
    expect([result.ticks, strays]).toEqual([4000, 0]);
  });
});
