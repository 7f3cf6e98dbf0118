import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { standingsOf } from '../../src/race/standings.ts';
import { trailsFor } from '../../src/race/trail.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { copyState, tick } from '../../src/sim/world.ts';
import { courseOf } from '../../src/track/course.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { testTrack } from '../support/drives.ts';
import { fieldOf } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const circuit = RECT_TRACKS[0].track;

function raceOf(track, starts, laps = 3) {
  const world = fieldOf(track, starts, {}, laps);
  const trails = trailsFor(world, { starts, track });
  const standings = () => standingsOf(world, trails);
  const run = (ticks, sources) => {
    for (let i = 0; i < ticks; i++) {
      tick(
        world,
        sources.map((source, car) => source(world, car)),
      );
      for (const trail of trails) trail.afterTick(world);
    }
  };
  return { world, standings, run, order: () => standings().map(({ car }) => car) };
}

test.each(RECT_TRACKS)('on the grid of $id the order is the grid’s', ({ track }) => {
  const { standings } = raceOf(track, startingGrid(courseOf(track)));
  expect(standings()).toEqual(
    Array.from({ length: 8 }, (_, car) => ({
      car,
      place: car + 1,
      lapsBehind: 0,
      isRetired: false,
    })),
  );
});

test('reversing over the line from the grid earns last place', () => {
  const { run, order, world } = raceOf(circuit, [
    { x: 420, y: 485, heading: 0 },
    { x: 400, y: 520, heading: 0 },
    { x: 370, y: 540, heading: 0 },
  ]);
  run(240, [() => command(0, 0, 1), () => IDLE, () => IDLE]);
  expect(world.state.cars[0].x).toBeLessThan(340);
  expect(order()).toEqual([1, 2, 0]);
});

test('the time within the tick decides between two cars that finish in it', () => {
  const checkpoints = [200, 300].map((x) => ({ x, y: 200, w: 20, h: 200 }));
  const starts = [100, 100.05].map((x, car) => ({ x, y: 260 + 40 * car, heading: 0 }));
  const { run, standings } = raceOf(parseTrack(testTrack({ checkpoints })), starts, 1);
  run(
    300,
    starts.map(() => () => command(0, 1, 0)),
  );
  const [first, second] = standings();
  expect([first.car, second.car]).toEqual([1, 0]);
  expect(Math.floor(first.finishTime * 120)).toBe(Math.floor(second.finishTime * 120));
  expect(second.gap).toBeGreaterThan(0);
  expect(second.gap).toBeCloseTo(second.finishTime - first.finishTime, 9);
});

test('a car just across a wall from the gate is behind one on the road to it', () => {
  const checkpoints = [400, 600].map((x) => ({ x, y: 100, w: 20, h: 40 }));
  const track = parseTrack(testTrack({ checkpoints, walls: [{ x: 100, y: 160, w: 600, h: 5 }] }));
  const { run, order } = raceOf(track, [
    { x: 410, y: 190, heading: 0 },
    { x: 200, y: 120, heading: 0 },
  ]);
  run(1, [() => IDLE, () => IDLE]);
  expect(order()).toEqual([1, 0]);
});

test('a lapped car is marked, and trails that run ahead change nothing', () => {
  const { run, standings, world } = raceOf(circuit, startingGrid(courseOf(circuit), 2), 5);
  const drivers = [createDriver(0.45, 1), createDriver('hard', 1)];
  const moments = Array.from({ length: 70 }, () => {
    run(120, drivers);
    return { state: copyState(world.state), live: standings() };
  });
  expect(moments[3].live[1]).toMatchObject({ car: 0, lapsBehind: 0, finishTime: undefined });
  expect(moments[14].live[1]).toMatchObject({ car: 0, lapsBehind: 1 });
  expect(moments[14].live[1].gap).toBeGreaterThan(5);
  expect(moments[69].live[1]).toMatchObject({ lapsBehind: 0, finishTime: expect.any(Number) });
  for (const { state, live } of moments) {
    world.state = state;
    expect(standings()).toEqual(live);
  }
});
