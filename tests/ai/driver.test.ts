import { describe, expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { LEVELS } from '../../src/ai/levels.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { Tape } from '../../src/sim/tape.ts';
import { retune, tick } from '../../src/sim/world.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { testTrack } from '../support/drives.ts';
import { driveUntil, fieldOf, STOCK, watchRace } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const [circuit, sprint, rally] = RECT_TRACKS.map(({ track }) => track);
const lapOf = (track, fields) => watchRace(track, { cars: 1, laps: 1, ...fields }).results[0].time;

describe('pace', () => {
  test('hard laps Circuit within 12% of the best known, whatever its seed', () => {
    const laps = Array.from({ length: 40 }, (_, seed) => lapOf(circuit, { seed }));
    expect(Math.max(...laps)).toBeLessThan(1.12 * 5.749);
    expect(Math.min(...laps)).toBeGreaterThan(5);
    expect(new Set(laps).size).toBe(laps.length);
  });

  test.each(RECT_TRACKS)('the levels are clearly in order on $id', ({ track }) => {
    const [easy, medium, hard] = LEVELS.map((level) =>
      [1, 2, 3].reduce((sum, seed) => sum + lapOf(track, { level, seed }), 0),
    );
    expect(easy).toBeGreaterThan(1.15 * medium);
    expect(medium).toBeGreaterThan(1.05 * hard);
  });
});

describe.each(LEVELS)('a driver on %s', (level) => {
  test.each([
    ['nose to a wall', { x: 350, y: 412, heading: -90 }],
    ['nose in a corner', { x: 672, y: 572, heading: 45 }],
    ['facing backwards', { x: 340, y: 485, heading: 180 }],
    ['on the far side', { x: 200, y: 300, heading: 0, vx: -300 }],
  ])('started %s is under way within 5 s, and finishes', (_, start) => {
    const world = fieldOf(circuit, [start], {}, 1);
    const driver = createDriver(level, 1);
    const toGo = ({ x, y }) => world.course.route.distanceTo(0, x, y);
    const before = toGo(start);
    const isUnderWay = (car) => speedOf(car) > 40 && toGo(car) < before - 50;
    driveUntil(world, driver, 5, isUnderWay);
    expect(isUnderWay(world.state.cars[0])).toBe(true);
    expect(driveUntil(world, driver, 40)).toContain('finish');
  });

  test('drives round a car parked on its line', () => {
    const world = fieldOf(sprint, [sprint.start, { x: 450, y: 300, heading: 0 }], {}, 1);
    const events = driveUntil(world, createDriver(level, 1), 40);
    expect(events).toContain('finish');
    expect(events).not.toContain('bump');
  });

  test('gets through a small gate that a car is parked in', () => {
    const world = fieldOf(sprint, [sprint.start, { x: 615, y: 300, heading: 90 }], {}, 2);
    expect(driveUntil(world, createDriver(level, 1), 60)).toContain('finish');
  });
});

describe('a driver', () => {
  test('only reads the world, repeats itself, and holds its commands', () => {
    const world = fieldOf(rally, [rally.start]);
    const twins = [createDriver('hard', 5), createDriver('hard', 5)];
    const tapes = [new Tape(), new Tape()];
    for (let i = 0; i < 1200; i++) {
      const before = hashOf(world.state);
      for (const twin of [0, 1]) tapes[twin].append(twins[twin](world, 0));
      expect(hashOf(world.state)).toBe(before);
      tick(world, [tapes[0].at(i)]);
    }
    expect(tapes[0].runs()).toEqual(tapes[1].runs());
    expect(tapes[0].runs().length).toBeLessThanOrEqual(100);
  });

  test('takes over again after a person has driven, and laps on after the finish', () => {
    const world = fieldOf(rally, [rally.start], {}, 1);
    const driver = createDriver('medium', 1);
    driveUntil(world, driver, 4);
    driveUntil(world, () => command(0.4, 1, 0), 5);
    const events = driveUntil(world, driver, 90, ({ lap }) => lap === 3);
    expect(events.filter((kind) => kind === 'lap')).toHaveLength(3);
    expect(events).not.toContain('recover');
  });

  test('follows a tuning that is replaced at every tick', () => {
    const world = fieldOf(circuit, [circuit.start]);
    const driver = createDriver('hard', 1);
    const dragged = (each, car) => {
      const share = Math.min(1, each.state.tick / 900);
      retune(each, { ...STOCK, engine: 220 + 600 * share, gripRate: 5 - 3.5 * share });
      return driver(each, car);
    };
    const events = driveUntil(world, dragged, 30);
    expect(events).toContain('finish');
    expect(events).not.toContain('recover');
  });

  test.each(
    Object.entries(classic.parameters).flatMap(([key, { min, max }]) => [
      [key, min],
      [key, max],
    ]),
  )('laps Rally with %s at %f', (key, value) => {
    expect(lapOf(rally, { tuning: { ...STOCK, [key]: value } })).toBeGreaterThan(0);
  });

  test('laps a maze of ice', () => {
    const maze = asciiTrack('..S.#1.. .######. .#...#.. .#.#.#.# 2..#...#');
    const surfaces = [{ x: 0, y: 0, ...maze.size, kind: 'ice' }];
    expect(lapOf(parseTrack({ ...maze, surfaces }))).toBeGreaterThan(0);
  });

  test('gets out of a dead end too narrow to turn in', () => {
    const walls = [0, 310].map((y) => ({ x: 400, y, w: 300, h: 290 }));
    const checkpoints = [600, 100].map((x) => ({ x, y: 280, w: 30, h: 40 }));
    expect(lapOf(parseTrack(testTrack({ walls, checkpoints })))).toBeGreaterThan(0);
  });
});
