import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import rally from '../../assets/tracks/rally.json';
import { exportTiled } from '../../src/authoring/tiled/export.ts';
import { importTiled } from '../../src/authoring/tiled/import.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { parseJson } from '../../src/formats/json.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { pack } from '../../src/formats/packing.ts';
import { parseSetup, setupToJson } from '../../src/formats/setup-file.ts';
import { parseDraft, parseTrack, trackToJson } from '../../src/formats/track-file.ts';
import { MODES } from '../../src/games/modes.ts';
import { redrive } from '../../src/race/redrive.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { Tape } from '../../src/sim/tape.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { damagedData, damagedText, numbers } from '../support/damage.ts';
import { drive } from '../support/drives.ts';

const ONE_LINE = /^[^\p{Cc}\p{Zl}\p{Zp}]{5,300}$/u;
/** A damaged count of ticks can ask for two hours, so only the beginning is driven. */
const DRIVEN_TICKS = 400;

const TRACK = {
  ...rally,
  size: { w: 700, h: 600 },
  laps: 2,
  surfaces: [{ x: 500, y: 300, w: 200, h: 200, kind: 'ice' }],
};
const INPUTS = [
  { ticks: 60, throttle: 1, steer: 0.3 },
  { ticks: 1, recover: true },
  { ticks: 30, throttle: 0.5, steer: -1, action: true },
  { ticks: 30, brake: 1 },
];
const RACE = {
  format: 1,
  mode: 'grip',
  track: TRACK,
  tuning: { engine: 900, wallBounce: 1 },
  seed: 3,
  laps: 1,
  start: { x: 600, y: 450, heading: -90, vx: 30, vy: -300 },
  inputs: INPUTS,
  cars: [{ name: 'Ada', start: { x: 600, y: 410, heading: 90 }, inputs: INPUTS.slice(2) }],
  changes: [
    { tick: 10, tuning: { drag: 0 } },
    { tick: 50, tuning: { gripRate: 9 } },
  ],
  assisted: true,
  claim: { laps: [] },
};
const PACKED_RACE = asFile(driveToJson(parseDrive(RACE)));

function asFile(data) {
  return JSON.parse(JSON.stringify(data));
}

/** Every input must pass `use` or be refused in one line, and each of `outcomes` must occur. */
function survives(inputs, use, rounds = 2, outcomes = ['used', 'refused']) {
  const seen = new Set();
  const check = (input) => {
    try {
      use(input);
      seen.add('used');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(ONE_LINE);
      seen.add('refused');
    }
  };
  fc.assert(fc.property(inputs, check), { numRuns: rounds * fc.readConfigureGlobal().numRuns });
  expect([...seen]).toEqual(expect.arrayContaining(outcomes));
}

/** Once input is accepted, a refusal is as much a failure as a crash. */
function accepted(use) {
  try {
    use();
  } catch (error) {
    throw new Error(`accepted, and then: ${error.message}`, { cause: error });
  }
}

function useDrive(data) {
  const parsed = parseDrive(data);
  accepted(() => {
    const saved = asFile(driveToJson(parsed));
    const again = parseDrive(saved);
    expect(asFile(driveToJson(again))).toEqual(saved);
    const tape = new Tape();
    for (const { command, ticks } of parsed.tapes[0].runs()) {
      tape.append(command, Math.min(ticks, DRIVEN_TICKS - tape.ticks));
    }
    const result = redrive({ ...parsed, tapes: parsed.tapes.with(0, tape) });
    expect(JSON.stringify(result)).not.toContain('null');
  });
}

function useTrack(data) {
  const track = parseTrack(data);
  accepted(() => {
    expect(parseTrack(asFile(trackToJson(track)))).toEqual(track);
    expect(JSON.stringify(drive({ track, inputs: INPUTS }))).not.toContain('null');
  });
}

function useLink(text) {
  const { kind, data } = parseLink(text);
  if (kind === 'drive') return useDrive(data);
  if (kind === 'track') return useTrack(data);
  const setup = parseSetup(data);
  accepted(() => expect(parseSetup(asFile(setupToJson(setup)))).toEqual(setup));
}

function useMap(text) {
  const { draft, skipped, missing, notes } = importTiled(text);
  accepted(() => {
    for (const line of [...skipped, ...missing, ...notes]) expect(line).toMatch(/^.+$/);
    expect(parseDraft(asFile(trackToJson(draft)))).toEqual(draft);
    expect(importTiled(JSON.stringify(exportTiled(draft))).draft).toEqual(draft);
  });
  parseTrack(draft);
}

