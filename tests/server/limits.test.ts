import { describe, expect, test } from 'vitest';
import { ROOM_LIMITS } from '../../src/formats/room-limits.ts';
import { AddressTable } from '../../src/server/address-table.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { begin, codeOf, column, gather, helloOf, Rig } from './rig.ts';

const [HOME, ELSEWHERE] = ['192.0.2.1', '192.0.2.2'];
const PING = { type: 'ping', sent: 0 };
/** Each of its characters is escaped in a message. */
const largestTrack = { type: 'track', track: { file: '"'.repeat(ROOM_LIMITS.trackBytes) } };

const times = (length, each) => Array.from({ length }, (_, index) => each(index));
const refusalOf = (wire) => wire.last('refused')?.text;

describe('a connection', () => {
  test.each([
    ['{', 'it is not JSON'],
    ['null', 'must be an object with a type'],
    [new Uint8Array(3), 'it is not text'],
    [{ type: 'ready' }, 'isReady: is missing'],
    [helloOf(1), 'hello must come first, and only once'],
    [{ ...PING, sent: 'x'.repeat(SERVER_LIMITS.messageBytes) }, 'it is over 16 kB'],
  ])('is told the cause of bad message %#, and closed', (message, cause) => {
    const wire = new Rig().dial().send(helloOf(1)).send(message);
    expect(wire.last('refused').reason).toBe('bad message');
    expect(refusalOf(wire)).toContain(cause);
    expect(wire.isOpen).toBe(false);
  });

  test('must begin with hello, and soon', () => {
    const rig = new Rig();
    expect(refusalOf(rig.dial().send(PING))).toContain('hello must come first');
    const silent = rig.dial();
    rig.run(SERVER_LIMITS.helloTime, 1000);
    expect(silent.isOpen).toBe(true);
    rig.run(100);
    expect(silent.isOpen).toBe(false);
  });

  test('may carry the largest track only from the host', () => {
    const rig = new Rig();
    const [host, guest] = times(2, (number) => rig.dial().send(helloOf(number)));
    host.send(largestTrack);
    rig.run(300);
    expect(guest.last('track')).toEqual(largestTrack);
    expect(refusalOf(guest.send(largestTrack))).toContain('over 16 kB');
    const file = 'x'.repeat(ROOM_LIMITS.trackBytes + 1);
    expect(refusalOf(host.send({ type: 'track', track: { file } }))).toContain('over 200 kB');
  });

  test('may send as a gamepad does, even with ten seconds of it at once', () => {
    const rig = new Rig();
    const wire = rig.dial().send(helloOf(1));
    for (let stall = 0; stall < 5; stall++) {
      rig.run(10_000, 1000);
      times(900, (tick) => wire.send({ type: 'commands', race: 1, changes: [[tick, 0]] }));
    }
    expect(wire.isOpen).toBe(true);
  });

  test.each([
    ['messages', SERVER_LIMITS.messages.burst, PING],
    ['bytes', 6, largestTrack],
  ])('that sends too many %s is refused', (_, count, request) => {
    const wire = new Rig().dial().send(helloOf(1));
    times(count - 1, () => wire.send(request));
    expect(wire.isOpen).toBe(true);
    expect(refusalOf(wire.send(request))).toContain('too much was sent too quickly');
  });

  test('that answers no ping is dropped, and may come back', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    bob.wire.isDeaf = true;
    rig.run(SERVER_LIMITS.pongTime + 2000, 100);
    expect(column(ann, 'isConnected')).toEqual([true, false]);
    bob.redial();
    expect(bob.me.value.id).toBe(2);
  });

  test('that does not read is dropped, with no more kept for it than the limit', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    bob.wire.isDeaf = true;
    bob.wire.unread.push('x'.repeat(SERVER_LIMITS.unsentBytes + 1));
    bob.ping();
    expect(bob.wire.unread).toHaveLength(1);
    rig.run(300);
    expect(column(ann, 'isConnected')).toEqual([true, false]);
  });
});

