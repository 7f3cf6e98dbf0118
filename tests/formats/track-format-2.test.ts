import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_TRACKS, findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { noteOnFormat } from '../../src/formats/format-notes.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import {
  draftOf,
  parseDraft,
  parseTrack,
  trackContentHash,
  trackToJson,
} from '../../src/formats/track-file.ts';
import { isStage } from '../../src/sim/track.ts';
import { circle, roadFile } from '../support/roads.ts';
import { ROAD_TRACKS } from '../support/tracks.ts';

const circuit = findBuiltIn('circuit').track;
const plain = trackToJson(circuit);
const withAngle = (angle) => ({
  ...plain,
  walls: plain.walls.with(4, { ...plain.walls[4], angle }),
});

test('in format 1, angle and roads are the file’s own fields, and get a note', () => {
  const file = { ...withAngle(30), roads: 'A1 and B2' };
  expect(parseTrack(file)).toEqual(circuit);
  expect(noteOnFormat(file)).toBe('"roads" and "angle" count only in a track with "format": 2');
  expect([noteOnFormat(plain), noteOnFormat({ ...file, format: 2 })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(() => parseTrack({ ...roadFile(circle(200)), format: undefined })).toThrow(
    'needs "format": 2',
  );
});

test('a track that needs nothing of format 2 is written as format 1, under the same record key', () => {
  const track = parseTrack({ ...withAngle(0), format: 2, roads: [] });
  expect(trackToJson(track)).toEqual(plain);
  expect(trackContentHash(track)).toBe(trackContentHash(circuit));
  const turned = parseTrack({ ...withAngle(10), format: 2 });
  expect(trackToJson(turned).format).toBe(2);
  expect(trackContentHash(turned)).not.toBe(trackContentHash(circuit));
  expect(trackToJson({ ...circuit, size: { w: 8192, h: 600 } }).format).toBe(2);
});

test('a road’s file holds its points and what was added, and reads back the same', () => {
  const stretch = fc.record(
    {
      width: fc.integer({ min: 60, max: 120 }),
      surface: fc.constantFrom('tarmac', 'gravel', 'ice'),
      left: fc.constantFrom('wall', 'grass', 'gravel'),
      runOff: fc.integer({ min: 10, max: 60 }),
    },
    { requiredKeys: [] },
  );
  const walls = [{ x: 480, y: 480, w: 40, h: 10, angle: 45 }];
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 6, maxLength: 6 }), fc.boolean(), (own, closed) => {
      const places = circle(300, 6).map((place, i) => [...place, own[i]]);
      const file = roadFile(places, { closed, walls });
      const track = parseTrack(file);
      const json = trackToJson(track);
      expect([json.walls, json.checkpoints, json.start]).toEqual([walls, undefined, undefined]);
      expect(draftOf(track)).toEqual(parseDraft(file));
      const again = parseTrack(parseLink(toFragment({ kind: 'track', data: json })).data);
      expect(trackContentHash(again)).toBe(trackContentHash(track));
      expect([again.walls, isStage(again)]).toEqual([track.walls, !closed]);
    }),
    { numRuns: 10 },
  );
});

test('gates and a start that are given replace the road’s own', () => {
  const checkpoints = [200, 760].map((x) => ({ x, y: 490, w: 40, h: 20 }));
  const start = { x: 500, y: 800, heading: 180 };
  expect(parseTrack(roadFile(circle(300), { checkpoints, start }))).toMatchObject({
    checkpoints,
    start,
  });
});

test.each([
  [
    roadFile([
      [100, 100],
      [300, 100],
    ]),
    'roads[0].points: a road needs at least 2 apart, and a closed one 3',
  ],
  [
    roadFile(circle(200), { all: { width: 5 } }),
    'roads[0].points[0].width: must be from 30 to 400, not 5',
  ],
  [roadFile(circle(200), { all: { surfce: 'ice' } }), 'did you mean surface?'],
  [roadFile(circle(200, 501)), 'the limit is 500'],
  [roadFile(circle(200, 8, 50)), 'roads[0].points[0]: (50, -150) is outside'],
  [{ format: 3 }, 'version 3 is newer'],
])('a bad road is refused by name: %#', (file, message) => {
  expect(() => parseTrack(file)).toThrow(message);
});

test('the list has twelve roads, and the tracks that left it still open by name', () => {
  expect(ROAD_TRACKS).toHaveLength(12);
  expect(BUILT_IN_TRACKS.slice(0, 3).map(({ id }) => id)).toEqual(['circuit', 'sprint', 'rally']);
  for (const id of ['crossover', 'marathon']) {
    expect(BUILT_IN_TRACKS.some((each) => each.id === id)).toBe(false);
    expect(parseDrive({ track: `${id}@1`, inputs: [] }).scenario.track).toBe(findBuiltIn(id).track);
  }
});
