import { describe, expect, test } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { createWorld } from '../../src/track/scenario.ts';
import lapCases from '../cases/laps.json';
import { asciiTrack } from '../support/ascii-track.ts';
import { depthInWalls } from '../support/body.ts';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';

const circuitLap = lapCases[0].drive.inputs;
const gateAt = (x, w = 10) => ({ x, y: 250, w, h: 100 });
const kinds = (events) => events.map(({ kind }) => kind);

/** Coasting along y = 300 from x = 100, with nothing to slow the car. */
function coasting(checkpoints, vx, fields = {}) {
  const tuning = { drag: 0, wallBounce: 1 };
  return { track: testTrack({ checkpoints, ...fields }), tuning, start: { vx }, inputs: [] };
}

describe('gates', () => {
  test('split and lap times are interpolated within the tick', () => {
    const events = hold(worldOf(coasting([gateAt(200.25), gateAt(300.5)], 120)), 240);
    expect(kinds(events)).toEqual(['gate', 'gate', 'lap']);
    expect(events[0].value).toBeCloseTo(100.25 / 120, 9);
    expect(events[2].value).toBeCloseTo(200.5 / 120, 9);
  });

  test('several in one tick count, but only in their order', () => {
    const inOrder = [gateAt(110, 1), gateAt(120, 1), gateAt(130, 1)];
    expect(kinds(hold(worldOf(coasting(inOrder, 6000)), 1))).toEqual([
      'gate',
      'gate',
      'gate',
      'lap',
    ]);
    expect(kinds(hold(worldOf(coasting(inOrder.toReversed(), 6000)), 1))).toEqual(['gate']);
  });

  test('the body brushing a gate is not enough', () => {
    const beside = { x: 200, y: 300.5, w: 10, h: 50 };
    expect(hold(worldOf(coasting([beside, gateAt(300)], 120)), 240)).toEqual([]);
  });

  test('they follow the path into a wall and back, not the straight line', () => {
    const walls = [{ x: 150, y: 0, w: 1, h: 600 }];
    const passed = (x) => {
      const world = worldOf(coasting([gateAt(x, 1), gateAt(600)], 9000, { walls }));
      return kinds(hold(world, 1)).includes('gate');
    };
    expect([passed(130), passed(155)]).toEqual([true, false]);
  });

  test('lap 2 is timed from the line, and a race ends on its last lap', () => {
    const { scenario } = parseDrive(coasting([gateAt(200), gateAt(300)], 600));
    const events = hold(createWorld({ ...scenario, laps: 2 }), 700);
    const [first, second] = events.filter(({ kind }) => kind === 'lap');
    const finishes = events.filter(({ kind }) => kind === 'finish');
    expect(finishes).toHaveLength(1);
    expect(finishes[0].value).toBeCloseTo(first.value + second.value, 9);
  });
});

describe('no extra lap', () => {
  test('for crossing the line, reversing over it and crossing again', () => {
    const world = worldOf(coasting([gateAt(101), gateAt(120), gateAt(200)], 100));
    hold(world, 140);
    hold(world, 260, { brake: 1 });
    expect(world.state.cars[0].x).toBeLessThan(200);
    hold(world, 200, { throttle: 1 });
    expect(world.state.cars[0].x).toBeGreaterThan(210);
    expect(world.state.cars[0]).toMatchObject({ lap: 1, checkpoint: 0 });
  });

  test('for driving the course backwards', () => {
    const { track } = parseDrive({ inputs: [] }).scenario;
    const [first, second, third, line] = track.checkpoints;
    const reversed = { ...track, checkpoints: [third, second, first, line] };
    expect(drive({ track: reversed, inputs: circuitLap })).toMatchObject({
      laps: [],
      checkpoint: 1,
    });
  });

  test('for recovering next to the line', () => {
    const again = [
      { ticks: 1, recover: true },
      { ticks: 150, throttle: 1 },
    ];
    const result = drive({ inputs: [...circuitLap, ...again, ...again] });
    expect(result.laps).toHaveLength(1);
    expect(result.checkpoint).toBe(0);
  });

  test('for running wide past a gate, which stays the next one', () => {
    const missed = { x: 250, y: 100, w: 10, h: 100 };
    const file = coasting([gateAt(150), missed, gateAt(300)], 200);
    expect(drive({ ...file, inputs: [{ ticks: 240 }] })).toMatchObject({ laps: [], checkpoint: 1 });
  });
});

describe('recover', () => {
  test('before any gate, it returns to the start as that was drawn', () => {
    const away = { ticks: 100, throttle: 1, steer: 1 };
    const result = drive({ inputs: [away, { ticks: 1, recover: true }] });
    expect(result).toMatchObject({ x: 340, y: 485, heading: 0, speed: 0, slip: 0 });
  });

  test('it returns to where the last gate was passed, facing the next', () => {
    const below = { x: 190, y: 490, w: 20, h: 20 };
    const file = coasting([gateAt(200), below], 240);
    const result = drive({ ...file, inputs: [{ ticks: 120 }, { ticks: 1, recover: true }] });
    expect(result).toMatchObject({ x: 200, y: 300, heading: 90, speed: 0, checkpoint: 1 });
  });

  test('it faces along the road when the next gate is behind a wall, clear of the walls', () => {
    const track = asciiTrack('S1.... #####. .2....', 0);
    const world = worldOf({ track });
    hold(world, 100, { throttle: 1 });
    hold(world, 1, { recover: true });
    expect(Math.abs(world.state.cars[0].heading)).toBeLessThan(0.2);
    expect(depthInWalls(world.state.cars[0], world.course.track)).toBeLessThan(1e-6);
  });

  test('it holds the car for exactly 1 s, with the clock running', () => {
    const world = worldOf({});
    hold(world, 1, { recover: true, throttle: 1 });
    hold(world, 119, { throttle: 1, steer: 1, recover: true });
    expect(world.state).toMatchObject({ tick: 120, cars: [{ x: 340, vx: 0, heading: 0 }] });
    hold(world, 1, { throttle: 1 });
    expect(world.state.cars[0].vx).toBeGreaterThan(0);
  });

  test('the jump triggers no gate that lies across it', () => {
    const world = worldOf(coasting([gateAt(300), gateAt(400)], 0));
    world.state.cars[0].x = 350;
    expect(kinds([...hold(world, 1, { recover: true }), ...hold(world, 130)])).toEqual(['recover']);
    expect(world.state.cars[0]).toMatchObject({ x: 100, checkpoint: 0 });
  });
});

test('a world on another track starts at rest with its counters at zero', () => {
  drive({ inputs: circuitLap.slice(0, -5) });
  expect(worldOf({ track: 'sprint' }).state).toMatchObject({
    tick: 0,
    cars: [{ x: 95, y: 300, vx: 0, vy: 0, checkpoint: 0, lap: 0, wallHits: 0 }],
  });
});