describe('a client address', () => {
  test('has room for a class, and no more connections than its limit', () => {
    const rig = new Rig();
    const wires = times(SERVER_LIMITS.addressConnections, () => rig.dial(codeOf(0), HOME));
    expect(wires.filter(({ isOpen }) => isOpen).length).toBeGreaterThanOrEqual(60);
    expect(refusalOf(rig.dial(codeOf(0), HOME))).toContain('already has 64 connections');
    expect(rig.dial(codeOf(0), ELSEWHERE).isOpen).toBe(true);
    wires[0].cut();
    expect(rig.dial(codeOf(0), HOME).isOpen).toBe(true);
  });

  test('may hold only so many rooms open', () => {
    const rig = new Rig();
    const open = (room, address = HOME) => rig.dial(codeOf(room), address).send(helloOf(room));
    times(SERVER_LIMITS.addressRooms, (room) => open(room).cut());
    expect(refusalOf(open(50))).toContain('already has 30 rooms');
    expect(open(50, ELSEWHERE).isOpen).toBe(true);
    rig.run(SERVER_LIMITS.emptyTime, 1000);
    expect(open(51).isOpen).toBe(true);
  });

  test('that guesses codes learns nothing more, though its players keep their seats', () => {
    const [rig, ann] = gather(['Ann'], new Rig(), { address: HOME });
    const guess = (room, address = HOME, isCreating = false) =>
      rig.dial(codeOf(room), address).send(helloOf(9, { isCreating }));
    for (let room = 1; room <= SERVER_LIMITS.wrongCodes.burst; room++)
      expect(guess(room).last('refused').reason).toBe('no room');
    for (const wire of [guess(0), guess(99), guess(0, HOME, true), guess(99, HOME, true)])
      expect(refusalOf(wire)).toContain('too many wrong codes');
    ann.redial();
    expect(ann.isConnected.value).toBe(true);
    expect(guess(0, ELSEWHERE).isOpen).toBe(true);
    rig.run(6000, 1000);
    expect(guess(0).isOpen).toBe(true);
  });

  test('may reconnect only so often, unless it is this machine', () => {
    const rig = new Rig();
    const [far, near] = [rig.join('Ann', { address: HOME }), rig.join('Bob')];
    times(SERVER_LIMITS.arrivals.burst, () => [far.redial(), near.redial()]);
    expect(refusalOf(far.wire)).toContain('connected too often');
    expect(near.isConnected.value).toBe(true);
  });

  test('is forgotten when there are too many', () => {
    const table = new AddressTable();
    times(SERVER_LIMITS.addresses + 5, (number) => table.of(`${number}`).arrivals.take(0));
    expect(table.size).toBe(SERVER_LIMITS.addresses);
  });
});

describe('the server', () => {
  test('opens no more rooms than its limit, though those can still be joined', () => {
    const rig = new Rig();
    const open = (room, number) => rig.dial(codeOf(room)).send(helloOf(number));
    times(SERVER_LIMITS.rooms, (room) => open(room, 1));
    expect(refusalOf(open(999, 1))).toContain('no space for another room');
    expect(open(0, 2).isOpen).toBe(true);
  });

  test('takes no more connections than its limit', () => {
    const rig = new Rig();
    times(SERVER_LIMITS.connections, () => rig.dial());
    expect(refusalOf(rig.dial())).toContain('The server is full');
  });

  test.each([
    ['a step', (ann) => ann.send({ type: 'ready', isReady: true })],
    ['a request', (ann) => ann.send({ type: 'leave' })],
    ['a report', (_, report) => report({ type: 'ticks' })],
  ])('closes only the room in which %s throws', (when, provoke) => {
    const faults = [];
    let report;
    const openIsolatedReferee = (given) => {
      report = given;
      if (when === 'a step') throw new Error('fault');
      const send = ({ type }) => {
        if (type === 'putOut') throw new Error('fault');
      };
      return { send, close() {} };
    };
    const rig = new Rig({ openIsolatedReferee, onFault: (error) => faults.push(error) });
    const [ann, bob] = [rig.join('Ann'), rig.join('Bob', { code: codeOf(1) })];
    const feed = begin(rig, bob);
    ann.send({ type: 'track', track: { file: '{}' } });
    ann.send({ type: 'ready', isReady: when !== 'a step' });
    rig.run(100);
    provoke(ann, report);
    rig.run(5400, 100);
    expect(ann.refusal.value.text).toContain('a fault in the server');
    expect([faults.length, rig.rooms.counts.rooms, feed.ticks]).toEqual([1, 1, 120]);
  });
});
