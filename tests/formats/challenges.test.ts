import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayChallenge, isDayChallenge, readChallenge } from '../../src/authoring/challenges.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { challengeId, challengeToJson } from '../../src/formats/challenge-file.ts';
import { contentsOfFile } from '../../src/formats/contents.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { parseLink } from '../../src/formats/link.ts';
import { packKeys, unpackKeys } from '../../src/formats/packed-keys.ts';
import { pack } from '../../src/formats/packing.ts';
import { nameKey, tidy } from '../../src/formats/player-name.ts';
import { packDrive, parseEntry, unpackDrive } from '../../src/formats/reply-file.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { ACTION, packControls } from '../../src/sim/command.ts';
import { Tape } from '../../src/sim/tape.ts';
import { bundle } from '../support/bundle.ts';
import { addressOf, challengeOf, entryOf, replyOf } from '../support/challenges.ts';
import type * as support from '../support/players.ts';

const { CAR_IDS, goesOf, taskOf }: typeof support = await bundle(
  join(import.meta.dirname, '../support/players.ts'),
);

const OWN_TRACK = { ...trackToJson(findBuiltIn('paddock').track), name: 'Mine' };

test.each([
  {},
  { tuning: {} },
  { tuning: { engine: 300 }, result: 'flying', made: '2027-01-01', lastDay: '2028-02-29' },
  { track: OWN_TRACK, car: 'gt', result: 'total', laps: 3 },
  { track: undefined, daily: '2027-03-04', car: 'drift', result: 'drift' },
])('a challenge comes back whole from its link: %#', (fields) => {
  const challenge = challengeOf(fields);
  const back = readChallenge(parseLink(addressOf('challenge', challenge)).data);
  expect(challengeToJson(back)).toEqual(challengeToJson(challenge));
  expect(challengeId(back)).toBe(challengeId(challenge));
});

test('any change to the title or the rules makes another challenge', () => {
  const changes = [
    {},
    { title: 'Saturday' },
    { track: 'sprint' },
    { car: 'gt' },
    { car: 'gt', tuning: {} },
    { car: 'gt', tuning: { wing: 0 } },
    { result: 'flying' },
    { result: 'total', laps: 2 },
    { result: 'total', laps: 3 },
    { made: '2027-01-01' },
    { lastDay: '2027-01-01' },
  ];
  expect(new Set(changes.map((each) => challengeId(challengeOf(each)))).size).toBe(changes.length);
});

test('a day’s own challenge is known again from its link, which names only the date', () => {
  const { data } = parseLink(addressOf('challenge', dayChallenge('2027-03-04')));
  expect(data).not.toHaveProperty('track');
  expect(isDayChallenge(readChallenge(data))).toBe(true);
  expect(isDayChallenge(readChallenge({ ...data, title: 'Ours' }))).toBe(false);
});

test.each([
  [{ format: 2, prize: 1 }, 'update Slipline'],
  [{ title: ' \u200b ' }, 'title: must not be blank'],
  [{ daily: '2027-01-01' }, 'either a track or a day'],
  [{ lastDay: '2027-02-29' }, 'lastDay: must be a date'],
  [{ result: 'drift' }, 'Classic has no drift score'],
  [{ result: 'flying', track: 'ibex-pass' }, 'a stage has no laps'],
  [{ result: 'total' }, 'laps: a total needs them'],
  [{ result: 'total', laps: 11 }, 'laps: must be from 2 to 10'],
  [{ car: 'tank' }, 'car: must be one of'],
])('a challenge with %j is refused', (fields, reason) => {
  expect(() => challengeOf(fields)).toThrow(reason);
});

test('any commands come back from a reply, in whichever packing is shorter', () => {
  const level = (min) =>
    fc.oneof(fc.constantFrom(min, 0, 1), fc.double({ min, max: 1, noNaN: true }));
  const input = fc.record({
    ticks: fc.integer({ min: 1, max: 400 }),
    steer: level(-1),
    throttle: level(0),
    brake: level(0),
    action: fc.boolean(),
    recover: fc.boolean(),
  });
  const challenge = challengeOf();
  fc.assert(
    fc.property(fc.array(input, { size: 'medium' }), (inputs) => {
      const [tape] = parseDrive({ inputs }).tapes;
      expect(unpackKeys(packKeys(tape)).runs()).toEqual(tape.runs());
      const { entry } = parseLink(replyOf(challenge, 'Anna', 0, { inputs })).data;
      expect(unpackDrive(challenge, parseEntry(entry).drive).tapes[0].runs()).toEqual(tape.runs());
    }),
    { numRuns: 40 },
  );
});

