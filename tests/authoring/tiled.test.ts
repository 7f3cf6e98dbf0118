import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import rally from '../../assets/tracks/rally.json';
import { exportTiled } from '../../src/authoring/tiled/export.ts';
import { importTiled } from '../../src/authoring/tiled/import.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { ROAD_WIDTHS, RUN_OFFS } from '../../src/formats/road-file.ts';
import { isTiledJson, isTiledXml } from '../../src/formats/tiled-detect.ts';
import { parseDraft, parseTrack } from '../../src/formats/track-file.ts';
import { ROAD_SIDES, ROAD_SURFACES } from '../../src/sim/road.ts';
import { LANDSCAPES, SURFACES } from '../../src/sim/track.ts';
import { AWKWARD_ROADS } from '../support/roads.ts';
import { layer, object, property, tmx } from '../support/tmx.ts';

const read = (name) => readFileSync(new URL(`../samples/tiled/${name}`, import.meta.url), 'utf8');
const BOX = 'x="100" y="200" width="40" height="10"';
const RECT = { x: 100, y: 200, w: 40, h: 10 };

const importLayer = (...args) => importTiled(tmx(layer(...args)));

test.each(['yard.tmx', 'yard.tmj'])('%s gives the expected track', (name) => {
  const { draft, ...report } = importTiled(read(name), { name: 'Yard' });
  expect(draft).toEqual(parseDraft({ ...JSON.parse(read('yard.expected.json')), name: 'Yard' }));
  const skipped = ['ellipse, not a rectangle: object 3 in "Walls"'];
  expect(report).toEqual({ skipped, missing: [], notes: [], layers: expect.any(Array) });
  expect(parseTrack(draft).checkpoints).toHaveLength(3);
});

test('tells maps from other files', () => {
  expect([read('yard.tmx'), read('yard.tmj')].map(isTiledXml)).toEqual([true, false]);
  const files = [JSON.parse(read('yard.tmj')), rally, { inputs: [] }, [], null];
  expect(files.map(isTiledJson)).toEqual([true, false, false, false, false]);
});

describe('roles', () => {
  test.each([
    ['WALLS', ''],
    ['track_obstacles2', ''],
    ['Things', 'name="outerWall"'],
    ['Things', 'type="Obstacle"'],
    ['Things', 'class="wall"'],
    ['Checkpoints', 'name="ice wall"'],
  ])('finds a wall in layer %s with %s', (name, fields) => {
    expect(importLayer(name, object(`${BOX} ${fields}`)).draft.walls).toEqual([RECT]);
  });

  test('takes a role from a group, and none from part of a word', () => {
    const grouped = `<group name="Walls">${layer('North', object(BOX))}</group>`;
    const { draft, skipped } = importTiled(tmx(grouped + layer('Police wallpaper', object(BOX))));
    expect(draft).toMatchObject({ walls: [RECT], surfaces: [] });
    expect(skipped).toEqual([expect.stringMatching(/^not named as.*"Police wallpaper"$/)]);
  });

  test('keeps surfaces in order', () => {
    const objects = [
      object(BOX),
      object(`${BOX} type="Ice"`),
      object(BOX, property('kind', 'grass')),
    ];
    const { surfaces } = importLayer('Gravel traps', ...objects).draft;
    expect(surfaces.map(({ kind }) => kind)).toEqual(['gravel', 'ice', 'grass']);
  });

  test('imports what is hidden, and says so', () => {
    const hidden = `<objectgroup name="walls" visible="0">${object(BOX)}</objectgroup>`;
    const { draft, notes } = importTiled(tmx(hidden));
    expect(draft.walls).toEqual([RECT]);
    expect(notes).toEqual([expect.stringContaining('hidden')]);
  });
});

