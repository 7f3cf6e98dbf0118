import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { progressOf } from '../../src/race/progress.ts';
import { Replay } from '../../src/race/replay.ts';
import { MAX_KEYFRAMES } from '../../src/race/review.ts';
import { Runner } from '../../src/race/runner.ts';
import { standingsOf } from '../../src/race/standings.ts';
import { MAX_MARKS, Trail } from '../../src/race/trail.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { DT } from '../../src/sim/time.ts';
import { courseOf } from '../../src/track/course.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { describeGap } from '../../src/ui/hud/standings.ts';
import { testTrack } from '../support/drives.ts';
import { driverWith, mishaps } from '../support/mishaps.ts';
import { STOCK } from '../support/races.ts';
import { review } from '../support/review.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const FULL = command(0, 1, 0);

function raceOf(track, sources, starts = startingGrid(courseOf(track), sources.length)) {
  const entrants = starts.map((start, seat) => ({
    name: `Car ${seat}`,
    vehicle: classic,
    tuning: STOCK,
    start,
    controller: { seat: seat === 0 ? 0 : undefined, seed: seat },
  }));
  const spec = { track, rules: { mode: grip, seed: 1, laps: 2 }, entrants };
  return new Runner(spec, { seats: sources, createDriver: (_, car) => sources[car] });
}

const standings = ({ world, trails }) => standingsOf(world, trails);

/** Two lanes of a long straight, with a gate every 400 units. */
function straightRace(sources, fields = {}) {
  const checkpoints = [400, 800, 1200, 1600].map((x) => ({ x, y: 0, w: 20, h: 600 }));
  const track = parseTrack(testTrack({ size: { w: 2000, h: 600 }, checkpoints, ...fields }));
  return raceOf(
    track,
    sources,
    [260, 340].map((y) => ({ x: 100, y, heading: 0 })),
  );
}

test('a gap is the time since the leader was there, never shrinks down the list, and replays alike', () => {
  const plans = fc.array(mishaps, { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...RECT_TRACKS.slice(0, 4)), plans, ({ track }, plans) => {
      const race = raceOf(
        track,
        plans.map((plan, car) => driverWith(plan, 'hard', car)),
      );
      const { world } = race;
      const history = plans.map(() => []);
      const live = new Map();
      let samples = 0;
      let near = 0;
      while (world.state.tick < 2400 && !race.isOver) {
        race.step();
        const now = world.state.tick;
        history.forEach((marks, car) => {
          marks[now] = progressOf(world, car);
        });
        if (now % 37 > 0) continue;
        const order = standings(race);
        const gaps = order.map(({ gap }) => gap);
        expect([gaps[0], gaps]).toEqual([0, gaps.toSorted((a, b) => a - b)]);
        live.set(now, order);
        for (const { car, gap, finishTime } of order.slice(1)) {
          if (finishTime) continue;
          const then = history[order[0].car].findLastIndex((mark) => mark <= history[car][now]);
          samples++;
          if (Math.abs(gap - (now - Math.max(0, then)) * DT) <= 0.03) near++;
        }
      }
      // Between its marks a trail cannot see the very tip of a turn back.
      expect(near / samples).toBeGreaterThan(0.95);
      const replay = new Replay(review(race.drive()));
      for (const [tick, order] of [...live].reverse().filter((_, at) => at % 5 === 0)) {
        if (tick > replay.ticks) continue;
        replay.seek(tick);
        expect(standings(replay)).toEqual(order);
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 8) },
  );
});

test('a car that sets off a second late is a second behind all the way', () => {
  const race = straightRace([() => FULL, ({ state }) => (state.tick < 120 ? IDLE : FULL)]);
  for (let tick = 1; tick <= 600; tick++) {
    race.step();
    if (tick < 120) expect(standings(race)[1].gap).toBeCloseTo(tick * DT, 6);
    else expect(Math.abs(standings(race)[1].gap - 1)).toBeLessThan(0.03);
  }
  expect(race.world.state.cars[1].checkpoint).toBeGreaterThan(1);
});

test.each(RECT_TRACKS)(
  'round $id, hairpins included, progress tells when a car was there',
  ({ track }) => {
    const race = raceOf(
      track,
      [driverWith([]), () => IDLE],
      [track.start, { x: 20, y: 20, heading: 0 }],
    );
    const places = [];
    while (race.world.state.cars[0].lap === 0 && race.world.state.tick < 6000) {
      race.step();
      places.push(progressOf(race.world, 0));
    }
    const errors = places.map((place, at) =>
      Math.abs(race.trails[0].lastTimeAt(place, places.length * DT, places.at(-1)) - (at + 1) * DT),
    );
    expect(Math.max(...errors)).toBeLessThan(0.25);
  },
);

test('with no route to the gate, the nearer car leads by the time since it was there', () => {
  const walls = [{ x: 390, y: 0, w: 5, h: 600 }];
  const race = straightRace([({ state }) => (state.tick < 60 ? IDLE : FULL), () => FULL], {
    walls,
  });
  for (let tick = 0; tick < 150; tick++) race.step();
  expect(standings(race)[1]).toMatchObject({ car: 0, gap: expect.closeTo(0.5, 2) });
});

test('a finisher’s gap is the difference of the times as they are shown', () => {
  const [leader, second] = [16.4416, 17.3234].map((finishTime, car) => ({
    car,
    place: car + 1,
    finishTime,
    gap: finishTime - 16.4416,
    lapsBehind: 0,
  }));
  expect([describeGap(leader, leader, 3), describeGap(second, leader, 3)]).toEqual([
    '16.442',
    '+0.881',
  ]);
});

test('a trail is bounded however long it runs, and still knows its beginning', () => {
  const race = straightRace([({ state }) => (state.tick < 300 ? FULL : IDLE), () => IDLE]);
  const trail = new Trail(race.world, 0, 1);
  let early;
  while (race.world.state.tick < 1.1 * MAX_MARKS) {
    race.step();
    trail.afterTick(race.world);
    if (race.world.state.tick === 120) early = progressOf(race.world, 0);
  }
  expect(trail.marks).toBeLessThanOrEqual(MAX_MARKS);
  expect(trail.lastTimeAt(early, Infinity, progressOf(race.world, 0))).toBeCloseTo(1, 2);
});

test('two hours keep a bounded number of keyframes, and any tick can be sought', () => {
  const inputs = (ticks) => [{ ticks, throttle: 0.3, steer: 1 }];
  const replay = new Replay(review(parseDrive({ inputs: inputs(LIMITS.driveTicks) })));
  expect(replay.review.keyframes.length).toBeLessThanOrEqual(MAX_KEYFRAMES);
  replay.seek(5001);
  expect(hashOf(replay.world.state)).toBe(review(parseDrive({ inputs: inputs(5001) })).result.hash);
  replay.seek(Infinity);
  expect(hashOf(replay.world.state)).toBe(replay.review.result.hash);
});
