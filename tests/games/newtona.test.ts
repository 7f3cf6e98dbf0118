import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tracksOf } from '../../src/formats/built-in-tracks.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { CRAFT_RADIUS } from '../../src/games/newtona/rules/craft.ts';
import { newtona } from '../../src/games/newtona/rules/mode.ts';
import { canStop } from '../../src/games/newtona/scene/braking.ts';
import { buildNewtonaStage } from '../../src/games/newtona/scene/stage.ts';
import { createFrame } from '../../src/race/frame.ts';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { clamp } from '../../src/sim/maths.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { tick } from '../../src/sim/world.ts';
import cases from '../cases/newtona.json';
import { drive, hold, testTrack, worldOf } from '../support/drives.ts';
import { createGame, play } from '../support/game.ts';
import { freeDriveOf } from '../support/races.ts';
import { LARGEST_GROUND, scatteredWalls } from '../support/scattered-walls.ts';

const oval = newtona.ground.track;
const TEN_LAPS = cases.at(-1);
const mode = 'newtona';

/** Keeps to the middle of the oval's road on the keys, anticlockwise at a positive speed. */
function pilot(speed) {
  return ({ state }, car) => {
    const { x, y, vx, vy } = state.cars[car];
    const [east, south] = [x + vx / 2 - 450, y + vy / 2 - 320];
    const out = east - clamp(east, -130, 130);
    const radius = Math.hypot(out, south);
    const pushX = Math.sign((south * speed + out * (200 - radius)) / radius - vx);
    const pushY = Math.sign((south * (200 - radius) - out * speed) / radius - vy);
    return command(pushX, -pushY, pushY);
  };
}

const intoTheWall = () => command(0, 0, 1);

function gameOf(...players) {
  return createGame(players, { mode: newtona, track: oval, players: players.length });
}

describe('laps', () => {
  test('the oval is a valid track, and each of its gates reaches from wall to wall', () => {
    expect(parseTrack(oval)).toEqual(oval);
    const { walls } = worldOf({ mode }).course;
    for (const { x, y, w, h } of oval.checkpoints) {
      expect([clearanceAt(walls, x, y, 9), clearanceAt(walls, x + w, y + h, 9)]).toEqual([0, 0]);
    }
  });

  test('rocking over the line earns nothing', () => {
    const swing = [
      { ticks: 90, steer: 1 },
      { ticks: 180, steer: -1 },
      { ticks: 90, steer: 1 },
    ];
    let furthest = 0;
    const result = drive({ mode, inputs: Array(12).fill(swing).flat() }, ({ state }) => {
      furthest = Math.max(furthest, state.cars[0].x);
    });
    expect(furthest).toBeGreaterThan(oval.checkpoints[3].x + oval.checkpoints[3].w);
    expect(result).toMatchObject({ laps: [], checkpoint: 0, crashed: false });
  });

  test('running clockwise earns nothing however long it goes on', () => {
    const game = gameOf(pilot(-150));
    play(game, 120);
    const { world } = game.session.value;
    expect(world.state.cars[0]).toMatchObject({ lap: 0, checkpoint: 0, crashed: false });
    expect(game.saved).toEqual([]);
  });

  test('the first push starts the clock', () => {
    const late = drive({ mode, inputs: [{ ticks: 300 }, ...TEN_LAPS.drive.inputs] });
    expect(late.laps[0]).toBeCloseTo(TEN_LAPS.expect.laps[0], 3);
    expect(late.score).toBeCloseTo(TEN_LAPS.expect.score, 3);
  });

  test('ten laps are a record and leave a ghost; a crash has no score', () => {
    const game = gameOf(pilot(150));
    play(game, 130);
    expect(game.saved.at(-1)).toMatchObject({ kind: 'score', value: game.session.value.score });
    game.restart();
    play(game, 1);
    expect(game.session.value.frame.ghost).toBeDefined();

    const wrecked = gameOf(intoTheWall);
    play(wrecked, 5);
    expect(wrecked.session.value.phase.value).toBe('decided');
    expect([wrecked.session.value.score, wrecked.saved]).toEqual([undefined, []]);
  });
});