describe('shapes', () => {
  test.each([
    [90, { x: 90, y: 200, w: 10, h: 40 }],
    [-180, { x: 60, y: 190, w: 40, h: 10 }],
    [-90, { x: 100, y: 160, w: 10, h: 40 }],
    [270, { x: 100, y: 160, w: 10, h: 40 }],
    [720, RECT],
  ])('turns a rect by %d° about its origin', (rotation, rect) => {
    expect(importLayer('walls', object(`${BOX} rotation="${rotation}"`)).draft.walls).toEqual([
      rect,
    ]);
  });

  test.each([
    ...['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'].map((shape) => [
      shape,
      object(BOX, `<${shape}/>`),
    ]),
    ['tile', object(`${BOX} gid="3"`)],
    ['template', object(`${BOX} template="wall.tx"`)],
    ['no width', object('x="5" height="9"')],
    ['too far', object('x="5e6" width="9" height="9"')],
  ])('skips and lists a wall: %s', (cause, wall) => {
    const { draft, skipped } = importLayer('walls', wall);
    expect(draft.walls).toEqual([]);
    expect(skipped).toEqual([expect.stringContaining(cause)]);
  });

  test('lists tile and image layers, and leaves a tileset’s shapes out', () => {
    const tileset = `<tileset><tile id="0">${layer('walls', object(BOX))}</tile></tileset>`;
    const { draft, skipped } = importTiled(tmx(`${tileset}<layer name="Road"/><imagelayer/>`));
    expect(draft.walls).toEqual([]);
    expect(skipped.join('\n')).toMatch(/^tile layer.*"Road"\nimage layer.*$/);
  });

  test('groups thousands of skipped objects', () => {
    const { skipped } = importLayer('trees', object(BOX).repeat(5000));
    expect(skipped).toEqual([expect.stringMatching(/^.{9,300} and 4990 more$/)]);
  });
});