test('damaged keys are refused, and none can ask for more than full throttle or two hours', () => {
  const unpacked = (bytes) => unpackKeys(pack(Uint8Array.from(bytes)));
  for (const bytes of [[], [1, 1, 5], [1, 0, 127, 5], [1, 0, 0, 0], [1, 0, 0, 255, 255, 127]])
    expect(() => unpacked(bytes), String(bytes)).toThrow('damaged');
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      try {
        unpacked(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

/** The models leave the handbrake alone, so it is pulled here about every second and a half. */
function withHandbrake(tape) {
  const pulled = new Tape();
  for (let tick = 0, pulls = 0, from = 90; tick < tape.ticks; tick++) {
    if (tick > from + 15 + ((pulls * 7) % 23)) from += 130 + ((++pulls * 37) % 101);
    pulled.append(tape.at(tick) | (tick >= from ? ACTION : 0));
  }
  return pulled;
}

test.each(CAR_IDS)('a reply with 40 s at the keys of the %s fits in 1,000 characters', (car) => {
  const tuning =
    car === 'classic'
      ? { engine: 235, gripRate: 6.35, drag: 0.37 }
      : { tyres: 2, wing: 0.43, gearing: 1.07, balance: -0.14, brakeBias: 0.58, pedalAid: 0 };
  for (const [track, skill] of [
    ['firefly', 'novice'],
    ['harbourside', 'practised'],
  ]) {
    const challenge = challengeOf({
      title: 'The Wednesday Night Club’s big week no 7',
      track,
      car,
      tuning: car === 'classic' ? tuning : undefined,
      made: '2031-10-28',
      lastDay: '2031-11-04',
    });
    const [go] = goesOf({ ...taskOf(track, car), laps: 3 }, skill, 1);
    const drive = parseDrive({ format: 2, car, track, tuning, laps: 1, inputs: [] });
    drive.tapes = [withHandbrake(go.tape.upTo(4800))];
    drive.claim = { laps: [39.987] };
    expect(drive.tapes[0].ticks).toBe(4800);
    expect(drive.tapes[0].commands).toContain(packControls({ brake: 1 }));
    const entry = {
      name: 'Maximiliana Wójcicka',
      day: '2031-11-02',
      drive: packDrive(challenge, drive),
    };
    expect(addressOf('reply', challenge, entry).length).toBeLessThan(1000);
  }
});

test('names that look alike are one name, and others are not', () => {
  const alike = [
    'anna k',
    ' ANNA  K',
    'AnnaK',
    'An\u200bna\u00a0K',
    'Anna\u3164K\u2800',
    '\u202eAnna K',
    'Аnnа К',
    'Ａnna K',
  ];
  expect(new Set(alike.map((name) => nameKey(tidy(name))))).toEqual(new Set(['annak']));
  expect(nameKey('Zoe\u0308 STRAẞE')).toBe(nameKey('zoë strasse'));
  expect(nameKey('НИНА')).toBe(nameKey('Нина'));
  const others = ['Anna', 'Anna 2', 'Änna', 'Нина', '安娜', '👩‍🚀', '👩'];
  expect(new Set(others.map(nameKey)).size).toBe(others.length);
  expect(others.map(tidy)).toEqual(others);
  expect(tidy('A\u202e\n\u001bb')).toBe('A b');
});

test('a name that is accepted is accepted again as it was stored', () => {
  const entry = entryOf(challengeOf(), 'Anna');
  expect(() => parseEntry({ ...entry, name: '\u0958'.repeat(20) })).toThrow('at most 20');
  const unit = fc.constantFrom(...'a é\u0301\u0323\u200d\u200b\u0958\u3164\n', '\ud83d', '\ude00');
  fc.assert(
    fc.property(fc.string({ unit }), (name) => tidy(tidy(name)) === tidy(name)),
    { numRuns: 500 },
  );
});

test('a saved chat is known as one in any form, but not a track that quotes a reply', async () => {
  const link = replyOf(challengeOf(), 'Anna');
  const kindOf = async (bytes) =>
    (await contentsOfFile(new Blob([bytes]), { name: '', kinds: ['challenge', 'track'] })).kind;
  const chats = [
    `[01/01/27, 10:00] Anna: ${link}`,
    `1, 2\n3, 4\n5, 6\n7, 8\n${link}`,
    JSON.stringify({ messages: [{ text: link }] }),
    `<html><a href="${link}">mine</a>`,
    Buffer.from(`\ufeffZoë: ${link}`, 'utf16le'),
    Buffer.from(`Zoë: ${link}`, 'latin1'),
  ];
  for (const chat of chats) expect(await kindOf(chat)).toBe('challenge');
  expect(await kindOf(JSON.stringify({ ...OWN_TRACK, note: link }))).toBe('track');
});
