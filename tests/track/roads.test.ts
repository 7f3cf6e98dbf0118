import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { HALF_WIDTH } from '../../src/sim/car.ts';
import { contains, distance, distanceToRect, segmentEntry } from '../../src/sim/geometry.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { courseOf } from '../../src/track/course.ts';
import { beside } from '../../src/track/roads/curve.ts';
import { AWKWARD_ROADS, circle, LONG_CIRCUIT, roadFile, roadTrack } from '../support/roads.ts';
import { ROAD_TRACKS } from '../support/tracks.ts';

const AWKWARD = Object.entries(AWKWARD_ROADS).map(([name, file]) => [name, parseTrack(file)]);
const sectionsOf = (track) => track.layout.lines[0].sections;

/** Every spot, 3 units apart, that a car's centre can get to from `from` without meeting `fences`. */
function flood(track, from, fences = []) {
  const { walls } = courseOf(track);
  const key = (x, y) => x * 10_000 + y;
  const first = { x: 3 * Math.round(from.x / 3), y: 3 * Math.round(from.y / 3) };
  const [spots, seen] = [[first], new Set([key(first.x, first.y)])];
  for (const { x, y } of spots) {
    for (const [dx, dy] of [
      [3, 0],
      [-3, 0],
      [0, 3],
      [0, -3],
    ]) {
      const next = { x: x + dx, y: y + dy };
      if (seen.has(key(next.x, next.y))) continue;
      seen.add(key(next.x, next.y));
      const isFree = clearanceAt(walls, next.x, next.y, HALF_WIDTH) >= HALF_WIDTH - 2;
      if (isFree && !fences.some((fence) => contains(fence, next.x, next.y))) spots.push(next);
    }
  }
  return spots;
}

function expectSound(track) {
  const { walls } = courseOf(track);
  for (const { x, y } of sectionsOf(track).slice(1, -1))
    expect(clearanceAt(walls, x, y, 12), `a wall at ${x}, ${y}`).toBeGreaterThan(HALF_WIDTH + 2);
  // Anything that gets out reaches the ground's edge.
  const escaped = flood(track, track.start).find(({ x, y }) => x < 10 || y < 10);
  expect(escaped).toBeUndefined();
}

test('a road goes through its points, and evenly spaced ones make a circle', () => {
  const track = roadTrack(circle(300, 4));
  const sections = sectionsOf(track);
  for (const section of sections) expect(distance(section, { x: 500, y: 500 })).toBeCloseTo(300, 0);
  for (const point of track.roads[0].points)
    expect(Math.min(...sections.map((section) => distance(section, point)))).toBeLessThan(1e-9);
  expect(track.start).toEqual({ x: 500, y: 200, heading: expect.closeTo(0, 6) });
  expect(track.layout.barriers).toHaveLength(2);
});

test('a point that is repeated changes nothing', () => {
  const places = circle(200);
  const repeated = [places[0], ...places.slice(0, 3), ...places.slice(2), places[0]];
  expect(roadTrack(repeated).walls).toEqual(roadTrack(places).walls);
});

describe.each(AWKWARD)('%s', (_, track) => {
  test('has no wall on the road and no hole in the barrier', () => expectSound(track));

  test('has gates that the centre line meets in order, and that leave no way round', () => {
    const sections = sectionsOf(track).filter((section) => section.distance >= 0);
    const { checkpoints, layout } = track;
    const way = layout.lines[0].closed ? [...sections, ...sections.slice(1, 20)] : sections;
    let next = 0;
    way.slice(1).forEach((to, i) => {
      if (next < checkpoints.length && segmentEntry(checkpoints[next], way[i], to, 0) >= 0) next++;
    });
    expect(next).toBe(checkpoints.length);
    const beforeFirst = flood(
      track,
      way.find((section) => section.distance > 30),
      checkpoints,
    );
    const bordering = checkpoints.filter((gate) =>
      beforeFirst.some(({ x, y }) => distanceToRect(gate, x, y) < 4),
    );
    const hasCrossing = sections.some(({ isJunction }) => isJunction);
    expect(bordering.length).toBeLessThanOrEqual(hasCrossing ? 4 : 2);
  });

  test('has each stretch’s surface on its road', () => {
    const { surfaces } = courseOf(track);
    sectionsOf(track).forEach((section, i, all) => {
      if (all[i - 2]?.stretch !== section.stretch || all[i + 2]?.stretch !== section.stretch)
        return;
      for (const right of [3 - section.edges[0], 0, section.edges[1] - 3])
        expect(surfaces.under(beside(section, right))?.kind ?? 'tarmac').toBe(
          section.stretch.surface,
        );
    });
  });
});