describe('gates', () => {
  const gate = (x, name, inside) => object(`x="${x}" width="5" height="5" name="${name}"`, inside);

  test('go by property, then by name, with the finish last', () => {
    const gates = [
      gate(6, 'Finish'),
      gate(5, 'hairpin'),
      gate(3, 'c10'),
      gate(4, 'c10'),
      gate(2, 'c2'),
      gate(1, 'c99', property('checkpointNumber', 0)),
    ];
    const { draft, notes } = importLayer('gates', ...gates);
    expect(draft.checkpoints.map(({ x }) => x)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(notes.join('\n')).toMatch(/share a number.*"c10".*\n.*without a number.*"hairpin"/);
  });

  test('go by their layers’ names when each has its own', () => {
    const { draft } = importTiled(tmx(layer('Gate 2', gate(2, '')) + layer('Gate 1', gate(1, ''))));
    expect(draft.checkpoints.map(({ x }) => x)).toEqual([1, 2]);
  });

  test('get an area when drawn as a point or a line', () => {
    const point = object('name="1" x="100" y="100"', '<point/>');
    const { draft, notes } = importLayer('gates', point, object('name="2" x="300" height="80"'));
    expect(draft.checkpoints).toEqual([
      { x: 70, y: 70, w: 60, h: 60 },
      { x: 290, y: 0, w: 20, h: 80 },
    ]);
    expect(notes).toHaveLength(2);
  });

  test('are named as missing, and so is the start', () => {
    const { missing } = importLayer('walls', object(BOX));
    expect(missing.map((line) => line.split(':')[0])).toEqual(['checkpoints', 'start']);
  });
});

describe('the start', () => {
  test.each([
    [object(BOX), { x: 120, y: 205 }],
    [object(`${BOX} gid="1"`), { x: 120, y: 195 }],
    [object(`${BOX} rotation="90"`), { x: 95, y: 220, heading: 90 }],
    [object('x="5" y="6" rotation="30"', '<point/>'), { x: 5, y: 6, heading: 30 }],
    [object('x="5" y="6" rotation="30"', property('Heading', 0)), { x: 5, y: 6, heading: 0 }],
    [object('x="5" y="6"', property('direction', 'up')), { x: 5, y: 6 }],
  ])('is read from %s', (start, expected) => {
    expect(importLayer('Player', start).draft.start).toEqual(expected);
  });

  test('is the lowest numbered of several', () => {
    const starts = [object('name="p2" x="2"'), object('name="p1" x="1"')];
    const { draft, skipped } = importLayer('SpawnPoints', ...starts);
    expect(draft.start.x).toBe(1);
    expect(skipped).toEqual([expect.stringContaining('"p2"')]);
  });
});

describe('the ground', () => {
  const walls = layer('walls', object(BOX));

  test('is scaled as asked', () => {
    const { draft, notes } = importTiled(tmx(walls), { scale: 0.1 });
    expect(draft).toMatchObject({ size: { w: 70, h: 60 }, walls: [{ x: 10, y: 20, w: 4, h: 1 }] });
    expect(notes).toEqual(['scaled by 0.1: 700×600 pixels became 70×60 units']);
  });

  test.each([undefined, 2])('is scaled to fit when too large at scale %s', (scale) => {
    const { draft, notes } = importTiled(tmx(walls, 'width="640" height="100"'), { scale });
    expect(draft).toMatchObject({ size: { w: 4096, h: 640 }, walls: [{ x: 32, w: 12.8 }] });
    expect(notes).toEqual([expect.stringContaining('scaled by 0.32 to fit')]);
  });

  test('is over 4,096 a side only at a scale that was asked for', () => {
    const map = tmx(walls, 'width="300" height="100"');
    const widths = [undefined, 1].map((scale) => importTiled(map, { scale }).draft.size.w);
    expect(widths).toEqual([4096, 6000]);
  });

  test('fits the objects of an infinite map', () => {
    const far = layer('walls', object('x="-900" y="-50" width="100" height="20"'));
    const { draft, notes } = importTiled(tmx(far, 'infinite="1" width="30" height="20"'));
    expect(draft).toMatchObject({ size: { w: 180, h: 100 }, walls: [{ x: 40, y: 40 }] });
    expect(notes).toEqual([expect.stringContaining('moved by (940, 90)')]);
  });

  test('grows for a gate outside the map, but not for a wall', () => {
    const outside = object('x="-60" y="100" width="20" height="20"');
    expect(importLayer('walls', outside).draft.size).toEqual({ w: 700, h: 600 });
    expect(importLayer('gates', outside).draft.size).toEqual({ w: 800, h: 600 });
  });
});

test('reads the map’s properties, and passes over one that it cannot use', () => {
  const properties = { Name: 'Docks', laps: 'many', setting: 'desert' };
  const { draft, notes } = importTiled(JSON.stringify({ layers: [], properties }), { name: 'map' });
  expect(draft).toMatchObject({ name: 'Docks', laps: 3, setting: 'desert' });
  expect(notes).toEqual([expect.stringContaining('laps property is ignored')]);
});

test.each([
  ['the file is empty', ' '],
  ['not valid JSON', '{"layers": ['],
  ['not valid XML at line 2', '<map>\n<group></map>'],
  ['not a Tiled map', '<svg/>'],
  ['not a Tiled map', JSON.stringify(rally)],
  ['a Tiled tileset, not a map', '<tileset/>'],
  ['must be orthogonal, not "isometric"', tmx('', 'orientation="isometric"')],
  ['object[7].x: must be a number, not "1,5"', tmx(layer('walls', object('id="7" x="1,5"')))],
  ['layer[Walls].objects: must be a list', '{"layers": [{"name": "Walls", "objects": 1}]}'],
  ['walls: the map has 2001', tmx(layer('walls', object(BOX).repeat(2001)))],
  ['checkpoints: the map has 257', tmx(layer('gates', object(BOX).repeat(257)))],
  ['surfaces: the map has 501', tmx(layer('ice', object(BOX).repeat(501)))],
  ['nested', tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000))],
  ['nested', `${'{"layers":['.repeat(500)}${']}'.repeat(500)}`],
  ["entity isn't defined", '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>'],
  [
    'more than 100000 layers and objects',
    JSON.stringify({ layers: [{ objects: Array(1e5).fill({}) }] }),
  ],
  [
    'more than 50000 points',
    tmx(layer('walls', object('', `<polyline points="${'1,2 '.repeat(30_000)}"/>`).repeat(2))),
  ],
  ['larger than the limit', tmx(' '.repeat(LIMITS.bytes))],
])('refuses: %s', (cause, text) => {
  expect(() => importTiled(text)).toThrow(InputError);
  expect(() => importTiled(text)).toThrow(cause);
});

