// A track that came as a file may be any amount of work, so each race on one has a process of its own.

import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { SERVER_LIMITS } from './limits.ts';
import { openLocalReferee } from './local-referee.ts';
import type { OpenReferee, Order, Report } from './referee-link.ts';

export const REFEREE_MARK = '--referee-of-a-room';

/** It has a thread of its own, since a heavy track keeps the main one from noticing anything. */
const WATCHDOG = `setInterval(() => {
  const isOrphan = process.ppid !== require('node:worker_threads').workerData;
  if (isOrphan || process.memoryUsage.rss() > ${SERVER_LIMITS.memoryMegabytes * 2 ** 20})
    process.kill(process.pid, 'SIGKILL');
}, 250)`;

/** `script` is a file that calls `serveReferee` if `isRefereeProcess`. */
export function refereeProcesses(script: string): OpenReferee {
  return (report) => {
    const child = fork(script, [REFEREE_MARK, String(process.pid)], {
      serialization: 'advanced',
      execArgv: [`--max-old-space-size=${SERVER_LIMITS.heapMegabytes}`],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const fail = (cause: string) => (): void => report({ type: 'failed', cause });
    child.on('message', (message) => report(message as Report));
    child.on('error', fail('the server could not start a process for this track'));
    child.on('exit', fail('the server’s process for this track crashed or ran out of memory'));
    return {
      // An order can be lost only to a process that has gone, and that is reported above.
      send: (order) => child.connected && child.send(order, () => {}),
      close: () => child.kill('SIGKILL'),
    };
  };
}

export function isRefereeProcess(): boolean {
  return process.send !== undefined && process.argv[2] === REFEREE_MARK;
}

/** Runs one race for the process that started this one. */
export function serveReferee(): void {
  setPriority(constants.priority.PRIORITY_LOW);
  new Worker(WATCHDOG, { eval: true, workerData: Number(process.argv[3]) }).unref();
  const referee = openLocalReferee((report) => process.send?.(report));
  process.on('message', (order) => referee.send(order as Order));
}
