import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_LISTED } from '../../src/authoring/problem.ts';
import { findProblems, hasError } from '../../src/authoring/problems.ts';
import { Regions } from '../../src/authoring/regions.ts';
import { parseDraft, parseTrack } from '../../src/formats/track-file.ts';
import { centreOf, contains } from '../../src/sim/geometry.ts';
import { hasClearLine, indexWalls } from '../../src/sim/walls.ts';
import { asciiTrack } from '../support/ascii-track.ts';
import { HARSH_KINDS, harshTrack } from '../support/generated-tracks.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const rect = (x, y, w, h) => ({ x, y, w, h });
const problemsOf = (file) => findProblems(parseDraft(file));
const kindsOf = (file) => problemsOf(file).map(({ kind }) => kind);

/** 400 by 200, with nothing between x = 160 and x = 320. */
const FIELD = asciiTrack(
  `..........
   2.........
   ...S.....1
   ..........
   ..........`,
  0,
);
const withWalls = (...walls) => ({ ...FIELD, walls });
/** A wall across the field, with a gap from y = 100. */
const fence = (x, gap) => [rect(x, 0, 20, 100), rect(x, 100 + gap, 20, 100 - gap)];

test.each(RECT_TRACKS)('$id has no problem', ({ track }) => {
  expect(findProblems(track)).toEqual([]);
});

test.each(Object.keys(HARSH_KINDS))('a drivable %s has no error', (kind) => {
  expect(hasError(findProblems(harshTrack(kind, 1)))).toBe(false);
});

describe('a gate', () => {
  const [first] = FIELD.checkpoints;
  const withSecond = (gate, walls = []) => ({ ...FIELD, walls, checkpoints: [first, gate] });

  test.each([[[]], [[first]]])('is one of at least two', (checkpoints) => {
    expect(kindsOf({ checkpoints, walls: [] })).toEqual(['too-few-gates']);
  });

  test.each([
    ['gates-overlap', rect(350, 70, 20, 20), []],
    ['gate-off-ground', rect(400, 0, 20, 20), []],
    ['gate-in-wall', rect(210, 10, 20, 20), [rect(200, 0, 40, 40)]],
    ['gate-in-wall', rect(210, 10, 20, 34), [rect(200, 0, 40, 40)]],
    ['gate-out-of-reach', rect(0, 0, 20, 20), [rect(0, 30, 31, 1), rect(30, 0, 1, 30)]],
  ])('is marked for %s', (kind, area, walls) => {
    const item = { list: 'checkpoints', index: 1 };
    const message = expect.stringMatching(/^Gate 2 /);
    expect(problemsOf(withSecond(area, walls))).toEqual([
      { kind, severity: 'error', message, area, item },
    ]);
  });

  test('need only stand out of a wall as far as the car’s centre', () => {
    expect(kindsOf(withSecond(rect(210, 10, 20, 37), [rect(200, 0, 40, 40)]))).toEqual([]);
  });

  test.each([12, 12.5, 13, 15])('is in reach through a gap of %d', (gap) => {
    const upright = [rect(0, 150, 101, 4), rect(101 + gap, 150, 300, 4)];
    expect(kindsOf(withWalls(...fence(200, gap)))).toEqual([]);
    expect(kindsOf(withSecond(rect(0, 170, 20, 20), upright))).toEqual([]);
  });

  test('behind two narrow gaps has the first marked as the cause', () => {
    const [gate, gap, ...rest] = problemsOf(withWalls(...fence(200, 11), ...fence(280, 8)));
    expect(gate.message).toMatch(/^Gate 1 is out of reach: .* gap .* at \(210, 106\)/);
    expect(gap.message).toMatch(/is 11 wide.*keeps the car from gate 1/);
    expect(contains(gap.area, 210, 105)).toBe(true);
    expect(rest).toEqual([]);
  });
});

describe('the start', () => {
  test.each([
    ['start-off-ground', { x: -1, y: 100 }, []],
    ['start-in-wall', { x: 210, y: 100 }, [rect(200, 90, 20, 20)]],
    ['start-no-room', { x: 210, y: 100 }, [rect(170, 60, 80, 39.5), rect(170, 100.5, 80, 40)]],
  ])('is marked for %s', (kind, start, walls) => {
    const problems = problemsOf({ ...FIELD, start, walls });
    expect(problems).toMatchObject([{ kind, severity: 'error', item: { list: 'start' } }]);
    expect(centreOf(problems[0].area)).toEqual(start);
  });

  test('gets a warning where eight cars do not fit', () => {
    const cramped = { ...asciiTrack('2S1', 0), size: { w: 120, h: 20 } };
    expect(problemsOf(cramped)).toMatchObject([
      { kind: 'no-room-for-grid', severity: 'warning', item: { list: 'start' } },
    ]);
  });
});

