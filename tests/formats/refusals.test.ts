import { describe, expect, test } from 'vitest';
import { mapDrives, parseDrive } from '../../src/formats/drive-file.ts';
import { checkSize } from '../../src/formats/file-size.ts';
import { parseJson } from '../../src/formats/json.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { parseTuning } from '../../src/formats/tuning-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { checkClaim, redrive } from '../../src/race/redrive.ts';
import lapCases from '../cases/laps.json';
import { testTrack } from '../support/drives.ts';

const rect = { x: 300, y: 100, w: 20, h: 20 };
const apart = { ...rect, x: 400 };

describe('a track', () => {
  test.each([
    [{ checkpoints: undefined }, /^checkpoints: must be a list/],
    [{ checkpoints: [rect] }, /^checkpoints: .*at least 2/],
    [{ checkpoints: [rect, rect] }, /^checkpoints\[1\]: overlaps .*checkpoints\[0\]/],
    [{ checkpoints: [rect, apart, rect] }, /^checkpoints\[0\]: overlaps .*checkpoints\[2\]/],
    [{ walls: [rect, { x: 90, y: 290, w: 20, h: 20 }] }, /^start: .*inside a wall, walls\[1\]/],
    [{ start: { x: 701, y: 5 } }, /^start: .*outside the 700×600 ground/],
    [{ size: { w: 10, h: 10 }, start: { x: 5, y: 5 } }, /^start: .*no room/],
    [{ start: undefined, walls: [{ x: 60, y: 10, w: 20, h: 20 }] }, /^start: not given.*a wall/],
    [{ size: { w: 0, h: 600 } }, /^size\.w: must be positive, not 0/],
    [{ size: { w: 700, h: 8193 } }, /^size\.h: must be at most 8192/],
    [{ walls: [{ ...rect, h: -5 }] }, /^walls\[0\]\.h: must be positive, not -5/],
    [{ walls: [{ ...rect, x: Infinity }] }, /^walls\[0\]\.x: must be a finite number/],
    [{ walls: [{ ...rect, y: Number.NaN }] }, /^walls\[0\]\.y: must be a number, not NaN/],
    [{ walls: [{ ...rect, w: '20' }] }, /^walls\[0\]\.w: must be a number, not "20"/],
    [{ walls: [{ x: 1, y: 1, w: 1 }] }, /^walls\[0\]\.h: is missing/],
    [{ surfaces: [{ ...rect, kind: 'mud' }] }, /^surfaces\[0\]\.kind: .*gravel, grass, ice/],
    [{ surface: [] }, /^surface: .*did you mean surfaces/],
    [{ laps: 1.5 }, /^laps: must be a whole number/],
    [{ format: 3, walls: 'new' }, /^format: version 3 is newer/],
  ])('with %j', (fields, message) => {
    expect(() => parseTrack(testTrack(fields))).toThrow(message);
  });

  test.each([
    ['walls', 2000],
    ['surfaces', 500],
    ['checkpoints', 256],
  ])('may have at most its limit of %s, and a longer list is not even read', (field, limit) => {
    const items = Array.from({ length: limit }, (_, i) => ({
      ...(i % 2 ? rect : apart),
      kind: 'ice',
    }));
    expect(parseTrack(testTrack({ [field]: items }))[field]).toHaveLength(limit);
    expect(() => parseTrack(testTrack({ [field]: new Array(limit + 1).fill(null) }))).toThrow(
      `${field}: has ${limit + 1} items, and the limit is ${limit}`,
    );
  });
});

test.each([
  [{ gripRate: 21 }, /^gripRate: must be from 0.5 to 20, not 21/],
  [{ griprate: 7 }, /^griprate: unknown field; did you mean gripRate/],
  [{ turbo: 1 }, /^turbo: unknown field; the known ones are engine/],
  [JSON.parse('{"__proto__": 1}'), /^__proto__: unknown field/],
  [{ drag: null }, /^drag: must be a number/],
  [[], /^must be an object/],
])('a tuning of %j', (tuning, message) => {
  expect(() => parseTuning(tuning, classic.parameters)).toThrow(message);
});

describe('a drive', () => {
  test.each([
    [{ format: 3 }, /^format: version 3 is newer/],
    [{ mode: 'kart' }, /^mode: must be one of grip/],
    [{ track: 'monza' }, /^track: "monza" is not a built-in track \(circuit, sprint, rally/],
    [{ track: { checkpoints: [rect, apart] } }, /^track\.walls: is missing/],
    [{ track: null }, /^track: must be a built-in's name or a whole track/],
    [{ tuning: { engine: -1 } }, /^tuning\.engine: must be from/],
    [{ tunning: {} }, /^tunning: .*did you mean tuning/],
    [{ start: { x: 300, y: 300 } }, /^start: .*inside a wall/],
    [{ start: { vx: 1e9 } }, /^start\.vx: must be from/],
    [{ inputs: [{ ticks: 1 }, { ticks: -1 }] }, /^inputs\[1\]\.ticks: /],
    [{ inputs: [{ ticks: 0.5 }] }, /^inputs\[0\]\.ticks: must be a whole number/],
    [{ inputs: [{ ticks: 1, steer: 2 }] }, /^inputs\[0\]\.steer: must be from -1 to 1/],
    [{ inputs: [{ ticks: 1, throtle: 1 }] }, /^inputs\[0\]\.throtle: .*did you mean throttle/],
    [{ inputs: [{ ticks: 864_000 }, { ticks: 1 }] }, /^inputs: .*limit of 2 hours/],
    [{ inputs: [{ ticks: 1e15 }] }, /^inputs: .*limit of 2 hours/],
  ])('with %j', (fields, message) => {
    expect(() => parseDrive({ inputs: [], ...fields })).toThrow(message);
  });

  test('in a list is named by its place', () => {
    expect(() => mapDrives([{ inputs: [] }, {}], expect.unreachable)).toThrow(
      '[1].inputs: is missing',
    );
    expect(() => mapDrives([], redrive)).toThrow('holds no drives');
  });

  test('has its claim checked to the millisecond', () => {
    const claiming = (laps) => () => {
      const drive = parseDrive({ ...lapCases[0].drive, claim: { laps } });
      checkClaim(drive, redrive(drive));
    };
    expect(claiming([5.749])).not.toThrow();
    expect(claiming([5.748])).toThrow('claim.laps[0]: claims 5.748 s, but the drive takes 5.749 s');
    expect(claiming([5.749, 5])).toThrow(/^claim\.laps: claims 2 laps/);
  });
});

test('a file that is empty, cut off or over 5 MB', () => {
  expect(() => parseJson(' \n')).toThrow('empty');
  expect(() => parseJson('{"inputs":\n[')).toThrow(/^not valid JSON \(.*\)$/);
  expect(() => checkSize(LIMITS.bytes)).not.toThrow();
  expect(() => checkSize(LIMITS.bytes + 1)).toThrow('limit of 5 MB');
});
