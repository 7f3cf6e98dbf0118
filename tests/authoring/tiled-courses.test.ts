import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findProblems } from '../../src/authoring/problems.ts';
import { importTiled } from '../../src/authoring/tiled/import.ts';
import { parseTrack, trackToJson } from '../../src/formats/track-file.ts';
import {
  centreOf,
  contains,
  cornersOf,
  distance,
  distanceToSegment,
} from '../../src/sim/geometry.ts';
import { circle } from '../support/roads.ts';
import { layer, object, property, tmx } from '../support/tmx.ts';

const read = (name) => readFileSync(new URL(`../cases/tiled/${name}.tmx`, import.meta.url), 'utf8');
const withRoles = (map, roles = {}, options = {}) =>
  importTiled(map, { ...options, layers: new Map(Object.entries(roles)) });
const shape = (kind, points, fields = '', inside = '') =>
  object(fields, `${inside}<${kind} points="${points.join(' ')}"/>`);
const isIn = (rects, x, y) => rects.some((rect) => contains(rect, x, y));
const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });
const BOX = 'x="100" y="200" width="40" height="10"';

describe('slanted things', () => {
  test('a turned rect and a polyline become walls', () => {
    const { draft, skipped } = importTiled(read('slanted-wall'));
    const [block, line] = draft.walls;
    expect(cornersOf(block).slice(0, 2)).toEqual([near(350, 130), near(519.706, 299.706)]);
    expect([centreOf(line), line.angle, skipped]).toEqual([near(80, 80), -45, []]);
  });

  test('a polygon is walled all round, about its own origin', () => {
    const triangle = shape('polygon', ['0,0', '100,0', '0,100'], 'x="300" y="100" rotation="90"');
    const { walls } = importTiled(tmx(layer('Border', triangle))).draft;
    const probes = [
      [300, 150],
      [250, 150],
      [250, 100],
      [280, 120],
    ];
    expect(probes.map(([x, y]) => isIn(walls, x, y))).toEqual([true, true, true, false]);
  });

  test('a line and a polygon become turned gates', () => {
    const line = shape('polyline', ['100,100', '200,200'], 'name="1"');
    const diamond = shape('polygon', ['300,100', '400,200', '390,210', '290,110'], 'name="2"');
    const { checkpoints } = importTiled(tmx(layer('gates', line, diamond))).draft;
    expect(checkpoints.map(centreOf)).toEqual([near(150, 150), near(345, 155)]);
    expect(checkpoints).toMatchObject([
      { angle: 45, h: 20 },
      { angle: 45, h: 14.142 },
    ]);
  });

  test('a surface fills its polygon, to within a few units', () => {
    const radii = fc.array(fc.integer({ min: 40, max: 250 }), { minLength: 3, maxLength: 9 });
    fc.assert(
      fc.property(radii, (all) => {
        const points = all.map((radius, i) => circle(radius, all.length, 300)[i]);
        const { surfaces } = importTiled(tmx(layer('ice', shape('polygon', points)))).draft;
        const corners = points.map(([x, y]) => ({ x, y }));
        const sides = corners.map((from, i) => [from, corners[(i + 1) % corners.length]]);
        for (let i = 0; i < 100; i++) {
          const [x, y] = [30.3 + 60 * (i % 10), 30.3 + 60 * Math.floor(i / 10)];
          if (sides.some(([a, b]) => distanceToSegment(a, b, x, y) < 6)) continue;
          const crossed = sides.filter(
            ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
          );
          expect(isIn(surfaces, x, y)).toBe(crossed.length % 2 === 1);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('layers', () => {
  test.each(['cp', 'lap_box', 'CPs'])('%s is guessed to hold gates', (name) => {
    const { draft, layers } = importTiled(read('cp-layer').replace('"cp"', `"${name}"`));
    expect(draft).toMatchObject({ checkpoints: [{ x: 500 }, { x: 100 }], start: { x: 200 } });
    expect(layers).toEqual([{ name, roles: ['gate', 'start'], isGuessed: true }]);
  });

  test('a lone lap box is the finish', () => {
    const map = read('cp-layer').replace(
      '</map>',
      `${layer('lap_box', object('name="0" x="9" width="9" height="9"'))}</map>`,
    );
    expect(importTiled(map).draft.checkpoints.map(({ x }) => x)).toEqual([500, 100, 9]);
  });

  test('of two with gates, one is used and the other named', () => {
    const firstOf = ({ draft }) => [draft.checkpoints.length, draft.checkpoints[0].y];
    const imported = importTiled(read('two-gate-layers'));
    expect(firstOf(imported)).toEqual([3, 290]);
    expect(imported.skipped).toEqual([expect.stringMatching(/: "aiCheckpoints"$/)]);
    expect(firstOf(withRoles(read('two-gate-layers'), { aicheckpoints: 'gate' }))).toEqual([
      3, 230,
    ]);
    expect(firstOf(importTiled(read('two-gate-layers').replace('aiCh', 'old ch')))).toEqual([
      3, 230,
    ]);
  });

  test('of gates whose numbers carry on from each other add up', () => {
    const gates = (...names) =>
      layer('gates', ...names.map((name) => object(`${BOX} name="${name}"`)));
    expect(importTiled(tmx(gates(1, 2) + gates(3, 4))).draft.checkpoints).toHaveLength(4);
  });

  test('with likely names change nothing in a map that is whole without them', () => {
    const extras = ['cp', 'Fences', 'Waypoints'].map((name) =>
      layer(name, shape('polyline', circle(200))),
    );
    const map = read('slanted-wall');
    const { draft, skipped } = importTiled(map.replace('</map>', `${extras.join('')}</map>`));
    expect(draft).toEqual(importTiled(map).draft);
    expect(skipped).toHaveLength(3);
  });

  test('take the role that they are given, and so do those in a group', () => {
    const map = tmx(
      `${layer('walls', object(BOX))}<group name="Muren">${layer('a', object(BOX))}</group>`,
    );
    expect(withRoles(map, { walls: 'ice', Muren: 'wall' }).draft).toMatchObject({
      walls: [{ x: 100 }],
      surfaces: [{ kind: 'ice' }],
    });
    expect(withRoles(map, { walls: 'skip' }).draft.walls).toEqual([]);
    expect(() => withRoles(map, { wals: 'ice' })).toThrow(
      'no layer called "wals"; the map has "walls"',
    );
  });
});

describe('tiles', () => {
  test.each([
    ['topleft', 160, 288],
    ['center', 128, 256],
    ['right', 96, 256],
    ['bottom', 128, 224],
    ['unspecified', 160, 224],
  ])('are aligned %s', (alignment, x, y) => {
    const map = read('tile-start-topleft').replace('topleft', alignment);
    expect(importTiled(map).draft.start).toEqual({ x, y });
  });

  test('hand down their class, even when flipped', () => {
    const map = read('tile-class').replace(' gid="1"', ` gid="${2 ** 31 + 1}"`);
    expect(importTiled(map).draft.start).toEqual({ x: 200, y: 200 });
    const { walls } = importTiled(map.replace('spawn', 'wall')).draft;
    expect(walls).toEqual([{ x: 168, y: 168, w: 64, h: 64 }]);
  });

  const RING = [1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1];
  const bytes = Buffer.from(new Uint32Array(RING).buffer);
  const packed = (compression, data) =>
    `<data encoding="base64" ${compression && `compression="${compression}"`}>\n ${data.toString('base64')}\n</data>`;
  const painted = (data) => tmx(`<layer name="Track" width="3" height="4">${data}</layer>`);

  test.each([
    `<data encoding="csv">${RING}</data>`,
    `<data>${RING.map((gid) => (gid ? '<tile gid="1"/>' : '<tile/>')).join('')}</data>`,
    `<data encoding="csv"><chunk x="0" y="0" width="3" height="4">${RING}</chunk></data>`,
    packed('', bytes),
    packed('zlib', deflateSync(bytes)),
    packed('gzip', gzipSync(bytes)),
  ])('of a layer become rects when it is given a role: %#', (data) => {
    expect(withRoles(painted(data), { Track: 'road' }).draft.walls).toEqual([
      { x: 20, y: 20, w: 20, h: 40 },
    ]);
    expect(withRoles(painted(data), { Track: 'ice' }).draft.surfaces).toHaveLength(4);
  });

  test.each([
    ['has 2 tiles, not 3×4', '<data encoding="csv">1,2</data>'],
    ['damaged', packed('zlib', deflateSync(Buffer.alloc(1e6)))],
    ['Zstandard', packed('zstd', bytes)],
  ])('of a layer are refused: %s', (cause, data) => {
    expect(() => withRoles(painted(data), { Track: 'wall' })).toThrow(cause);
  });
});

describe('a road', () => {
  // Clockwise from the top of a ring about (600, 600).
  const [inner, middle, outer] = [350, 400, 450].map((radius) => circle(radius, 8, 600));
  const lines = inner.map((from, i) => shape('polyline', [from, outer[i]], `name="${i}"`));
  const dots = middle.map(([x, y], i) => object(`name="w${i}" x="${x}" y="${y}"`, '<point/>'));
  const large = (...layers) => tmx(layers.join(''), 'width="60" height="60"');
  function trackOf({ draft }) {
    expect(findProblems(draft)).toEqual([]);
    return parseTrack(trackToJson(draft));
  }

  test.each([
    ['numbered lines', layer('Sections', ...lines.toReversed())],
    ['numbered lines with no name', layer('Things', ...lines)],
    [
      'gates drawn as lines',
      layer('Checkpoints', ...lines.slice(1), lines[0].replace('"0"', '"8"')),
    ],
    ['numbered points', layer('Waypoints', ...dots)],
    ['a polygon', layer('Racing line', shape('polygon', middle))],
    [
      'a path that runs against the lines',
      layer('Sections', ...lines) + layer('Waypoints', shape('polyline', middle.toReversed())),
    ],
  ])('is laid from %s', (_, layers) => {
    const imported = importTiled(large(layers));
    const { roads, layout, start } = trackOf(imported);
    expect([roads[0].closed, imported.missing, imported.skipped]).toEqual([true, [], []]);
    expect(distance(start, { x: 600, y: 200 })).toBeLessThan(130);
    expect(Math.abs(start.heading)).toBeLessThan(30);
    for (const section of layout.lines[0].sections)
      expect(Math.abs(distance(section, { x: 600, y: 600 }) - 390)).toBeLessThan(30);
  });

  test('begins at the start, and is as wide and the way round that is asked', () => {
    const map = large(layer('Sections', ...lines), layer('spawn', object('x="1010" y="600"')));
    expect(trackOf(importTiled(map)).roads[0].points[0].width).toBe(100);
    const { roads, start } = trackOf(importTiled(map, { width: 60, reverse: true }));
    expect(distance(start, { x: 1000, y: 600 })).toBeLessThan(10);
    expect(Math.abs(start.heading + 90)).toBeLessThan(10);
    expect(roads[0].points[0].width).toBe(60);
  });

  test('keeps close to the straights between lines that are far apart', () => {
    const corners = [
      [100, 100],
      [300, 100],
      [1100, 100],
      [1100, 500],
      [100, 500],
    ];
    const across = corners.map(([x, y], i) =>
      shape(
        'polyline',
        [
          [x - 30, y - 30],
          [x + 30, y + 30],
        ],
        `name="${i}"`,
      ),
    );
    const { layout } = trackOf(importTiled(large(layer('Sections', ...across))));
    expect(Math.max(...layout.lines[0].sections.map(({ y }) => y))).toBeLessThan(550);
  });

  test('that was never laid cannot be reversed, and a note says so', () => {
    const { notes } = importTiled(read('slanted-wall'), { reverse: true });
    expect(notes).toEqual([expect.stringMatching(/^ignored.*: reverse$/)]);
  });

  test('whose ends are far apart is a stage', () => {
    const path = shape(
      'polyline',
      ['300,200', '500,250', '600,500', '800,700', '900,900'],
      '',
      property('width', 70),
    );
    const [road] = trackOf(importTiled(large(layer('Route', path)))).roads;
    expect(road).toMatchObject({ closed: false });
    expect(road.points[0]).toMatchObject({ x: 300, y: 200, width: 70 });
  });

  test('that walls would block gives way to its lines as gates, unless it was asked for', () => {
    const map = large(
      layer('Sections', ...lines),
      layer('walls', object('x="800" y="700" width="300" height="9"')),
    );
    expect(importTiled(map).draft.checkpoints).toHaveLength(8);
    expect(withRoles(map, { Sections: 'road' }).draft.roads).toHaveLength(1);
  });
});