describe('a narrow gap', () => {
  const bricks = (y) => [200, 220, 240].map((x) => rect(x, y, 20, 20));

  test.each([
    ['between two blocks', [rect(200, 60, 40, 40), rect(200, 108, 40, 40)], 220, 104],
    ['by the ground’s edge', [rect(200, 8, 40, 40)], 220, 4],
    ['from corner to corner', [rect(200, 60, 40, 40), rect(246, 106, 40, 40)], 243, 103],
    ['between rows of bricks', [...bricks(80), ...bricks(108)], 250, 104],
  ])('%s gets one warning', (_, walls, x, y) => {
    const problems = problemsOf(withWalls(...walls));
    expect(problems).toMatchObject([{ kind: 'narrow-gap', severity: 'warning' }]);
    expect(contains(problems[0].area, x, y)).toBe(true);
  });

  test.each([
    ['a seam', [...bricks(80), ...bricks(100.5)]],
    ['a notch', [...bricks(80), ...bricks(108), rect(255, 100, 5, 8)]],
    ['a filled gap', [...bricks(80), ...bricks(108), rect(200, 100, 60, 8)]],
    ['a staircase', Array.from({ length: 12 }, (_, i) => rect(200 + 4 * i, 60 + 4 * i, 4, 8))],
  ])('is not %s', (_, walls) => {
    expect(kindsOf(withWalls(...walls))).toEqual([]);
  });
});

test('a rect off the ground gets a warning, unless it is a wall along the edge', () => {
  const surfaces = [{ ...rect(0, 200, 10, 10), kind: 'ice' }];
  const file = { ...withWalls(rect(-10, 0, 10, 200), rect(500, 0, 10, 10)), surfaces };
  expect(problemsOf(file)).toMatchObject([
    { kind: 'off-ground', item: { list: 'walls', index: 1 }, area: rect(500, 0, 10, 10) },
    { kind: 'off-ground', item: { list: 'surfaces', index: 0 } },
  ]);
});

test('a draft past a limit is an error, not an exception', () => {
  const draft = { ...parseDraft(FIELD), walls: [rect(0, 0, 0, Number.NaN)] };
  expect(findProblems(draft)).toMatchObject([
    { kind: 'invalid', message: expect.stringContaining('walls[0]') },
  ]);
});

test('the list stays short for a heap of walls, and counts the rest', () => {
  const heap = Array.from({ length: 1900 }, (_, i) =>
    rect(200 + i / 100, i % 2 ? 60 : 108, 40, 40),
  );
  const strays = Array.from({ length: 100 }, () => rect(900, 0, 5, 5));
  const problems = problemsOf(withWalls(...heap, ...strays));
  expect(problems).toHaveLength(1 + MOST_LISTED + 1);
  expect(problems.at(-1).message).toBe('There are 90 more like that.');
});

describe('on any draft', () => {
  const halves = (min, max) => fc.integer({ min: 2 * min, max: 2 * max }).map((n) => n / 2);
  const place = { x: halves(-20, 220), y: halves(-20, 220) };
  const rects = (maxLength) =>
    fc.array(fc.record({ ...place, w: halves(1, 90), h: halves(1, 90) }), { maxLength });
  const size = { w: 200, h: 200 };

  test('the errors about form are exactly what a track file is refused for', () => {
    const files = fc.record({
      size: fc.oneof(fc.constant(size), fc.record({ w: halves(1, 200), h: halves(1, 200) })),
      checkpoints: rects(3),
      walls: rects(8),
      start: fc.option(fc.record(place), { nil: undefined }),
    });
    fc.assert(
      fc.property(files, (file) => {
        const refused = kindsOf(file).some((kind) => /^(start-|too-few|gates-overlap)/.test(kind));
        if (refused) expect(() => parseTrack(file)).toThrow();
        else expect(parseTrack(file).size).toEqual(file.size);
      }),
    );
  });

  test('two places with a car’s width of clear road between them are in one region', () => {
    const points = fc.array(fc.record(place), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(rects(12), points, (solids, places) => {
        const walls = indexWalls(solids, size);
        const regions = new Regions(walls.rects, size);
        const clear = places.flatMap((a) =>
          places.filter((b) => hasClearLine(walls, a, b, 6)).map((b) => [a, b]),
        );
        return clear.every(([a, b]) => (regions.at(a) ?? -1) === regions.at(b));
      }),
    );
  });
});