describe('an exported map', () => {
  const real = (min, max) =>
    fc.oneof(fc.double({ min, max, noNaN: true }), fc.integer({ min: 1, max }));
  const place = { x: real(-1e6, 1e6), y: real(-50, 700) };
  const rect = { ...place, w: real(5e-324, 1e6), h: real(5e-324, 300) };
  const angle = fc.oneof(real(-360, 360), fc.constantFrom(0, 90, -180, 360));
  const turned = {
    x: real(-50, 700),
    y: real(-50, 700),
    w: real(0.1, 900),
    h: real(0.1, 90),
    angle,
  };
  const anyRect = (more = {}) =>
    fc.oneof(...[rect, turned].map((one) => fc.record({ ...one, ...more })));
  const point = fc.record({
    x: real(-8192, 16384),
    y: real(-50, 700),
    width: fc.oneof(fc.constant(80), fc.double({ ...ROAD_WIDTHS, noNaN: true })),
    surface: fc.constantFrom(...ROAD_SURFACES),
    left: fc.constantFrom(...ROAD_SIDES),
    right: fc.constantFrom(...ROAD_SIDES),
    runOff: fc.double({ ...RUN_OFFS, noNaN: true }),
  });
  const side = real(1, LIMITS.groundSide);
  const drafts = fc
    .record({
      name: fc.string({ unit: 'binary' }),
      setting: fc.constantFrom(...LANDSCAPES),
      laps: fc.integer({ min: 1, max: LIMITS.laps }),
      size: fc.record({ w: side, h: side }),
      start: fc.option(
        fc.record({ ...place, heading: fc.option(real(-720, 720), { nil: undefined }) }),
        { nil: undefined },
      ),
      format: fc.constant(2),
      roads: fc.array(fc.record({ closed: fc.boolean(), points: fc.array(point) }), {
        maxLength: 2,
      }),
      checkpoints: fc.array(anyRect(), { maxLength: 14, size: 'max' }),
      walls: fc.array(anyRect()),
      surfaces: fc.array(anyRect({ kind: fc.constantFrom(...Object.keys(SURFACES)) })),
    })
    .map(parseDraft);

  test('imports as exactly the same draft', () => {
    fc.assert(
      fc.property(drafts, (draft) => {
        const imported = importTiled(JSON.stringify(exportTiled(draft)), { name: 'file' });
        expect(imported).toMatchObject({ skipped: [], notes: [] });
        expect(imported.draft).toEqual(draft);
      }),
    );
  });

  test('of a laid track holds its road, and none of the rects that the road gives', () => {
    const map = JSON.stringify(exportTiled(parseTrack(AWKWARD_ROADS.stage)));
    expect(importTiled(map).draft).toEqual(parseDraft(AWKWARD_ROADS.stage));
  });

  test('follows a turned wall that is moved in Tiled, and a road that gains a point', () => {
    const walls = [{ ...RECT, angle: 30 }];
    const map = exportTiled(parseDraft({ ...AWKWARD_ROADS.stage, walls }));
    map.layers[1].objects[0].x += 5;
    map.layers[4].objects[0].polyline.push({ x: 200, y: 400 });
    const { draft, notes } = importTiled(JSON.stringify(map));
    expect(draft.walls).toEqual([{ ...RECT, x: 105, angle: 30 }]);
    expect(draft.roads[0].points).toHaveLength(6);
    expect(notes[0]).toContain('spread over a different number of points');
  });

  test('has the whole tiles and distinct ids that Tiled needs', () => {
    const map = exportTiled(parseDraft({ ...rally, size: { w: 705.5, h: 600 } }));
    const ids = map.layers.flatMap(({ objects }) => objects.map(({ id }) => id));
    expect(map).toMatchObject({ type: 'map', width: 36, height: 30, nextobjectid: ids.length + 1 });
    expect(ids).toEqual(ids.map((_, index) => index + 1));
  });

  test('takes its new size once it is resized in Tiled', () => {
    const map = { ...exportTiled(parseDraft(rally)), width: 100 };
    expect(importTiled(JSON.stringify(map)).draft.size.w).toBe(2000);
  });
});
