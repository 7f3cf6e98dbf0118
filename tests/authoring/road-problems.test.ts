import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findProblems, hasError, hasErrors } from '../../src/authoring/problems.ts';
import { Regions } from '../../src/authoring/regions.ts';
import { parseDraft, parseTrack } from '../../src/formats/track-file.ts';
import { contains, rectAlong, turned } from '../../src/sim/geometry.ts';
import { clearanceAt, hasClearLine, indexWalls } from '../../src/sim/walls.ts';
import { beside } from '../../src/track/roads/curve.ts';
import { LEAST_REACH } from '../../src/track/roads/sides.ts';
import halfRing from '../cases/faults/half-ring.track.json';
import { AWKWARD_ROADS, circle, LONG_CIRCUIT, roadFile } from '../support/roads.ts';

function problemsOf(file) {
  const draft = parseDraft(file);
  const problems = findProblems(draft);
  expect(hasErrors(draft)).toBe(hasError(problems));
  return problems;
}
const kindsOf = (file) => problemsOf(file).map(({ kind }) => kind);
const RING = roadFile(circle(300));
const ROADS = Object.entries(AWKWARD_ROADS);

describe('a road', () => {
  test.each([...ROADS, ['long', LONG_CIRCUIT]])('that is sound has no problem: %s', (_, file) => {
    expect(problemsOf(file)).toEqual([]);
    // A start of its own makes the checks search the ground.
    expect(problemsOf({ ...file, start: parseTrack(file).start })).toEqual([]);
  });

  test.each(ROADS)('is blocked by a wall anywhere across it, but not by a post: %s', (_, file) => {
    const [{ sections, length }] = parseTrack(file).layout.lines;
    const raced = sections.filter(({ distance }) => distance > 40 && distance < length - 40);
    const isOneLane = (one) => !one.isJunction && Math.min(...one.reaches) > LEAST_REACH;
    for (const section of raced.filter((one, i) => i % 16 === 0 && isOneLane(one))) {
      const [left, right] = section.walls;
      const wall = rectAlong(beside(section, -left - 3), beside(section, right + 3), 2);
      expect(hasErrors(parseDraft({ ...file, walls: [wall] })), `${section.distance}`).toBe(true);
      const post = { x: section.x - 2, y: section.y - 2, w: 4, h: 4 };
      expect(hasErrors(parseDraft({ ...file, walls: [post] })), `${section.distance}`).toBe(false);
    }
  });

  test.each([0, 40])('names the point near a wall across it at %d°', (angle) => {
    const problems = problemsOf({ ...RING, walls: [{ x: 720, y: 495, w: 160, h: 10, angle }] });
    expect(problems).toMatchObject([
      {
        kind: 'road-blocked',
        message: 'A wall blocks the road near point 3.',
        point: { road: 0, index: 2 },
      },
    ]);
    expect(contains(problems[0].area, 800, 500)).toBe(true);
  });

  test('with a narrow gap beside a wall gets a warning', () => {
    expect(kindsOf({ ...RING, walls: [{ x: 800, y: 495, w: 32, h: 10 }] })).toEqual(['narrow-gap']);
  });

  test('may leave the ground until it is blocked', () => {
    expect(kindsOf({ ...RING, size: { w: 790, h: 900 } })).toEqual([]);
    expect(problemsOf({ ...RING, size: { w: 765, h: 900 } })).toMatchObject([
      { severity: 'error', message: 'The road leaves the ground near point 3.' },
    ]);
  });

  test('names its own start and gates by its points', () => {
    const { stage } = AWKWARD_ROADS;
    const [start] = problemsOf({ ...stage, walls: [{ x: 255, y: 95, w: 10, h: 10 }] });
    expect(start.message).toBe('The start, at point 1 of the road, is in a wall.');
    const [finish] = problemsOf({ ...stage, walls: parseTrack(stage).checkpoints.slice(-1) });
    expect(finish.message).toMatch(/^The finish line near point 5 of the road is in a wall/);
    expect(finish.point).toEqual({ road: 0, index: 4 });
  });

  test.each([0, 1, 2])('of %d points is too short for a circuit', (count) => {
    expect(kindsOf(roadFile(circle(300).slice(0, count)))).toEqual(['road-too-short']);
  });

  test('that is a tangle is an error', () => {
    const scribble = Array.from({ length: 120 }, (_, i) => circle(200, 7)[(3 * i) % 7]);
    expect(kindsOf(roadFile(scribble, { size: { w: 900, h: 900 } }))).toEqual(['road-tangled']);
  });

  test('is judged alike with and without a search of the ground', () => {
    const place = fc.tuple(fc.integer({ min: 200, max: 700 }), fc.integer({ min: 200, max: 700 }));
    fc.assert(
      fc.property(fc.array(place, { minLength: 3, maxLength: 6 }), (places) => {
        const draft = parseDraft(roadFile(places));
        fc.pre(!hasErrors(draft));
        return !hasErrors({ ...draft, start: parseTrack(roadFile(places)).start });
      }),
      { numRuns: 15, seed: 1 },
    );
  });
});