test('run-off lies between the road and its barrier, on the driver’s side that asks for it', () => {
  const track = roadTrack(circle(300), { all: { left: 'grass', runOff: 50 } });
  const { surfaces, walls } = courseOf(track);
  for (let turn = 0; turn < 6.3; turn += 0.003) {
    const at = (radius) => ({ x: 500 + radius * Math.cos(turn), y: 500 + radius * Math.sin(turn) });
    const kinds = [265, 338, 342, 388].map((radius) => surfaces.under(at(radius))?.kind);
    expect(kinds).toEqual([undefined, undefined, 'grass', 'grass']);
    expect([257, 393].map((radius) => Boolean(walls.under(at(radius))))).toEqual([true, true]);
  }
});

test('stretches that touch keep a wall between them, and a tight corner has no spike', () => {
  const touching = courseOf(parseTrack(AWKWARD_ROADS.touching));
  for (let x = 420; x < 580; x++) expect(clearanceAt(touching.walls, x, 297.5, 9)).toBeLessThan(4);
  const corner = [
    [200, 200],
    [500, 200],
    [590, 200],
    [600, 210],
    [600, 300],
    [600, 700],
  ];
  const { walls } = courseOf(roadTrack(corner, { closed: false }));
  expect(clearanceAt(walls, 575, 225, 30)).toBeGreaterThan(17);
});

test('a barrier is one piece round corners that are tighter than the road is wide', () => {
  const off = { left: 'grass', right: 'gravel' };
  const places = [
    [250, 570],
    [536, 556],
    [612, 479],
    [595, 384],
    [530, 343],
    [508, 282, off],
    [557, 231, off],
    [562, 151, off],
    [485, 124, off],
    [350, 168],
    [110, 175],
    [93, 467],
  ];
  for (const track of [
    roadTrack(places, { all: { width: 90 } }),
    parseTrack(AWKWARD_ROADS.touching),
  ]) {
    const { barriers } = track.layout;
    expect(barriers.map((line) => distance(line[0], line.at(-1)))).toEqual([0, 0]);
  }
});

test('any road at all is whole, or is refused', () => {
  const place = fc.integer({ min: 0, max: 12 }).map((step) => 700 + 50 * step);
  const own = fc.record({
    width: fc.constantFrom(30, 80, 80, 200),
    left: fc.constantFrom('wall', 'grass'),
    right: fc.constantFrom('wall', 'gravel'),
  });
  const places = fc.array(fc.tuple(place, place, own), { minLength: 3, maxLength: 7 });
  fc.assert(
    fc.property(places, fc.boolean(), (points, closed) => {
      let track;
      try {
        track = roadTrack(points, { closed, size: { w: 2200, h: 2200 } });
      } catch (error) {
        if (error instanceof InputError) return fc.pre(false);
        throw error;
      }
      expectSound(track);
    }),
    {
      numRuns: 15,
      // The inside of a corner in which the road widens.
      examples: [
        [
          [
            [1200, 700, { left: 'grass' }],
            [1100, 800, { width: 200, left: 'grass' }],
            [1250, 1100, { width: 200 }],
            [700, 1150, { width: 30 }],
          ],
          false,
        ],
      ],
    },
  );
});

test('a second road opens onto the first', () => {
  const file = roadFile(circle(300));
  const lane = [
    [500, 200],
    [500, 500],
    [500, 800],
  ].map(([x, y]) => ({ x, y, width: 50 }));
  const track = parseTrack({ ...file, roads: [...file.roads, { points: lane }] });
  expectSound(track);
  expect(flood(track, track.start).some((spot) => distance(spot, lane[1]) < 3)).toBe(true);
});

test('a scribble is refused, by name', () => {
  const scribble = Array.from({ length: 300 }, (_, i) => [
    300 + ((i * 37) % 101),
    300 + ((i * 53) % 97),
  ]);
  expect(() => roadTrack(scribble)).toThrow(/^roads: they /);
});

// A hash that moves is a fault: never record these anew.
test('what a road expands into is frozen, since saved drives depend on it', () => {
  const tracks = [
    ...AWKWARD.map(([, track]) => track),
    parseTrack(LONG_CIRCUIT),
    ...ROAD_TRACKS.map(({ track }) => track),
  ];
  const hashes = tracks.map(({ start, checkpoints, walls, surfaces, size }) =>
    hashOf({ start, checkpoints, walls, surfaces, size }),
  );
  expect(hashes).toEqual([
    'ad7c0b5d8e0e1261',
    '53361a1962da0ec8',
    '7087dd9d41a5222e',
    'd660189d97bc8124',
    'ee54d4e05a22a96e',
    '2e74f799d416552c',
    'f093d603c98d230e',
    '64825e75c6c2c32a',
    '182d41aaaeb11de0',
    '9763be7620d84448',
    'b1131f65c23a7abd',
    '125492360ae7e11f',
    '44c46356fbb5b0a5',
    '84670e501b0aab2a',
    '31a73e85b32038c7',
    'ba044812e57b3270',
    'b96e16c4a5cd15a5',
    '74330a79548c6b82',
  ]);
});
