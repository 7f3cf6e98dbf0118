import { describe, expect, test } from 'vitest';
import { vehicleNamed } from '../../src/formats/room-parts.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { begin, choicesOf, column, gather, Rig, ready, setRules } from './rig.ts';

const starters = (client) => client.race.value.plan.entrants.map(({ name }) => name).sort();

describe('a race starts', () => {
  test('when the last is ready, with time for a countdown', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    ready(ann);
    rig.run(1000);
    expect(bob.race.value).toBeUndefined();
    expect(begin(rig, bob).startsAt - rig.time).toBe(4500);
    expect(ann.room.value.phase).toBe('racing');
    expect(column(ann, 'isReady')).toEqual([false, false]);
  });

  test('at the host’s word with those who are ready, while the rest watch', () => {
    const [rig, ann, bob, cy] = gather(['Ann', 'Bob', 'Cy']);
    ann.send({ type: 'start' });
    expect(ann.notice.value.text).toBe('Nobody is ready yet.');
    ready(ann, cy);
    ann.send({ type: 'start' });
    rig.run(100);
    expect(starters(bob)).toEqual(['Ann', 'Cy']);
    expect(bob.race.value.car).toBeUndefined();
  });

  test('with a player who was reloading, but not with one who has gone', () => {
    const [rig, ann, bob, cy] = gather(['Ann', 'Bob', 'Cy']);
    ready(bob, cy);
    bob.wire.cut();
    cy.wire.cut();
    ready(ann);
    rig.run(2000);
    bob.redial();
    rig.run(SERVER_LIMITS.graceTime - 1900);
    expect(starters(ann)).toEqual(['Ann', 'Bob']);
    expect(column(ann, 'isReady')).toEqual([false, false, false]);
  });

  test('no sooner than five seconds after the last ended', () => {
    const [rig, ann] = gather(['Ann']);
    const first = begin(rig, ann);
    ready(ann);
    ann.send({ type: 'stop' });
    expect(first.end.value.text).toBe('The race was abandoned: the host called it off.');
    rig.run(4900);
    expect(ann.room.value.phase).toBe('lobby');
    rig.run(200);
    expect(ann.race.value.plan.number).toBe(2);
  });
});

test.each([
  ['a track', (host) => host.send({ type: 'track', track: { builtIn: 'sprint@1' } }), false],
  ['the same track', (host) => host.send({ type: 'track', track: { builtIn: 'paddock@1' } }), true],
  ['laps', (host) => setRules(host, { laps: 5 }), false],
  ['the lock', (host) => setRules(host, { isLocked: true }), true],
])('choosing %s leaves the others ready or not', (_, change, staysReady) => {
  const [rig, ann, bob] = gather(['Ann', 'Bob', 'Cy']);
  ready(ann, bob);
  change(ann);
  rig.run(300);
  expect(column(bob, 'isReady')).toEqual([true, staysReady, false]);
});

test('everybody hears of the last track chosen, whenever they came', () => {
  const [rig, ann, bob] = gather(['Ann', 'Bob']);
  ann.send({ type: 'track', track: { builtIn: 'sprint@1' } });
  const cy = rig.join('Cy');
  ann.send({ type: 'track', track: { builtIn: 'rally@1' } });
  rig.run(300);
  for (const each of [ann, bob, cy, rig.join('Di')]) expect(each.track.value.name).toBe('Rally');
});

test.each([
  ['open', { car: 'rally', wing: 0.2 }],
  ['car', { car: 'gt', wing: 0.3 }],
  ['fixed', { car: 'gt', wing: 0.9 }],
])('the setup rule %s gives a guest %o', (setup, { car, wing }) => {
  const { setups } = choicesOf('');
  const winged = (gt, rally) => ({
    ...setups,
    gt: { ...setups.gt, wing: gt },
    rally: { ...setups.rally, wing: rally },
  });
  const rig = new Rig();
  const ann = rig.join('Ann', { choices: { car: 'gt', setups: winged(0.9, 0.8) } });
  const bob = rig.join('Bob', { choices: { car: 'rally', setups: winged(0.3, 0.2) } });
  setRules(ann, { setup });
  const feed = begin(rig, bob, ann);
  expect(bob.me.value.car).toBe(car);
  expect(feed.plan.entrants[feed.car]).toMatchObject({ car, tuning: { wing } });
});

