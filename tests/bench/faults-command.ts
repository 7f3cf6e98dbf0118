import { spawnSync } from 'node:child_process';

/** Loaded before the command, to report on it as it ends. Its threads load it too. */
const REPORTER = `data:text/javascript,
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Cost {
  /** Peak resident memory. */
  megabytes: number;
  /** Of processor time, over all threads. */
  seconds: number;
  /** Empty unless the command failed. */
  refusal: string;
}

export function costOf(...args: string[]): Cost {
  const { output, status } = spawnSync(
    process.execPath,
    ['--import', REPORTER, 'dist-cli/slipline.js', ...args],
    { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe', 'pipe'] },
  );
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} crashed: ${output[2]}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(output[3] as string);
  return {
    megabytes: (maxRSS * 1024) / 1e6,
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    refusal: status === 0 ? '' : (output[2] as string).trim(),
  };
}
