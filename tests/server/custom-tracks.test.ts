import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { OUT } from '../../src/race/absence.ts';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { openLocalReferee } from '../../src/server/local-referee.ts';
import { begin, codeOf, column, gather, Rig, ready } from './rig.ts';

const FILE = JSON.stringify({ ...trackToJson(findBuiltIn('sprint').track), name: 'Mine' });

/** Its processes do nothing until each is told to `work`. */
function slowRig() {
  const processes = [];
  const openIsolatedReferee = (report) => {
    const { send } = openLocalReferee(report);
    const orders = [];
    const process = { report, isClosed: false, work: () => orders.splice(0).forEach(send) };
    processes.push(process);
    return { send: (order) => orders.push(order), close: () => (process.isClosed = true) };
  };
  return Object.assign(new Rig({ openIsolatedReferee }), { processes });
}

function load(rig, names, file = FILE, given = {}) {
  const [, ...clients] = gather(names, rig, given);
  clients[0].send({ type: 'track', track: { file } });
  ready(...clients);
  rig.run(300);
  return clients;
}

test('a file is prepared elsewhere, and its countdown is fixed only then', () => {
  const rig = slowRig();
  const [ann, bob] = load(rig, ['Ann', 'Bob']);
  expect(ann.room.value.phase).toBe('loading');
  bob.leave();
  rig.run(10_000, 1000);
  rig.frames.add(rig.processes[0].work);
  rig.run(100, 100);
  const feed = ann.race.value;
  expect([feed.track.name, feed.startsAt - rig.time]).toEqual(['Mine', 4500]);
  rig.run(5000, 100);
  expect(feed.tapes[1 - feed.car].commands).toEqual([OUT]);
  ann.send({ type: 'stop' });
  rig.run(300, 100);
  expect([feed.end.value.type, rig.processes[0].isClosed]).toEqual(['result', true]);
});

test.each([
  ['{', 'it is not JSON'],
  [JSON.stringify({ ...JSON.parse(FILE), walls: 3 }), 'walls: must be a list'],
])('bad file %# starts no race, and the room goes on', (file, cause) => {
  const rig = new Rig();
  const [ann] = load(rig, ['Ann'], file);
  expect(ann.wire.last('notice').text).toContain(
    `The race did not start: the track’s file cannot be read (${cause}`,
  );
  expect([ann.room.value.phase, ...column(ann, 'isReady')]).toEqual(['lobby', false]);
  ann.send({ type: 'track', track: { builtIn: 'sprint@1' } });
  expect(begin(rig, ann).plan.number).toBe(1);
});

test('a track that takes too long to prepare is given up, and its late plan ignored', () => {
  const rig = slowRig();
  const [ann] = load(rig, ['Ann']);
  rig.run(SERVER_LIMITS.prepareTime, 1000);
  expect(ann.notice.value.text).toContain('too long to prepare');
  rig.processes[0].work();
  rig.run(300);
  expect([ann.room.value.phase, ann.race.value]).toEqual(['lobby', undefined]);
  expect(rig.processes[0].isClosed).toBe(true);
});

test('a race that falls behind its clock is abandoned, as a latecomer also hears', () => {
  const rig = slowRig();
  const [ann] = load(rig, ['Ann']);
  rig.processes[0].work();
  rig.run(4500 + SERVER_LIMITS.lagTime - 100, 100);
  expect(ann.race.value.end.value).toBeUndefined();
  rig.run(200, 100);
  for (const { race } of [ann, rig.join('Bob')])
    expect(race.value.end.value.text).toContain('could not keep up');
  expect([ann.room.value.phase, rig.processes[0].isClosed]).toEqual(['lobby', true]);
});

test.each([
  ['the server', undefined, SERVER_LIMITS.processes],
  ['one address', '192.0.2.1', SERVER_LIMITS.addressProcesses],
])('%s has only so many processes at once', (_, address, limit) => {
  const rig = slowRig();
  const open = (room) => load(rig, ['Ann'], FILE, { code: codeOf(room), address })[0];
  const hosts = Array.from({ length: limit + 1 }, (_, room) => open(room));
  expect(rig.processes).toHaveLength(limit);
  expect(hosts[limit].notice.value.text).toContain('busy with other custom tracks');
  hosts[0].send({ type: 'stop' });
  expect(open(50).room.value.phase).toBe('loading');
});
