import { describe, expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { LEVELS } from '../../src/ai/levels.ts';
import { racingLineOf } from '../../src/ai/racing-line.ts';
import { compare } from '../../src/ai/search/compare.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { proveLap } from '../../src/authoring/prove.ts';
import { runRace } from '../../src/cli/run-race.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { draftOf, parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { speedOf } from '../../src/sim/car.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { tick } from '../../src/sim/world.ts';
import { courseOf, roadRouteOf } from '../../src/track/course.ts';
import { STOCK } from '../support/races.ts';
import { AWKWARD_ROADS, circle, LONG_CIRCUIT, roadFile } from '../support/roads.ts';

const CHICANES = roadFile(circle(400), {
  all: { width: 100, left: 'grass' },
  walls: [
    { x: 930, y: 590, w: 70, h: 10, angle: 20 },
    { x: 590, y: 985, w: 30, h: 30, angle: 45 },
    { x: 140, y: 590, w: 70, h: 10, angle: -20 },
  ],
});

function race(track, { cars = 8, laps = 1, level = 'hard' } = {}) {
  const seen = { hits: [], onGrass: 0, ticks: 0, world: undefined };
  const results = runRace(
    { track, vehicle: classic, tuning: STOCK, cars, laps, level, seed: 1 },
    (world) => {
      seen.world = world;
      for (const [index, car] of world.state.cars.entries()) {
        if (car.finishTime > 0) continue;
        seen.hits[index] = car.wallHits;
        seen.ticks++;
        if (world.course.surfaces.under(car)?.kind === 'grass') seen.onGrass++;
      }
    },
  );
  const hits = seen.hits.reduce((sum, each) => sum + each);
  return {
    times: results.map(({ time }) => time),
    hits,
    grass: seen.onGrass / seen.ticks,
    world: seen.world,
  };
}

test.each(Object.entries({ ...AWKWARD_ROADS, chicanes: CHICANES }))(
  'eight rivals finish %s, with few wall hits and little grass',
  (_, file) => {
    const { times, hits, grass } = race(parseTrack(file));
    expect(times.filter((time) => time > 0)).toHaveLength(8);
    expect(hits).toBeLessThanOrEqual(12);
    expect(grass).toBeLessThan(0.05);
  },
);

test('a long circuit is planned and raced with no search of the ground', () => {
  const track = parseTrack(LONG_CIRCUIT);
  const { times, hits, grass } = race(track, { cars: 2 });
  expect([Math.max(...times) < 75, hits, grass < 0.03]).toEqual([true, 0, true]);
  expect(courseOf(track).route.fields.work).toBe(0);
  const meter = new Meter();
  const { time } = complete(proveLap(draftOf(track), meter));
  expect(meter.ticks).toBe(Math.ceil(time * 120));
});

test('the finish of a stage starts no search for its first gate', () => {
  const track = { ...findBuiltIn('ibex-pass').track };
  race(track, { cars: 2, level: 'medium' });
  expect(courseOf(track).route.fields.work).toBe(0);
});

test('the line uses the width of the road, and goes round added walls', () => {
  const course = courseOf(parseTrack(AWKWARD_ROADS.hairpin));
  const { line } = racingLineOf(course);
  const { legs } = roadRouteOf(course);
  const gaps = Array.from(
    line.x,
    (x, i) => legs.placeOf({ x, y: line.y[i] }, 0, legs.line.length).gap,
  );
  expect(Math.max(...gaps)).toBeGreaterThan(18);
  const chicanes = courseOf(parseTrack(CHICANES));
  const { x, y } = racingLineOf(chicanes).line;
  expect(Math.min(...x.map((_, i) => clearanceAt(chicanes.walls, x[i], y[i], 20)))).toBeGreaterThan(
    8,
  );
  expect(chicanes.route.fields.work).toBe(0);
});

test.each(['dustbowl', 'firefly'])('the levels are apart, and none crawls, on %s', (id) => {
  const { track } = findBuiltIn(id);
  const [easy, medium, hard] = LEVELS.map((level) => race(track, { cars: 1, level }).times[0]);
  expect(easy).toBeGreaterThan(1.15 * medium);
  expect(medium).toBeGreaterThan(1.05 * hard);
  expect(easy).toBeLessThan(1.55 * hard);
});

test('the bench has a first lap of a road before its rounds begin', () => {
  const search = compare(findBuiltIn('kingsmead').track, classic, STOCK, { ...STOCK, engine: 300 });
  let step = search.next();
  while (!step.value.tuned) step = search.next();
  expect([step.value.share < 0.01, step.value.verdict]).toEqual([true, undefined]);
  expect(step.value.tuned.time).toBeLessThan(step.value.base.time);
});

describe.each([
  ['its own start', AWKWARD_ROADS.stage],
  ['a given start', { ...AWKWARD_ROADS.stage, start: { x: 300, y: 100, heading: 0 } }],
])('a stage with %s', (_, file) => {
  const track = parseTrack(file);

  test('has a line that ends in the run-out', () => {
    const { line } = racingLineOf(courseOf(track), true);
    expect([line.anchors.length, line.isCutShort]).toEqual([track.checkpoints.length, false]);
    expect(line.travelled[line.last] - line.travelled[line.anchors.at(-1)]).toBeGreaterThan(100);
  });

  test('has its finishers park past the line', () => {
    const { world, times } = race(track);
    expect(times.filter((time) => time > 0)).toHaveLength(8);
    const driver = createDriver('hard', 1);
    const { cars } = world.state;
    for (let left = 8 * 120; left > 0; left--)
      tick(
        world,
        cars.map((_, car) => driver(world, car)),
      );
    const { sections, length } = track.layout.lines[0];
    const end = sections.at(-1);
    for (const car of cars) {
      const along = end.distance + (car.x - end.x) * end.alongX + (car.y - end.y) * end.alongY;
      expect(along - length).toBeGreaterThan(50);
      expect(speedOf(car)).toBeLessThan(10);
    }
  });
});