describe('gates that let most of the road be skipped', () => {
  test('get a warning on a ring of rects, until one is on the far side', () => {
    expect(problemsOf(halfRing)).toMatchObject([{ kind: 'road-skipped', severity: 'warning' }]);
    const [first, finish] = halfRing.checkpoints;
    const checkpoints = [first, { x: 300, y: 0, w: 14, h: 160 }, finish];
    expect(kindsOf({ ...halfRing, checkpoints })).toEqual([]);
  });

  test('get a warning on a road', () => {
    const { checkpoints } = parseTrack(RING);
    expect(kindsOf({ ...RING, checkpoints })).toEqual([]);
    expect(
      problemsOf({ ...RING, checkpoints: [checkpoints[0], checkpoints.at(-1)] }),
    ).toMatchObject([{ kind: 'road-skipped', message: expect.stringMatching(/near point [56]/) }]);
  });

  test('get a warning where the road runs over itself', () => {
    const thrice = [0, 1, 2].flatMap((lap) => circle(300 + 4 * lap, 8, 500));
    expect(kindsOf(roadFile(thrice))).toEqual(['road-skipped']);
  });
});

describe('among turned walls', () => {
  /** A corridor 60 wide on a large ground, with a fence across it that has a gap. */
  function corridor(angle, gap) {
    const frame = { x: 7000, y: 7000, w: 600, h: 60, angle };
    const at = (x, y) => turned(frame, { x: frame.x + x, y: frame.y + y });
    const bar = (x, y, toX, toY) => rectAlong(at(x, y), at(toX, toY), 10);
    const sides = [
      bar(0, -5, 600, -5),
      bar(0, 65, 600, 65),
      bar(0, 0, 0, 60),
      bar(600, 0, 600, 60),
    ];
    return {
      format: 2,
      size: { w: 8192, h: 8192 },
      start: { ...at(200, 30), heading: angle },
      walls: [...sides, bar(300, 0, 300, 25), bar(300, 25 + gap, 300, 60)],
      checkpoints: [bar(500, 0, 500, 60), bar(230, 0, 230, 60)],
    };
  }

  test.each([1, 30, 45, 90, 133, -100])('a gap at %d° is judged by its true width', (angle) => {
    expect(kindsOf(corridor(angle, 12))).toEqual([]);
    const [gate, ...rest] = problemsOf(corridor(angle, 10));
    expect(gate.message).toMatch(/^Gate 1 is out of reach: .* gap/);
    expect(rest).toMatchObject([{ message: expect.stringContaining('is 10 wide') }]);
  });

  test('regions join what a car can drive between, and hold no place near a wall', () => {
    const whole = (min, max) => fc.integer({ min, max });
    const place = { x: whole(0, 200), y: whole(0, 200) };
    const rect = fc.record({ ...place, w: whole(1, 90), h: whole(1, 40), angle: whole(-360, 360) });
    const places = fc.array(fc.record(place), { minLength: 25, maxLength: 25 });
    const size = { w: 200, h: 200 };
    fc.assert(
      fc.property(fc.array(rect, { maxLength: 10 }), places, (solids, all) => {
        const walls = indexWalls(solids, size);
        const regions = new Regions(walls.rects, size);
        return all.every((a) =>
          clearanceAt(walls, a.x, a.y, 6) < 5.4
            ? regions.at(a) === undefined
            : all.every(
                (b) => !hasClearLine(walls, a, b, 6) || (regions.at(a) ?? -1) === regions.at(b),
              ),
        );
      }),
      { seed: 1 },
    );
  });
});
