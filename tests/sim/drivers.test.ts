import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guideLineOf } from '../../src/ai/guide-line.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { poseOf } from '../../src/sim/car.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { hasClearLine } from '../../src/sim/walls.ts';
import { courseOf } from '../../src/track/course.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { real } from '../support/arbitraries.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { bodyCorners, depthInWalls, overlapDepth } from '../support/body.ts';
import { testTrack } from '../support/drives.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

/** A ring road with a pillar by its outer edge, and a start anywhere on the bottom straight. */
const rings = fc
  .record({
    road: real(44, 150),
    along: real(0.2, 0.8),
    across: real(0.35, 0.65),
    turn: real(-12, 12),
  })
  .map(({ road, along, across, turn }) =>
    parseTrack({
      start: { x: 700 * along, y: 600 - road * across, heading: turn },
      checkpoints: [
        { x: 700 - road, y: 200, w: road, h: 10 },
        { x: 300, y: 0, w: 10, h: road },
        { x: 0, y: 200, w: road, h: 10 },
      ],
      walls: [
        { x: road, y: road, w: 700 - 2 * road, h: 600 - 2 * road },
        { x: 450, y: 0, w: 20, h: road / 2 },
      ],
    }),
  );

function expectFullGrid(track) {
  const grid = startingGrid(courseOf(track));
  expect(grid).toHaveLength(8);
  expect(grid[0]).toEqual(track.start);
  const poses = grid.map(poseOf);
  for (const [index, pose] of poses.entries()) {
    expect(depthInWalls(pose, track)).toBeLessThan(0.01);
    for (const other of poses.slice(0, index)) {
      expect(overlapDepth(bodyCorners(pose), bodyCorners(other))).toBeLessThan(0);
    }
  }
  return poses;
}

function expectBehindPole([pole, ...others]) {
  for (const { x, y } of others) {
    const lead = (x - pole.x) * Math.cos(pole.heading) + (y - pole.y) * Math.sin(pole.heading);
    expect(lead).toBeLessThan(0.01);
  }
}

function expectDrivableLine(track) {
  const course = courseOf(track);
  const { legs } = guideLineOf(course);
  expect(legs).toHaveLength(track.checkpoints.length);
  for (const [gate, leg] of legs.entries()) {
    expect(leg[0]).toEqual(legs.at(gate - 1).at(-1));
    expect(distanceToRect(track.checkpoints[gate], leg.at(-1).x, leg.at(-1).y)).toBeLessThan(4);
    const blocked = leg.slice(1).filter((to, i) => !hasClearLine(course.walls, leg[i], to, 4));
    expect(blocked).toEqual([]);
  }
}

describe('the starting grid', () => {
  test.each(RECT_TRACKS)('has eight clear places behind pole on $id', ({ track }) => {
    expectBehindPole(expectFullGrid(track));
  });

  test('has eight clear places behind pole on generated ring roads', () => {
    fc.assert(fc.property(rings, (track) => expectBehindPole(expectFullGrid(track))));
  });

  test('uses the road ahead when pole has its back to a wall', () => {
    expectFullGrid(parseTrack(asciiTrack('S....... #######. 2......1', 0)));
  });

  test('is shorter when there is no room, and puts no car beyond a wall', () => {
    const grid = startingGrid(courseOf(parseTrack(asciiTrack('.1.#S ...## .2...', 0))));
    expect(grid.length).toBeLessThan(4);
    for (const { x, y } of grid) expect([x > 160, y < 40]).toEqual([true, true]);
  });
});

describe('the guide line', () => {
  test.each(RECT_TRACKS)('joins the gates, clear of the walls, on $id', ({ track }) => {
    expectDrivableLine(track);
  });

  test('joins the gates on generated ring roads', () => {
    fc.assert(fc.property(rings, expectDrivableLine), { numRuns: 20 });
  });

  test('joins the gates in a maze', () => {
    expectDrivableLine(parseTrack(asciiTrack('..S.#1.. .######. .#...#.. .#.#.#.# 2..#...#')));
  });

  test('goes round a pillar that stands in the middle of a gate', () => {
    const checkpoints = [100, 500].map((x) => ({ x, y: 200, w: 10, h: 200 }));
    const walls = [{ x: 480, y: 270, w: 50, h: 60 }];
    expectDrivableLine(parseTrack(testTrack({ checkpoints, walls })));
  });

  test('has no leg to a gate that is walled in', () => {
    const { legs } = guideLineOf(courseOf(parseTrack(asciiTrack('S2# .#. #.1'))));
    expect(legs).toEqual([[], []]);
  });
});