describe('walls', () => {
  test('the thinnest wall or the edge stops a craft where it touches, at any speed', () => {
    const track = testTrack({ walls: [{ x: 400, y: 0, w: 0.01, h: 600 }] });
    const speeds = fc.double({ min: 1, max: 1e5, noNaN: true });
    fc.assert(
      fc.property(speeds, fc.double({ min: -1, max: 1, noNaN: true }), (vx, slope) => {
        const world = worldOf({ mode, track, start: { x: 390, y: 12 } });
        const [craft] = world.state.cars;
        Object.assign(craft, { vx, vy: vx * slope });
        expect(hold(world, 600).map(({ kind }) => kind)).toEqual(['crash']);
        expect(clearanceAt(world.course.walls, craft.x, craft.y, 20)).toBeCloseTo(CRAFT_RADIUS, 2);
        expect(craft.x).toBeLessThan(400);
      }),
    );
  });

  test.each([
    [7.9, true],
    [8.1, false],
  ])('passing %s from a post within one tick: crashed is %s', (gap, crashed) => {
    const track = testTrack({ walls: [{ x: 300, y: 300 + gap, w: 1, h: 1 }] });
    const world = worldOf({ mode, track });
    world.state.cars[0].vx = 48_000;
    hold(world, 1);
    expect(world.state.cars[0].crashed).toBe(crashed);
  });

  test('a wreck stays where it is', () => {
    const crash = { ticks: 300, brake: 1 };
    const { x, y } = drive({ mode, inputs: [crash] });
    const later = drive({ mode, inputs: [crash, { ticks: 300, throttle: 1, recover: true }] });
    expect(later).toMatchObject({ x, y, speed: 0, crashed: true, wallHits: 1 });
  });

  test('a start beside a wall is not a crash', () => {
    const start = { x: 300, y: 6, heading: 0 };
    const inputs = [{ ticks: 60, steer: 1 }];
    expect(drive({ mode, track: testTrack(), start, inputs }).crashed).toBe(false);
  });

  test('a craft that finishes cannot crash, even in the same tick', () => {
    const checkpoints = [200, 380].map((x) => ({ x, y: 0, w: 5, h: 600 }));
    const track = testTrack({ checkpoints, walls: [{ x: 390, y: 0, w: 5, h: 600 }] });
    const world = worldOf({ mode, track, laps: 1 });
    world.state.cars[0].vx = 48_000;
    const kinds = hold(world, 200, { steer: 1 }).map(({ kind }) => kind);
    expect(kinds).toEqual(['gate', 'gate', 'lap', 'finish']);
    expect(newtona.score.of(world)).toBeCloseTo(280 / 48_001, 6);
  });

  test.each([
    [150, 60, true],
    [60, 200, false],
  ])('the stopping mark at (%s, %s) u/s foretells full braking', (vx, vy, isSafe) => {
    const world = worldOf({ mode, start: { vx, vy } });
    const [craft] = world.state.cars;
    const offset = { x: 0, y: 0 };
    expect(canStop(craft, 120, world.course.walls, offset)).toBe(isSafe);
    for (let i = 0; i < 240; i++) tick(world, [command(-Math.sign(craft.vx), craft.vy, 0)]);
    expect(craft.crashed).toBe(!isSafe);
    expect(Math.abs(craft.x - oval.start.x - offset.x)).toBeLessThan(1);
  });
});

describe('two craft', () => {
  test('the go lasts until both have crashed or finished', () => {
    const game = gameOf(intoTheWall, pilot(150));
    const { phase, world } = game.session.value;
    play(game, 10);
    expect([world.state.cars[0].crashed, phase.value]).toEqual([true, 'driving']);
    play(game, 120);
    expect([world.state.cars[1].lap, phase.value]).toEqual([10, 'decided']);
  });

  test('they pass through each other', () => {
    const { world } = gameOf(intoTheWall, () => IDLE).session.value;
    for (let i = 0; i < 140; i++) tick(world, [intoTheWall(), IDLE]);
    expect(world.state.cars[0].vy).toBeCloseTo(140);
    expect(world.state.cars[0].y).toBeGreaterThan(550 + 2 * CRAFT_RADIUS);
    expect(world.state.cars[1]).toMatchObject({ y: 550, vy: 0 });
  });

  test.each(tracksOf(newtona))('both have room to start on $id', ({ track }) => {
    const world = freeDriveOf({ mode: newtona, track, players: 2 }, { thrust: 120 }, 1);
    hold(world, 2);
    expect(world.state.cars.map(({ crashed }) => crashed)).toEqual([false, false]);
  });
});

describe('the stage', () => {
  const crowded = testTrack({
    size: LARGEST_GROUND,
    walls: scatteredWalls(2000, ({ x, y }) => x > 150 || y > 350),
  });

  test.each([
    ['the oval', 'oval'],
    ['Rally', 'rally'],
    ['2,000 walls', crowded],
  ])('keeps to its budget on %s', (_name, track) => {
    const triangles = [];
    buildNewtonaStage(worldOf({ mode, track })).root.traverse(({ geometry }) => {
      const copies = geometry?.isInstancedBufferGeometry ? 8 : 1;
      if (geometry) triangles.push((copies * (geometry.index?.count ?? 0)) / 3);
    });
    expect(triangles.length).toBeLessThanOrEqual(15);
    expect(triangles.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(24_000);
  });

  test.each(['chase', 'top'])('the %s camera keeps north up and the craft in sight', (camera) => {
    const { chase } = buildNewtonaStage(worldOf({ mode }));
    for (const [vx, vy] of [
      [900, 0],
      [0, 900],
      [-600, -600],
    ]) {
      const world = worldOf({ mode, start: { x: 450, heading: 70, vx, vy } });
      const rig = new CameraRig();
      const seen = { x: 0, y: 0, visible: false };
      rig.follow(createFrame(world, [IDLE]), { camera, car: 0 }, 0, chase);
      rig.project(450, oval.start.y, seen);
      expect([rig.camera.rotation.y, seen.visible]).toEqual([0, true]);
    }
  });
});
