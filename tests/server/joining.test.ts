import { describe, expect, test } from 'vitest';
import { RELEASE } from '../../src/formats/room-requests.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { begin, choicesOf, codeOf, column, gather, helloOf, Rig, setRules } from './rig.ts';

const EIGHT = [...'ABCDEFGH'];

describe('a greeting', () => {
  test('opens a room on Paddock, whose maker is host', () => {
    const ann = new Rig({ address: 'http://192.168.1.9:7547/' }).join('Ann');
    const types = ann.wire.heard.map(({ type }) => type);
    expect(types).toEqual(['welcome', 'room', 'track', 'pong']);
    expect(ann.welcome.value.address).toBe('http://192.168.1.9:7547/');
    expect(ann.isHost.value).toBe(true);
    expect(ann.track.value.name).toBe('Paddock');
  });

  test('finds no room that nobody has opened', () => {
    const rig = new Rig();
    expect(rig.join('Ann', { isCreating: false }).refusal.value.reason).toBe('no room');
    expect(rig.rooms.counts).toMatchObject({ rooms: 0, connections: 0 });
  });

  test.each([
    ['0.0.9', 'Reload the page'],
    ['10.0.0', 'runs the server to update it'],
  ])('from release %s is told of both releases, whatever its shape', (release, remedy) => {
    const wire = new Rig().dial().send({ type: 'hello', release, novelty: [1] });
    const { reason, text } = wire.last('refused');
    expect(reason).toBe('release');
    for (const part of [release, RELEASE, remedy]) expect(text).toContain(part);
    expect(wire.isOpen).toBe(false);
  });

  test('is refused by a locked room, unless it has a seat there', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    setRules(ann, { isLocked: true });
    expect(rig.join('Cy').refusal.value.reason).toBe('locked');
    bob.redial();
    expect(bob.isConnected.value).toBe(true);
  });
});

describe('a seat', () => {
  test('goes to its secret, even from a live connection', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    const again = rig.join('Bob', { secret: bob.secret });
    rig.run(300);
    expect(bob.refusal.value.reason).toBe('replaced');
    expect(again.me.value.id).toBe(bob.me.value.id);
    expect(column(ann, 'isConnected')).toEqual([true, true]);
  });

  test('goes to a former secret only while it is empty, and then to the new secret alone', () => {
    const [rig, , bob] = gather(['Ann', 'Bob']);
    const { id } = bob.me.value;
    expect(rig.join('Bob', { formerSecret: bob.secret }).me.value.name).toBe('Bob 2');
    bob.wire.cut();
    const heir = rig.join('Bob', { formerSecret: bob.secret });
    expect(heir.me.value).toMatchObject({ id, name: 'Bob' });
    expect(rig.join('Eve', { secret: bob.secret }).me.value.id).not.toBe(id);
    heir.redial();
    expect(heir.me.value.id).toBe(id);
  });

  test('that the host has removed is not had again by any secret of its line', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    ann.send({ type: 'remove', member: bob.me.value.id });
    const reloaded = rig.join('Bob', { secret: bob.secret });
    const second = rig.join('Bob', { formerSecret: bob.secret });
    const third = rig.join('Bob', { formerSecret: second.secret });
    for (const each of [bob, reloaded, second, third])
      expect(each.refusal.value.reason).toBe('removed');
    rig.run(300);
    expect(column(ann, 'name')).toEqual(['Ann']);
  });

  test('is kept for some minutes after its connection drops', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    bob.wire.cut();
    rig.run(SERVER_LIMITS.seatTime - 2000, 1000);
    expect(column(ann, 'isConnected')).toEqual([true, false]);
    rig.run(3000, 1000);
    expect(column(ann, 'name')).toEqual(['Ann']);
  });

  test('of the player longest away makes way for a ninth', () => {
    const [rig, , b, c] = gather(EIGHT);
    expect(rig.join('I').refusal.value.reason).toBe('full');
    c.wire.cut();
    rig.run(100);
    b.wire.cut();
    expect(column(rig.join('I'), 'name').join('')).toBe('ABDEFGHI');
  });

  test('does not make way while its car is in the race', () => {
    const [rig, ...clients] = gather(EIGHT);
    begin(rig, ...clients);
    clients[3].wire.cut();
    expect(rig.join('I').refusal.value.reason).toBe('full');
  });
});

describe('names', () => {
  test('that look alike are told apart, within the length limit', () => {
    const long = 'x'.repeat(20);
    const faces = `a${'😀'.repeat(9)}b`;
    const [, ann] = gather(['Ann', 'ANN', 'Аnn', long, long, faces, faces, '<b>Ann</b>']);
    expect(column(ann, 'name')).toEqual([
      'Ann',
      'ANN 2',
      'Аnn 3',
      long,
      `${'x'.repeat(18)} 2`,
      faces,
      `a${'😀'.repeat(8)} 2`,
      '<b>Ann</b>',
    ]);
  });

  test('cannot be taken from another by renaming', () => {
    const [rig, ann] = gather(['Ann', 'Bob']);
    ann.choose(choicesOf('bob'));
    rig.run(300);
    expect(column(ann, 'name')).toEqual(['bob 2', 'Bob']);
  });

  test('of rivals give way to those of players', () => {
    const [rig, plum] = gather(['Plum']);
    setRules(plum, { rivals: 7 });
    const names = begin(rig, plum).plan.entrants.map(({ name }) => name);
    expect(names[0]).toBe('Plum');
    expect(new Set(names).size).toBe(8);
  });
});

test('nobody is sent a secret or a code', () => {
  const [rig, ann, bob] = gather(['Ann', 'Bob']);
  const other = rig.dial(codeOf(1)).send(helloOf(9));
  begin(rig, ann, bob);
  expect(JSON.stringify([ann.wire.heard, bob.wire.heard, other.heard])).not.toContain('XXXX');
});

test('an empty room closes, and leaves nothing behind', () => {
  const [rig, ann] = gather(['Ann'], new Rig(), { address: '192.0.2.1' });
  begin(rig, ann);
  ann.wire.cut();
  rig.run(SERVER_LIMITS.emptyTime - 2000, 1000);
  expect(rig.rooms.counts.rooms).toBe(1);
  rig.run(3000, 1000);
  expect(rig.rooms.counts).toEqual({ rooms: 0, connections: 0, addresses: 0 });
  ann.redial();
  expect(ann.refusal.value.reason).toBe('no room');
});
