import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { collideCars } from '../../src/sim/car-contact.ts';
import { command, IDLE, RECOVER } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';
import { tick } from '../../src/sim/world.ts';
import { real } from '../support/arbitraries.ts';
import { bodyCorners, depthInWalls, overlapDepth } from '../support/body.ts';
import { testTrack } from '../support/drives.ts';
import { eventsOf, fieldOf } from '../support/races.ts';

const open = parseTrack(testTrack());
const sum = (cars, of) => cars.reduce((total, car) => total + of(car), 0);
const energy = (cars) => sum(cars, ({ vx, vy }) => vx * vx + vy * vy);
const overlap = (a, b) => overlapDepth(bodyCorners(a), bodyCorners(b));

/** One tick with no engine, tyres or drag, so that only contact can change a velocity. */
function coast(world, restitution) {
  const mode = { ...grip, rules: (each) => collideCars(each, restitution) };
  tick({ ...world, mode, vehicles: world.vehicles.map(() => ({ motion() {} })) }, []);
}

const startWithin = (x, y, speed) =>
  fc.record({ x, y, heading: real(-180, 180), vx: real(-speed, speed), vy: real(-speed, speed) });

describe('two cars', () => {
  test.each([0, 0.3, 1])('part at %f of their closing speed, and both feel it', (restitution) => {
    const world = fieldOf(open, [
      { x: 300, y: 300, heading: 0, vx: 200 },
      { x: 325, y: 300, heading: 0 },
    ]);
    coast(world, restitution);
    const [a, b] = world.state.cars;
    expect(a.vx).toBeCloseTo(100 * (1 - restitution));
    expect(b.vx).toBeCloseTo(100 * (1 + restitution));
    expect(b.x - a.x).toBeCloseTo(24);
    expect(eventsOf(world)).toMatchObject([0, 1].map((car) => ({ kind: 'bump', car, value: 200 })));
  });

  test('pass untouched with a hair between them', () => {
    const world = fieldOf(open, [
      { x: 300, y: 300, heading: 0, vx: 300 },
      { x: 360, y: 312.01, heading: 180, vx: -300 },
    ]);
    for (let i = 0; i < 30; i++) coast(world, 0.3);
    expect(world.state.cars.map(({ vx }) => vx)).toEqual([300, -300]);
  });

  test('never pass through each other, at any speed', () => {
    const property = fc.property(real(100, 12_000), real(-11, 11), (speed, aside) => {
      const world = fieldOf(open, [
        { x: 330, y: 300, heading: 0, vx: speed },
        { x: 370, y: 300 + aside, heading: 180, vx: -speed },
      ]);
      for (let i = 0; i < 20; i++) coast(world, 0);
      const [a, b] = world.state.cars;
      expect(b.x - a.x).toBeCloseTo(24, 3);
    });
    fc.assert(property);
  });

  test('that meet at any angle end the tick apart', () => {
    const others = startWithin(real(310, 390), real(260, 340), 600);
    const property = fc.property(others, real(-180, 180), (other, heading) => {
      const world = fieldOf(open, [{ x: 350, y: 300, heading }, other]);
      const [a, b] = world.state.cars;
      fc.pre(overlap(a, b) < 0);
      for (let i = 0; i < 20; i++) {
        coast(world, 0.3);
        expect(overlap(a, b)).toBeLessThan(1e-5);
      }
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('are not solid while a recovery holds one, and are then eased apart', () => {
    const world = fieldOf(open, [
      { x: 300, y: 300, heading: 0 },
      { x: 302, y: 301, heading: 0 },
    ]);
    const [a, b] = world.state.cars;
    tick(world, [RECOVER, IDLE]);
    while (a.heldTicks > 1) tick(world, [IDLE, IDLE]);
    expect([a.x, a.y, b.x, b.y]).toEqual([300, 300, 302, 301]);
    for (let i = 0; i < 30; i++) tick(world, [IDLE, IDLE]);
    expect(overlap(a, b)).toBeLessThan(1e-5);
    expect(energy([a, b])).toBe(0);
  });

  test('a shove alone carries a car into its gate in that tick', () => {
    const checkpoints = [325.2, 600].map((x) => ({ x, y: 250, w: 0.1, h: 100 }));
    const world = fieldOf(parseTrack(testTrack({ checkpoints })), [
      { x: 300, y: 300, heading: 0, vx: 400 },
      { x: 325, y: 300, heading: 0 },
    ]);
    tick(world, [IDLE, IDLE]);
    expect(world.state.cars.map(({ checkpoint }) => checkpoint)).toEqual([0, 1]);
  });
});

describe('a heap of cars', () => {
  test('keeps its momentum and gains no energy', () => {
    const starts = fc.array(startWithin(real(300, 400), real(250, 350), 500), {
      minLength: 2,
      maxLength: 8,
    });
    const property = fc.property(starts, real(0, 1), (field, restitution) => {
      const world = fieldOf(open, field);
      const { cars } = world.state;
      for (let i = 0; i < 12; i++) {
        const before = energy(cars);
        coast(world, restitution);
        expect(energy(cars)).toBeLessThanOrEqual(before + 1e-6);
      }
      for (const axis of ['vx', 'vy']) {
        expect(sum(cars, (car) => car[axis])).toBeCloseTo(
          sum(field, (car) => car[axis]),
          6,
        );
      }
    });
    fc.assert(property);
  });

  test('shoves no car into or through the thinnest walls', () => {
    const walls = [
      { x: 300, y: 250, w: 0.01, h: 70 },
      { x: 400, y: 250, w: 0.01, h: 70 },
      { x: 300, y: 250, w: 100, h: 0.01 },
      { x: 300, y: 320, w: 100, h: 0.01 },
    ];
    const pen = parseTrack(testTrack({ walls }));
    const start = startWithin(real(314, 386), real(264, 306), 5000);
    const property = fc.property(fc.array(start, { minLength: 4, maxLength: 8 }), (field) => {
      const world = fieldOf(pen, field, { engine: 1500, wallBounce: 1 });
      const commands = field.map((_, car) => command((car % 3) - 1, 1, 0));
      const faults = [];
      for (let i = 0; i < 60; i++) {
        tick(world, commands);
        for (const car of world.state.cars) {
          const inside = car.x > 300 && car.x < 400 && car.y > 250 && car.y < 320;
          if (!inside || depthInWalls(car, pen) > 1e-5) faults.push({ ...car });
        }
      }
      expect(faults).toEqual([]);
    });
    fc.assert(property);
  });
});

test('a rough eight-car race from fixed commands ends in the pinned state', () => {
  const { track } = findBuiltIn('rally@1');
  const starts = Array.from({ length: 8 }, (_, car) => ({
    x: 300 - 30 * (car >> 1),
    y: 520 + 25 * (car & 1),
    heading: 0,
  }));
  const world = fieldOf(track, starts);
  const generator = createGenerator(1);
  const draw = (min, max) => randomBetween(generator, min, max);
  let bumps = 0;
  for (let second = 0; second < 60; second++) {
    const commands = starts.map(() =>
      draw(0, 1) < 0.1 ? RECOVER : command(draw(-0.7, 0.7), draw(0.4, 1), draw(-2, 1)),
    );
    for (let i = 0; i < 120; i++) {
      tick(world, commands);
      bumps += eventsOf(world).filter(({ kind }) => kind === 'bump').length;
    }
  }
  expect(bumps).toBeGreaterThan(100);
  // A change here alters the result of every saved race.
  expect(hashOf(world.state)).toBe('983bed5ad438fb98');
});
