import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { driveToJson } from '../../src/formats/drive-file.ts';
import { PARS } from '../../src/games/lab/hud/outcome.ts';
import { lab } from '../../src/games/lab/rules/mode.ts';
import { AIM_STEPS } from '../../src/games/lab/rules/rings.ts';
import { HISTORY, oldestStep, sampleAt } from '../../src/games/lab/rules/state.ts';
import { wrap } from '../../src/games/lab/rules/stepping.ts';
import { blendFrame, createFrame } from '../../src/race/frame.ts';
import { IDLE } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { retune } from '../../src/sim/world.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';
import { createGame, play } from '../support/game.ts';

const AUTO = { control: 1, rings: 0, stepTicks: 1 };
const run = (tuning, inputs, more = {}) => drive({ mode: 'lab', tuning, inputs, ...more });
const worldWith = (tuning, more = {}) => worldOf({ mode: 'lab', tuning, ...more });
const column = ({ state }, key) =>
  Array.from({ length: state.step }, (_, step) => sampleAt(state, step + 1)[key]);

describe('a step', () => {
  test.each([
    ['Speed-up', [103, 108, 115, 124, 135]],
    ['Steady', [103, 106, 109]],
  ])('the %s experiment goes through %j', (name, positions) => {
    const world = worldWith(lab.vehicles[0].presets[name]);
    hold(world, 60 * positions.length);
    expect(column(world, 'x')).toEqual(positions);
    expect(new Set(column(world, 'y'))).toEqual(new Set([500]));
  });

  test.each([
    [1, 120],
    [7, 17],
    [60, 2],
    [2.4, 60],
  ])('an interval of %d ticks takes %i steps a second', (stepTicks, steps) => {
    const result = run({ ...AUTO, velocityX: 1, stepTicks }, [{ ticks: 120 }]);
    expect(result).toMatchObject({ steps, x: 100 + steps });
  });

  test('the history keeps the latest steps and no more', () => {
    const world = worldWith({ ...AUTO, velocityX: 1 });
    hold(world, 500);
    expect(world.state.history).toHaveLength(HISTORY);
    expect(sampleAt(world.state, oldestStep(world.state)).x).toBe(601 - HISTORY);
  });
});

describe('the edges', () => {
  test('all four wrap, at any speed', () => {
    const speeds = fc.integer({ min: -5000, max: 5000 });
    fc.assert(
      fc.property(speeds, speeds, (vx, vy) => {
        const { x, y } = run(AUTO, [{ ticks: 9 }], { start: { vx, vy } });
        expect([x, y]).toEqual([(70100 + 9 * vx) % 700, (60500 + 9 * vy) % 600]);
      }),
    );
  });

  test('rounding never lands on the far edge', () => {
    expect([wrap(-1e-20, 700), wrap(700, 700), wrap(-700, 700)]).toEqual([0, 0, 0]);
  });

  test('the body is never drawn moving against its velocity, and comes to rest on its step', () => {
    const speeds = fc.integer({ min: -2000, max: 2000 });
    fc.assert(
      fc.property(speeds, speeds, fc.integer({ min: 1, max: 30 }), (vx, vy, stepTicks) => {
        const world = worldWith({ ...AUTO, stepTicks }, { start: { vx, vy } });
        const frame = createFrame(world, [IDLE]);
        const [body] = world.state.cars;
        let backwards = 0;
        for (let tick = 0; tick < 200; tick++) {
          hold(world, 1);
          blendFrame(frame, 0.5);
          const [{ x, y }] = frame.poses;
          if ((body.x - x) * vx < -1e-6 || (body.y - y) * vy < -1e-6) backwards++;
        }
        expect(backwards).toBe(0);
        hold(world, 1, { recover: true });
        hold(world, 12);
        expect({ x: body.x, y: body.y }).toEqual(body.at);
      }),
    );
  });
});

describe('hands-on', () => {
  test('a held direction is ±3 on its axis, however lightly held, and release is 0', () => {
    const world = worldWith({ accelerationX: 2, velocityY: 9 });
    const velocityAfter = (controls) => {
      hold(world, 6, controls);
      return [world.state.cars[0].vx, world.state.cars[0].vy];
    };
    expect(velocityAfter({ steer: 1, throttle: 1 })).toEqual([3, -3]);
    expect(velocityAfter({ steer: -0.2 })).toEqual([-3, 0]);
    expect(velocityAfter({ brake: 1 })).toEqual([0, 3]);
    expect(velocityAfter({})).toEqual([0, 0]);
  });

  test('the count begins with the first move', () => {
    expect(run({}, [{ ticks: 99 }, { ticks: 6, steer: 1 }, { ticks: 6 }]).steps).toBe(4);
  });

  test('the autopilot ignores directions', () => {
    const result = run({ ...AUTO, velocityX: 1 }, [{ ticks: 5, steer: -1, brake: 1 }]);
    expect(result).toMatchObject({ x: 105, y: 500 });
  });
});

