import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { CODE_LENGTH, readRoomCode, spell } from '../../src/formats/room-code.ts';
import { requestSchema } from '../../src/formats/room-requests.ts';
import { TickReader, TickWriter } from '../../src/formats/room-ticks.ts';
import { fromRoomTrack, toRoomTrack } from '../../src/formats/room-track.ts';
import { parse } from '../../src/formats/schema.ts';
import { parseTrack, trackContentHash, trackToJson } from '../../src/formats/track-file.ts';
import { ServerClock } from '../../src/net/server-clock.ts';
import { AWAY, OUT } from '../../src/race/absence.ts';
import { CommandQueue } from '../../src/race/online/command-queue.ts';
import { EventLedger } from '../../src/race/online/event-ledger.ts';
import { command, IDLE, RECOVER } from '../../src/sim/command.ts';
import { Events } from '../../src/sim/events.ts';

const [GO, LEFT] = [command(0, 1, 0), command(-1, 1, 0)];

test('ticks read back as written, however their messages are cut or joined', () => {
  const commands = fc.array(fc.oneof(fc.constant(GO), fc.nat(2 ** 24 - 1)), {
    minLength: 8,
    maxLength: 8,
  });
  fc.assert(
    fc.property(fc.array(fc.array(commands)), (batches) => {
      const writer = new TickWriter();
      const messages = batches.map((ticks) => {
        for (const tick of ticks) writer.add(tick);
        return writer.take();
      });
      for (const parts of [messages, [Buffer.concat(messages)]]) {
        const [reader, read] = [new TickReader(), []];
        for (const part of parts) reader.read(part, (tick, each) => (read[tick] = [...each]));
        expect(read).toEqual(batches.flat());
      }
    }),
    { numRuns: 30 },
  );
});

test('a code is read as people type it', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: CODE_LENGTH, maxLength: CODE_LENGTH }), (bytes) => {
      const code = spell(bytes);
      const typed = code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l');
      expect(readRoomCode(` ${typed.slice(0, 5)}-${typed.slice(5)} `)).toBe(code);
    }),
  );
  expect(['', 'ABCDE', 'ABCDE/FGHJ'].map(readRoomCode)).toEqual([undefined, undefined, undefined]);
});

test('a track goes to a room by name only if it is the built-in', () => {
  const { track, revision } = BUILT_IN_TRACKS[3];
  expect(toRoomTrack(track)).toEqual({ builtIn: revision });
  const own = parseTrack({ ...trackToJson(track), name: 'Mine' });
  expect(trackContentHash(fromRoomTrack(toRoomTrack(own)))).toBe(trackContentHash(own));
});

test.each([
  [{ type: 'commands', race: 1, changes: [[0, 127 << 8]] }, 'changes[0][1]: is not a command'],
  [{ type: 'commands', race: 1, changes: [[0, 101]] }, 'is not a command'],
  [{ type: 'commands', race: 1, changes: [[-1, 0]] }, 'changes[0][0]: must be from 0'],
  [{ type: 'ready', isReady: true, time: 1 }, 'time: unknown field'],
  [{ type: 'track', track: { builtIn: 'nowhere' } }, 'is not a built-in track'],
  [{ type: 'constructor' }, 'type: must be one of hello'],
  [null, 'must be an object with a type'],
])('%j is refused', (request, cause) => {
  expect(() => parse(requestSchema, request)).toThrow(cause);
});

const taken = (queue, from, to) =>
  Array.from({ length: to - from }, (_, at) => queue.take(from + at));

test('a command is held until the next, and a late one acts at once', () => {
  const queue = new CommandQueue();
  queue.hear([[1, GO]], 0);
  expect(taken(queue, 0, 4)).toEqual([IDLE, GO, GO, GO]);
  queue.hear([[2, LEFT]], 4);
  expect(taken(queue, 4, 6)).toEqual([LEFT, LEFT]);
  const pressOfRecover = [
    [3, GO | RECOVER],
    [4, GO],
    [5, LEFT],
  ];
  queue.hear(pressOfRecover, 6);
  expect(taken(queue, 6, 9)).toEqual([LEFT | RECOVER, LEFT, LEFT]);
});

test('three seconds of silence are absence, and being out is for good', () => {
  const queue = new CommandQueue();
  expect(queue.take(0)).toBe(AWAY);
  queue.hear([[1, GO]], 1);
  expect(taken(queue, 1, 363).slice(-3)).toEqual([GO, AWAY, AWAY]);
  queue.hear([[363, OUT]], 363);
  queue.hear([[364, GO]], 363);
  expect(taken(queue, 363, 366)).toEqual([OUT, OUT, OUT]);
});

test('no flood of changes is kept', () => {
  const queue = new CommandQueue();
  for (let tick = 0; tick < 5000; tick++) queue.hear([[tick % 1000, tick % 2]], 0);
  expect(queue.changes.length).toBeLessThanOrEqual(361);
});

test('the clock allows for a slow ping, but not for a stall', () => {
  const clock = new ServerClock();
  const trips = [...Array(20).fill(70), 90, 2000, 1750, 1500, 1250, 1000, 750, 500, 250];
  for (const [at, trip] of trips.entries()) clock.note(at, 5000 + at + trip, at + 2 * trip);
  expect([clock.offset, clock.roundTrip]).toEqual([5090, 140]);
});

test('a bump is shown once, whether a rollback moves it, repeats it or finds it in the past', () => {
  const [bump, shown] = [new Events(), new Events()];
  bump.add('bump', 2, { x: 1, y: 1 }, 50);
  const ledger = new EventLedger();
  const tick = (...columns) => {
    for (const column of columns) column ? ledger.note(bump, column) : ledger.rewind();
    ledger.settle(shown);
    return shown.count;
  };
  const REWIND = undefined;
  expect(tick('guessed')).toBe(1);
  expect(tick(REWIND, 'guessed')).toBe(0);
  expect([tick(REWIND), tick(), tick('guessed')]).toEqual([0, 0, 0]);
  expect(tick(REWIND, 'confirmed')).toBe(0);
  expect(tick(REWIND, 'confirmed')).toBe(1);
  // One that never came true does not silence a later one.
  expect(tick('guessed')).toBe(1);
  for (let wait = 0; wait < 60; wait++) tick(REWIND);
  expect(tick('guessed')).toBe(1);
});
