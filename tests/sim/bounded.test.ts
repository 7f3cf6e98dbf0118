import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { RECOVER } from '../../src/sim/command.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { clearanceAt, indexWalls } from '../../src/sim/walls.ts';
import { tick } from '../../src/sim/world.ts';
import { courseOf } from '../../src/track/course.ts';
import { GateFields } from '../../src/track/gate-fields.ts';
import { createWorld } from '../../src/track/scenario.ts';
import { PLAIN, Terrain } from '../../src/track/terrain.ts';
import { real } from '../support/arbitraries.ts';
import { clutteredTrack } from '../support/cluttered-tracks.ts';
import { HEAVY_TRACKS } from '../support/heavy-tracks.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const fault = (name) => JSON.parse(readFileSync(`tests/cases/faults/${name}.track.json`, 'utf8'));
const courseFrom = (file) => courseOf(parseTrack(file));
/** Nodes of the largest ground, and the bytes of a field over all of them. */
const GROUND = 1025 * 1025;
const FIELD = 4 * GROUND;

test('memory does not grow with the gates that a car has passed', () => {
  const { route, track } = courseFrom(fault('alternating-gates'));
  for (let gate = 1; gate < 20; gate++) {
    const { x, y } = track.checkpoints[gate - 1];
    expect(route.distanceTo(gate, x, y)).toBeGreaterThan(7000);
  }
  expect(route.fields.bytes).toBeLessThan(8 * FIELD);
});

test('eight cars on different long legs stop costing anything', () => {
  const { route, track } = courseFrom(fault('alternating-gates'));
  const askAll = () => {
    for (let gate = 1; gate <= 16; gate++) {
      route.distanceTo(gate, track.checkpoints[gate - 1].x, track.checkpoints[gate - 1].y);
    }
    return route.fields.work;
  };
  const work = Array.from({ length: 5 }, askAll);
  expect(work[4]).toBe(work[2]);
  expect(work[4]).toBeLessThan(3 * 16 * GROUND);
});

test('a forgotten field gives the same answers again', () => {
  const { route, track } = courseOf(RECT_TRACKS[0].track);
  const terrain = new Terrain(route.lattice, () => PLAIN);
  const [forgetful, roomy] = [0, 1e9].map(
    (most) => new GateFields(terrain, track.checkpoints, most),
  );
  fc.assert(
    fc.property(fc.nat(track.checkpoints.length - 1), real(9, 690), real(9, 590), (gate, x, y) => {
      const node = route.lattice.openNodeNear(x, y);
      fc.pre(node >= 0);
      const [one, other] = [forgetful, roomy].map((fields) => fields.of(gate));
      expect([one.distance(node), one.effort(node)]).toEqual([
        other.distance(node),
        other.effort(node),
      ]);
    }),
  );
  expect(forgetful.work).toBeGreaterThan(roomy.work);
});

test('a huge gate costs its outline, not its area', () => {
  const { route } = courseFrom(HEAVY_TRACKS.unlikeHugeGates);
  expect(route.distanceTo(0, 2048, 2048)).toBe(52);
  expect(route.fields.work).toBeLessThan(GROUND / 20);
});

test('gates that are alike share a field', () => {
  const { route } = courseFrom(fault('huge-gates'));
  expect(route.fields.of(254)).toBe(route.fields.of(0));
});

test('recovering over and over asks the route once', () => {
  const track = parseTrack(fault('alternating-gates'));
  const tuning = stockTuning(classic.parameters);
  const world = createWorld({
    mode: grip,
    vehicle: grip.vehicles[0],
    track,
    tuning,
    seed: 1,
    laps: 0,
    starts: [track.start],
  });
  const headingTo = vi.spyOn(world.course.route, 'headingTo');
  for (let i = 0; i < 100 * 120; i++) tick(world, [RECOVER]);
  expect(headingTo).toHaveBeenCalledOnce();
});

test('a missing heading is worked out only when it is read', () => {
  const track = parseTrack({ ...fault('alternating-gates'), start: { x: 1900, y: 100 } });
  expect(Object.getOwnPropertyDescriptor(track.start, 'heading')).not.toHaveProperty('value');
  expect(structuredClone(track.start).heading).toBeCloseTo(90, -1);
  expect(JSON.parse(JSON.stringify(track.start))).toEqual({ ...track.start });
});

test('a heap of walls is measured as the few that face a point', () => {
  expect(courseFrom(fault('heaped-walls')).walls.rects).toHaveLength(5);
  const { walls } = courseFrom(HEAVY_TRACKS.staggeredWalls);
  expect(walls.rects).toHaveLength(2004);
  expect(walls.facing(190, 2000)).toHaveLength(1);
});

test('thinning out heaps changes no clearance', () => {
  fc.assert(
    fc.property(fc.nat(1000), real(0, 1), real(0, 1), (seed, across, down) => {
      const { walls, size } = clutteredTrack(seed);
      const index = indexWalls(walls, size);
      for (let i = 0; i < 50; i++) {
        const [x, y] = [((across + i / 7) % 1) * size.w, ((down + i / 50) % 1) * size.h];
        const gaps = walls.map((wall) => distanceToRect(wall, x, y));
        const toEdge = clearanceAt(indexWalls([], size), x, y, 30);
        expect(clearanceAt(index, x, y, 30)).toBe(Math.min(toEdge, ...gaps));
      }
    }),
  );
});