describe('the clock and the sliders', () => {
  const moving = { ...AUTO, velocityX: 3, accelerationX: 2, stepTicks: 10 };

  test('action holds and takes one step; recover runs on, and holds again', () => {
    const world = worldWith(moving);
    const stepsAfter = (controls) => {
      hold(world, 1, controls);
      hold(world, 29);
      return world.state.step;
    };
    const presses = [{ action: true }, { action: true }, { recover: true }, { recover: true }];
    expect(presses.map(stepsAfter)).toEqual([1, 2, 5, 5]);
  });

  test('a slider begins the experiment again and keeps a hold; the interval does neither', () => {
    const world = worldWith(moving);
    hold(world, 3, { action: true });
    retune(world, { ...world.tuning, stepTicks: 2 });
    hold(world, 9);
    expect(world.state.step).toBe(3);
    retune(world, { ...world.tuning, startX: 400 });
    hold(world, 1);
    expect(world.state).toMatchObject({ step: 0, isHeld: true, cars: [{ x: 400, vx: 3 }] });
    expect(world.paths[0].points[0].x).toBe(400);
  });

  test.each([{ startX: 300 }, lab.vehicles[0].presets.Throw])(
    'tuned before the first tick, it answers at once and re-drives',
    (changes) => {
      const game = createGame([() => IDLE], { mode: lab, track: lab.ground.track });
      play(game, 0.5);
      const session = game.session.value;
      expect(session.hasStarted).toBe(false);
      game.garage.tune(changes);
      play(game, 1);
      expect(session.world.state.cars[0].x).toBeGreaterThan(100);
      expect(drive(driveToJson(session.drive())).hash).toBe(hashOf(session.world.state));
    },
  );
});

describe('rings', () => {
  const shortest = (gap, span) => gap - span * Math.round(gap / span);

  /** Steps for a player who heads for the middle of each ring in turn, over an edge if it is nearer. */
  function stepsByHand(rings, order) {
    const world = worldWith({ rings, stepTicks: 1 });
    const { at } = world.state.cars[0];
    const towards = (gap, span) => Math.sign(Math.trunc(shortest(gap, span) / 3));
    for (const ring of order.map((each) => world.state.rings[each])) {
      while (ring.step === 0) {
        const down = towards(ring.y - at.y, 600);
        const steer = towards(ring.x - at.x, 700);
        hold(world, 1, { steer, throttle: Number(down < 0), brake: Number(down > 0) });
      }
    }
    return world.state.step;
  }

  const ordersOf = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((first, at) =>
          ordersOf(items.toSpliced(at, 1)).map((rest) => [first, ...rest]),
        );

  test.each([1, 2, 3])('set %i is within par by hand, but only in a good order', (rings) => {
    const steps = ordersOf([0, 1, 2, 3, 4]).map((order) => stepsByHand(rings, order));
    const withinPar = steps.filter((count) => count <= PARS[rings - 1].byHand);
    expect(withinPar.length).toBeGreaterThan(0);
    expect(withinPar.length).toBeLessThan(steps.length / 2);
  });

  test.each([
    ['Aim arc', { velocityX: 18.5, velocityY: -50, accelerationY: 3.75 }],
    ['Aim hook', { velocityX: 49.5, velocityY: -10.5, accelerationX: -2.65 }],
    ['Aim wrap', { velocityX: 49, velocityY: -22 }],
  ])('%s misses as it comes, and can be aimed within par', (name, aim) => {
    const tuning = { ...lab.vehicles[0].presets[name], stepTicks: 1 };
    expect(run(tuning, [{ ticks: 5000 }]).rings).toBeLessThan(5);
    const { rings, steps } = run({ ...tuning, ...aim }, [{ ticks: AIM_STEPS }]);
    expect(rings).toBe(5);
    expect(steps).toBeLessThanOrEqual(PARS[tuning.rings - 1].autopilot);
  });

  test('the last ends the go, and nothing afterwards changes the count', () => {
    const world = worldWith({
      ...AUTO,
      rings: 1,
      velocityX: 5,
      velocityY: -15,
      accelerationY: 0.3,
    });
    const kinds = hold(world, 100).map(({ kind }) => kind);
    expect(kinds).toEqual([...Array(5).fill('coin'), 'finish']);
    retune(world, { ...world.tuning, control: 0 });
    hold(world, 50, { action: true, steer: 1 });
    expect([lab.isOver(world), world.state.step]).toEqual([true, 82]);
  });
});

test('eight cars on a small track with walls all stay on the ground', () => {
  const track = testTrack({ size: { w: 200, h: 400 }, walls: [{ x: 150, y: 0, w: 9, h: 400 }] });
  const cars = Array.from({ length: 7 }, (_, car) => ({
    start: { x: 50, y: 60 + 30 * car, vx: 40 * car },
    inputs: [],
  }));
  const world = worldWith({ ...AUTO, startX: 699, accelerationY: -5 }, { track, cars });
  hold(world, 300);
  const isOnGround = ({ x, y }) => x >= 0 && x < 200 && y >= 0 && y < 400;
  expect(world.state.cars.filter(isOnGround)).toHaveLength(8);
});