test('a setup that is not legal is refused', () => {
  const [, ann] = gather(['Ann']);
  const { setups } = choicesOf('');
  const wing = vehicleNamed('gt').parameters.wing.max + 1;
  ann.choose(choicesOf('Ann', { setups: { ...setups, gt: { ...setups.gt, wing } } }));
  expect(ann.refusal.value.text).toContain('choices.setups.gt.wing: must be from');
});

test('equals take turns at the front of the grid', () => {
  const [rig, ann, bob] = gather(['Ann', 'Bob']);
  const poles = Array.from({ length: 8 }, () => {
    const { plan } = begin(rig, ann, bob);
    ann.send({ type: 'stop' });
    return plan.entrants[0].name;
  });
  expect(new Set(poles).size).toBe(2);
});

describe('the post of host', () => {
  test('passes at once on leaving, to the connected member who came first', () => {
    const [rig, ann, bob, cy, di] = gather(['Ann', 'Bob', 'Cy', 'Di']);
    bob.wire.cut();
    ann.leave();
    setRules(cy, { laps: 7 });
    rig.run(300);
    expect(cy.isHost.value).toBe(true);
    expect(di.room.value.rules.laps).toBe(7);
  });

  test('outlasts a reload, but not a longer absence', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    ann.wire.cut();
    rig.run(SERVER_LIMITS.graceTime - 500);
    ann.redial();
    expect(ann.isHost.value).toBe(true);
    ann.wire.cut();
    rig.run(SERVER_LIMITS.graceTime + 500);
    ann.redial();
    expect([ann.isHost.value, bob.isHost.value]).toEqual([false, true]);
  });

  test('goes to whoever comes to a room that all have left', () => {
    const [rig, ann] = gather(['Ann']);
    ann.leave();
    expect(rig.join('Bob').isHost.value).toBe(true);
  });

  test.each([
    { type: 'start' },
    { type: 'stop' },
    { type: 'remove', member: 1 },
    { type: 'track', track: { builtIn: 'sprint@1' } },
  ])('is needed for %o, but asking costs a guest nothing', (request) => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    ready(bob);
    bob.send(request);
    setRules(bob, { laps: 9 });
    rig.run(300);
    expect(bob.wire.all('notice')).toHaveLength(2);
    expect(bob.isConnected.value && ann.isConnected.value).toBe(true);
    expect(ann.room.value).toMatchObject({ phase: 'lobby', rules: { laps: 2 } });
    expect(ann.track.value.name).toBe('Paddock');
  });
});

describe('news of the room', () => {
  /** Milliseconds for which Bob's end answers nothing. */
  function stall(rig, bob, milliseconds) {
    bob.wire.isDeaf = true;
    rig.run(milliseconds, 100);
    bob.wire.isDeaf = false;
    rig.settle();
  }

  test('shows pings as the server has timed them', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    rig.frames.add(() => {
      bob.wire.isDeaf = bob.wire.unread.length === 0;
    });
    rig.run(5000, 100);
    expect(column(ann, 'ping')).toEqual([0, 100]);
  });

  test('comes a few times a second, however much a member fidgets', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    let paint = 0;
    rig.frames.add(() => bob.choose(choicesOf('Bob', { paint: ++paint })));
    ann.wire.heard = [];
    rig.run(1000);
    rig.frames.clear();
    expect(ann.wire.all('room').length).toBeLessThanOrEqual(5);
    rig.run(300);
    expect(column(ann, 'paint')[1]).toBe(paint);
  });

  test('is not sent for pings alone during a race', () => {
    const [rig, ann, bob] = gather(['Ann', 'Bob']);
    begin(rig, ann, bob);
    ann.wire.heard = [];
    for (const milliseconds of [1500, 2500, 3500]) stall(rig, bob, milliseconds);
    expect(ann.wire.all('room')).toEqual([]);
  });
});
