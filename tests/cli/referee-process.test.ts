// Real processes of the built package, under rooms that run in virtual time.

import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { REFEREE_MARK, refereeProcesses } from '../../src/server/referee-process.ts';
import { drive, gather, Rig, ready, setRules } from '../server/rig.ts';
import { BUILT_CLI, ROOT } from '../support/cli.ts';

const HEAVY = readFileSync(`${ROOT}/tests/cases/faults/huge-gates.track.json`, 'utf8');

/** A room whose host has just asked for a race on a file, and the process that has been started for it. */
function load(file) {
  let child: ChildProcess;
  const note = ({ process }) => {
    child = process;
  };
  subscribe('child_process', note);
  const [rig, ann] = gather(['Ann'], new Rig({ openIsolatedReferee: refereeProcesses(BUILT_CLI) }));
  onTestFinished(() => rig.rooms.close());
  ann.send({ type: 'track', track: { file } });
  setRules(ann, { rivals: 1 });
  ready(ann);
  rig.run(300);
  unsubscribe('child_process', note);
  const hearUntil = async (isDone) => {
    for (rig.settle(); !isDone(); rig.settle()) await once(child, 'message');
  };
  const exit = once(child, 'exit').then(() => setImmediate().then(() => rig.settle()));
  return { rig, ann, child, hearUntil, exit };
}

test('a heavy track is raced at the lowest priority, to the hash that a browser gets', async () => {
  const { rig, ann, child, hearUntil, exit } = load(HEAVY);
  await hearUntil(() => ann.race.value);
  expect(getPriority(child.pid)).toBe(constants.priority.PRIORITY_LOW);
  const feed = ann.race.value;
  const session = drive(rig, ann, 'easy');
  rig.run(6500, 100);
  await hearUntil(() => feed.ticks === 240);
  rig.run(100, 100);
  ann.send({ type: 'repair', race: 1 });
  await hearUntil(() => ann.wire.last('snapshot'));
  expect(ann.wire.last('snapshot').tick).toBe(feed.ticks);
  expect([feed.hashes.size, session.world.state.tick]).toEqual([2, 240]);
  // The browser would have asked for another if a hash had differed.
  expect(ann.wire.all('snapshot')).toHaveLength(1);

  child.kill('SIGKILL');
  await exit;
  expect(feed.end.value.text).toContain('crashed or ran out of memory');
  expect(ann.room.value.phase).toBe('lobby');
});

test('a bad file is named, and its process ends', async () => {
  const { ann, exit } = load(JSON.stringify({ ...JSON.parse(HEAVY), walls: 3 }));
  await exit;
  expect(ann.wire.last('notice').text).toContain('cannot be read (walls: must be a list');
  expect(ann.room.value.phase).toBe('lobby');
});

test('a process ends when its room closes', async () => {
  const { rig, child, exit } = load(HEAVY);
  rig.rooms.close();
  await exit;
  expect(child.signalCode).toBe('SIGKILL');
});

test('a process that is stuck ends when its server is killed', async () => {
  // Its first report, which is that the file is bad, blocks it for longer than the test may take.
  const stick =
    'const { send } = process; process.send = (it) => { send.call(process, it); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300000); }';
  const server = `
    const [script, mark, preload] = process.argv.slice(1);
    const child = require('node:child_process').fork(script, [mark, process.pid], { execArgv: ['--import', preload] });
    child.send({ type: 'prepare', track: { file: '' } });
    child.on('message', () => process.kill(process.pid, 'SIGKILL'));`;
  const preload = `data:text/javascript,${encodeURIComponent(`if (process.send) { ${stick} }`)}`;
  const parent = spawn(process.execPath, ['-e', server, '--', BUILT_CLI, REFEREE_MARK, preload]);
  // The two share their output, which closes only once both have gone.
  const [, signal] = await once(parent, 'close');
  expect(signal).toBe('SIGKILL');
});
