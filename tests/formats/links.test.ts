import fc from 'fast-check';
import { expect, test } from 'vitest';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { packTape, unpackTape } from '../../src/formats/packed-tape.ts';
import { pack } from '../../src/formats/packing.ts';
import { redrive } from '../../src/race/redrive.ts';
import { packControls } from '../../src/sim/command.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { Tape } from '../../src/sim/tape.ts';
import laps from '../cases/laps.json';
import rally from '../cases/rally.json';
import { review } from '../support/review.ts';

const SITE = 'https://example.org/games/slipline/';
const linkOf = (file) => SITE + toFragment({ kind: 'drive', data: driveToJson(parseDrive(file)) });
const open = (link) => review(parseDrive(parseLink(link).data));
const lapLink = linkOf({ ...laps[0].drive, claim: { laps: [5.749] } });

const level = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
const input = fc.record({
  ticks: fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 9000 })),
  steer: fc.tuple(level, fc.constantFrom(-1, 1)).map(([size, side]) => size * side),
  throttle: level,
  brake: level,
  action: fc.boolean(),
  recover: fc.boolean(),
});

test('any commands survive packing', () => {
  fc.assert(
    fc.property(fc.array(input, { maxLength: 60 }), (inputs) => {
      const tape = new Tape();
      for (const each of inputs) tape.append(packControls(each), each.ticks);
      expect(unpackTape(packTape(tape)).runs()).toEqual(tape.runs());
    }),
  );
});

test('any packed bytes are commands in range, or are refused', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      try {
        const drive = parseDrive({ inputs: pack(bytes) });
        expect(parseDrive(driveToJson(drive, 'readable')).tapes[0].runs()).toEqual(
          drive.tapes[0].runs(),
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 500 },
  );
});

test('a race with tuning changes on a track of its own is the same drive as a file and as a link', () => {
  const file = {
    track: {
      name: 'Ünï',
      checkpoints: [
        { x: 500, y: 0, w: 9, h: 600 },
        { x: 50, y: 0, w: 9, h: 600 },
      ],
      walls: [],
    },
    name: 'One',
    inputs: [{ ticks: 400, throttle: 1, steer: 0.07 }],
    cars: [{ name: 'Two', start: { x: 200, y: 305 }, inputs: [{ ticks: 300, brake: 0.4 }] }],
    changes: [
      { tick: 100, tuning: { engine: 500 } },
      { tick: 200, tuning: { drag: 1 } },
    ],
  };
  const { hash } = redrive(parseDrive(file));
  expect(redrive(parseDrive({ ...file, changes: [] })).hash).not.toBe(hash);
  expect(redrive(parseDrive(driveToJson(parseDrive(file), 'readable'))).hash).toBe(hash);
  expect(open(linkOf(file))).toMatchObject({ result: { hash }, drive: { names: ['One', 'Two'] } });
});

test('three keyboard laps fit in 1,000 characters, even with ten key changes a second', () => {
  const generator = createGenerator(1);
  const tapping = Array.from({ length: 510 }, (_, run) => ({
    ticks: 3 + Math.floor(19 * random(generator)),
    steer: run % 2 ? 0 : Math.sign(random(generator) - 0.5),
    throttle: run % 40 < 35 ? 1 : 0,
    brake: run % 40 === 37 ? 1 : 0,
  }));
  const thrice = (inputs) => [
    ...inputs,
    ...inputs.toReversed(),
    ...inputs.map((each) => ({ ...each, steer: -(each.steer ?? 0) })),
  ];
  const claim = { laps: [17.123, 16.456, 16.789] };
  for (const inputs of [tapping, thrice(rally[0].drive.inputs), thrice(laps[0].drive.inputs)]) {
    expect(
      linkOf({ track: 'rally', tuning: { gripRate: 7.3 }, inputs, claim }).length,
    ).toBeLessThanOrEqual(1000);
  }
});

test('a link survives line breaks and a full stop, and any cut or changed character is refused', () => {
  expect(open(`${lapLink.replace(/.{60}/g, '$&\r\n')}.`).result.laps[0]).toBeCloseTo(5.749, 3);
  for (let at = lapLink.indexOf('=') + 1; at < lapLink.length; at++) {
    expect(() => open(lapLink.slice(0, at))).toThrow(/cut off/);
    const changed =
      lapLink.slice(0, at) + (lapLink[at] === 'a' ? 'b' : 'a') + lapLink.slice(at + 1);
    expect(() => open(changed)).toThrow(/cut off or altered/);
  }
});

test('a false claim, and a link that unpacks past the limit, are refused by cause', () => {
  expect(() => open(linkOf({ ...laps[0].drive, claim: { laps: [5.7] } }))).toThrow(
    'claims 5.700 s, but the drive takes 5.749 s',
  );
  const padded = toFragment({ kind: 'drive', data: { inputs: [], padding: ' '.repeat(6e6) } });
  expect(() => open(padded)).toThrow('limit of 5 MB');
  expect(() => parseDrive({ inputs: pack(new Uint8Array(4e6).fill(63)) })).toThrow(
    'limit of 2 hours',
  );
});
