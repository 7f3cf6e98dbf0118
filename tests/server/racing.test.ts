import { describe, expect, test } from 'vitest';
import { AWAY, OUT } from '../../src/race/absence.ts';
import { command } from '../../src/sim/command.ts';
import { begin, codeOf, column, drive, gather, Rig, setRules } from './rig.ts';

const STEP = 100;
const FORWARD = command(0, 1, 0);

/** What the server last gave a player's car, as a witness was told. */
const lastCommand = (witness, { car }) => witness.race.value.tapes[car].commands.at(-1);

function hold(rig, client, given) {
  const race = client.race.value.plan.number;
  rig.frames.add(() => client.send({ type: 'commands', race, changes: [[0, given]] }));
}

/** Half a second into a race, with every throttle open. */
function underWay(names) {
  const [rig, ...clients] = gather(names);
  begin(rig, ...clients);
  for (const client of clients) hold(rig, client, FORWARD);
  rig.run(5000, STEP);
  return [rig, ...clients];
}

test('a race survives its host, a reload and a latecomer, and gives points that set the next grid', () => {
  const [rig, ann, bob, cy] = gather(['Ann', 'Bob', 'Cy']);
  setRules(ann, { laps: 1, hasContact: false });
  begin(rig, ann, bob, cy);
  drive(rig, ann);
  drive(rig, bob);
  const sessions = [drive(rig, cy, 'easy')];
  rig.run(7000, STEP);
  ann.leave();
  const reloaded = rig.join('Bob', { secret: bob.secret });
  const di = rig.join('Di');
  expect(di.wire.heard.filter((each) => each instanceof Uint8Array)).toHaveLength(1);
  expect(di.race.value.tapes).toMatchObject(
    cy.race.value.tapes.map(({ commands, ends }) => ({ commands, ends })),
  );
  sessions.push(drive(rig, reloaded), drive(rig, di));
  rig.until(() => sessions.every(({ isOver }) => isOver), STEP);

  const { hash, placings } = cy.race.value.end.value;
  for (const session of sessions) expect([session.hash.value, session.repairs]).toEqual([hash, 0]);
  expect(placings.map(({ name }) => name)).toEqual(['Bob', 'Cy', 'Ann']);
  expect(reloaded.isHost.value).toBe(true);
  expect(column(di, 'points')).toEqual([10, 8, 0]);

  cy.redial();
  expect(cy.me.value.points).toBe(8);
  expect(cy.wire.last('result').hash).toBe(hash);
  const { entrants } = begin(rig, reloaded, cy, di).plan;
  expect(entrants.map(({ name }) => name)).toEqual(['Di', 'Cy', 'Bob']);
});

describe('a car', () => {
  test('is away while its connection is, and then goes on', () => {
    const [rig, ann, bob] = underWay(['Ann', 'Bob']);
    const feed = bob.race.value;
    bob.wire.cut();
    rig.run(STEP, STEP);
    expect(lastCommand(ann, feed)).toBe(AWAY);
    bob.redial();
    rig.run(STEP, STEP);
    expect(lastCommand(ann, feed)).toBe(FORWARD);
    expect(bob.race.value).toBe(feed);
    expect(feed.tapes).toEqual(ann.race.value.tapes);
  });

  test('is out once its player is removed', () => {
    const [rig, ann, bob] = underWay(['Ann', 'Bob']);
    ann.send({ type: 'remove', member: bob.me.value.id });
    rig.run(STEP, STEP);
    expect(lastCommand(ann, bob.race.value)).toBe(OUT);
    expect(lastCommand(ann, ann.race.value)).toBe(FORWARD);
  });

  test('takes no command from a watcher, nor one for another race', () => {
    const [rig, ann] = underWay(['Ann']);
    const watcher = rig.join('Bob');
    rig.frames.add(() => {
      watcher.send({ type: 'commands', race: 1, changes: [[0, OUT]] });
      ann.send({ type: 'commands', race: 2, changes: [[0, OUT]] });
    });
    rig.run(500, STEP);
    expect(ann.race.value.tapes[0].commands).toEqual([FORWARD]);
    expect(watcher.isConnected.value && ann.isConnected.value).toBe(true);
  });
});

test.each([
  [{ type: 'result', tick: 1, hash: '', placings: [] }, 'type: must be one of'],
  [{ type: 'commands', race: 1, car: 0, changes: [] }, 'car: unknown field'],
  [{ type: 'commands', race: 1, changes: [[0, 2 ** 24 - 1]] }, 'is not a command'],
])('a client cannot claim %j', (request, cause) => {
  const [rig, ann, bob] = underWay(['Ann', 'Bob']);
  bob.send(request);
  expect(bob.refusal.value.text).toContain(cause);
  rig.run(STEP, STEP);
  expect(lastCommand(ann, ann.race.value)).toBe(FORWARD);
});

test('a race that the host stops has a result, and no points', () => {
  const [rig, ann, bob] = underWay(['Ann', 'Bob']);
  ann.send({ type: 'stop' });
  rig.run(300, STEP);
  expect(bob.race.value.end.value.placings).toHaveLength(2);
  expect(bob.room.value.phase).toBe('lobby');
  expect(column(bob, 'points')).toEqual([0, 0]);
});

test('a snapshot goes to the one who asks, about once a second, even after the result', () => {
  const [rig, ann, bob] = underWay(['Ann', 'Bob']);
  for (let asked = 0; asked < 20; asked++) bob.send({ type: 'repair', race: 1 });
  expect(bob.wire.all('snapshot').map(({ tick }) => tick)).toEqual([60, 60, 60]);
  ann.send({ type: 'stop' });
  rig.run(1100, STEP);
  bob.send({ type: 'repair', race: 1 });
  expect(bob.wire.last('snapshot').tick).toBe(bob.wire.last('result').tick);
  expect(ann.wire.all('snapshot')).toEqual([]);
});

test('races whose rivals are being hurried share a few turns in each step', () => {
  const rig = new Rig();
  const hosts = Array.from({ length: 8 }, (_, room) => rig.join('Ann', { code: codeOf(room) }));
  for (const host of hosts) {
    setRules(host, { rivals: 1 });
    begin(rig, host);
    hold(rig, host, OUT);
  }
  rig.run(9500, STEP);
  const before = hosts.map(({ race }) => race.value.ticks);
  rig.run(4, 1);
  expect(hosts.map(({ race }, room) => race.value.ticks - before[room])).toEqual(
    Array(8).fill(120),
  );
});
