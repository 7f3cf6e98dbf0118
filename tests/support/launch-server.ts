import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * Runs the built `slipline` on a free port, with these further arguments. It needs no test runner.
 * `address` is the one that it printed first, and ends in a slash. `lines` fills with all it prints.
 */
export async function launchServer(args = [], script = 'dist-cli/slipline.js') {
  const child = spawn(process.execPath, [script, '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const lines = [];
  const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
  await Promise.race([once(output, 'line'), closed]);
  if (lines.length === 0) throw new Error('The server did not start.');
  return {
    address: lines[0].match(/http:\S+/)[0],
    lines,
    pid: child.pid,
    /** Resolves when it has ended, and so has every process that shares its output. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}