describe('a damaged track', () => {
  const { start: _, ...startless } = TRACK;
  test('as structure', () => survives(damagedData(TRACK), useTrack, 4));
  test('without a start', () => survives(damagedData(startless), useTrack));
  test('with a ground too thin to find a start on', () => {
    const size = { w: 5e-324, h: 600 };
    expect(() => parseTrack({ ...startless, size })).toThrow('size.w: must be at least 1');
  });
  test('as text', () =>
    survives(damagedText(JSON.stringify(TRACK)), (text) => useTrack(parseJson(text)), 4));
});

describe('a damaged drive', () => {
  test('as structure', () => survives(damagedData(RACE), useDrive, 6));
  test('as text', () =>
    survives(damagedText(JSON.stringify(PACKED_RACE)), (text) => useDrive(parseJson(text)), 4));

  test('in its packed inputs', () => {
    const repacked = fc.uint8Array({ maxLength: 12 }).map((bytes) => pack(bytes));
    const tapes = fc.oneof(damagedText(PACKED_RACE.inputs), repacked);
    survives(tapes, (inputs) => useDrive({ ...PACKED_RACE, inputs }));
  });

  describe.each(MODES)('in $id', (mode) => {
    const { track } = parseDrive({ mode: mode.id, inputs: [] }).scenario;
    const sample = {
      mode: mode.id,
      tuning: stockTuning(mode.vehicles[0].parameters),
      seed: 3,
      laps: 1,
      start: { ...track.start, vx: 30, vy: 0 },
      inputs: INPUTS,
      cars: [{ inputs: INPUTS }],
      changes: [{ tick: 20, tuning: stockTuning(mode.vehicles[0].parameters) }],
    };

    test('on its own ground', () => {
      survives(damagedData(sample), useDrive);
    });

    test('on any track', () =>
      survives(damagedData(TRACK), (track) => useDrive({ ...sample, track, start: undefined }), 1));

    test('with tuning at the ends of its ranges', () => {
      const ends = Object.entries(mode.vehicles[0].parameters).map(([key, { min, max }]) => [
        key,
        fc.constantFrom(min, max),
      ]);
      const tuning = fc.record(Object.fromEntries(ends), { requiredKeys: [] });
      const velocity = fc.constantFrom(0, 5e-324, -300, LIMITS.startSpeed);
      const files = fc.record({
        tuning,
        changes: fc.tuple(fc.record({ tick: fc.nat(100), tuning })),
        start: fc.record({ vx: velocity, vy: velocity }),
      });
      survives(files, (file) => useDrive({ ...sample, ...file }), 0.5, ['used']);
    });
  });
});

describe.each([
  ['drive', PACKED_RACE],
  ['track', TRACK],
  ['setup', { format: 1, name: 'Loose', mode: 'grip', tuning: { gripRate: 2, drag: 0 } }],
])('a damaged %s link', (kind, data) => {
  const fragment = toFragment({ kind, data });
  const body = fragment.slice(fragment.indexOf('.') + 1);

  test('after its checksum is made', () =>
    survives(damagedText(fragment), useLink, 2, ['refused']));

  test('in its packed text, before its checksum is made', () => {
    const links = damagedText(body).map((text) => `#${kind}=${hashOf(text).slice(0, 4)}.${text}`);
    survives(links, useLink, 2, ['refused']);
  });

  test('in its data', () => {
    const links = damagedData(data).map((damaged) => toFragment({ kind, data: damaged ?? null }));
    survives(links, useLink, 1);
  });
});

describe('a damaged Tiled map', () => {
  const read = (name) => readFileSync(new URL(`../samples/tiled/${name}`, import.meta.url), 'utf8');

  test.each(['yard.tmx', 'yard.tmj'])('as the text of %s', (name) =>
    survives(damagedText(read(name)), useMap),
  );

  test('in the attributes of its XML', () => {
    const parts = read('yard.tmx').split('"');
    const edit = fc.tuple(fc.nat((parts.length - 3) / 2), fc.oneof(numbers, fc.string()));
    const maps = fc
      .array(edit, { minLength: 1, maxLength: 4 })
      .map((edits) => edits.reduce((all, [at, value]) => all.with(2 * at + 1, value), parts));
    survives(maps, (map) => useMap(map.join('"')));
  });

  test.each([
    ['drawn in Tiled', { ...JSON.parse(read('yard.tmj')), infinite: false }],
    ['exported', exportTiled(parseDraft(TRACK))],
  ])('as the structure of one %s', (_, map) =>
    survives(damagedData(map), (data) => useMap(JSON.stringify(data) ?? '')),
  );
});

test('the longest drive, pumping a frictionless bounce, ends on the ground', () => {
  const tuning = { engine: 1500, drag: 0, wallBounce: 1, wallFriction: 0 };
  const inputs = [{ ticks: LIMITS.driveTicks, throttle: 1 }];
  const { x, ticks } = drive({ track: 'sprint', tuning, start: { vx: 5000 }, inputs });
  expect(ticks).toBe(864_000);
  expect(Math.abs(x - 350)).toBeLessThan(338.001);
});
