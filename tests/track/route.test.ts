import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { distanceToRect } from '../../src/sim/geometry.ts';
import { courseOf } from '../../src/track/course.ts';
import { real } from '../support/arbitraries.ts';
import { asciiTrack, TILE } from '../support/ascii-track.ts';
import { testTrack } from '../support/drives.ts';

const MAZE = `
  ..S.#1..
  .######.
  .#...#..
  .#.#.#.#
  ...#...2`;

const courseFrom = (file) => courseOf(parseTrack(file));

test('the way through a maze keeps clear of the walls and ends at the gate', () => {
  const { route, track } = courseFrom(asciiTrack(MAZE));
  const way = route.wayTo(0, track.start);
  const room = way.flatMap(({ x, y }) => track.walls.map((wall) => distanceToRect(wall, x, y)));
  expect(Math.min(...room)).toBeGreaterThanOrEqual(6);
  expect(distanceToRect(track.checkpoints[0], way.at(-1).x, way.at(-1).y)).toBeLessThan(4);
  expect(route.distanceTo(0, track.start.x, track.start.y)).toBeGreaterThan(18 * TILE);
});

test('a start with no heading faces the way out of a dead end, not the gate behind the wall', () => {
  expect(Math.abs(parseTrack(asciiTrack(MAZE)).start.heading)).toBeGreaterThan(160);
});

test('of two ways round, it takes the shorter', () => {
  const { route, track } = courseFrom(
    asciiTrack(`
      .....
      S###1
      .###.
      .###.
      ..2..`),
  );
  expect(Math.max(...route.wayTo(0, track.start).map(({ y }) => y))).toBeLessThan(2 * TILE);
});

test('tiles that meet at a corner close the way', () => {
  const { route, track } = courseFrom(asciiTrack('S2# .#. #.1'));
  expect(route.distanceTo(0, track.start.x, track.start.y)).toBe(Infinity);
  expect(route.wayTo(0, track.start)).toEqual([]);
});

test.each([
  [11, false],
  [16, true],
])('a gap of %d units in a thin wall is a way: %s', (gap, open) => {
  fc.assert(
    fc.property(real(40, 48), (y) => {
      const walls = [
        { x: 101, y: 0, w: 0.5, h: y },
        { x: 101, y: y + gap, w: 0.5, h: 100 },
      ];
      const fields = { size: { w: 200, h: 100 }, start: { x: 150, y: 50, heading: 0 }, walls };
      expect(courseFrom(testTrack(fields)).route.distanceTo(0, 150, 50) < Infinity).toBe(open);
    }),
  );
});

test('answers do not depend on what was asked before', () => {
  const question = fc.record({ gate: fc.nat(1), x: real(0, 8 * TILE), y: real(0, 5 * TILE) });
  const answers = (questions) => {
    const { route } = courseFrom(asciiTrack(MAZE, 0));
    return questions.map(({ gate, ...from }) => [
      route.distanceTo(gate, from.x, from.y),
      route.headingTo(gate, from),
      route.wayTo(gate, from),
    ]);
  };
  fc.assert(
    fc.property(fc.array(question, { minLength: 2, maxLength: 6 }), (questions) => {
      expect(answers(questions.toReversed()).toReversed()).toEqual(answers(questions));
    }),
    { numRuns: 30 },
  );
});
