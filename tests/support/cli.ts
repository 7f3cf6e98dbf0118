import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BUILT_CLI = resolve(ROOT, 'dist-cli/slipline.js');

export function slipline(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** Serves the game on a free port until the test ends, and returns the address that it printed. */
export async function startServer(script = BUILT_CLI) {
  const server = spawn(process.execPath, [script, '--port', '0'], { stdio: 'pipe' });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  for await (const line of createInterface(server.stdout)) return line.match(/http:\S+/)[0];
  throw new Error(`The server did not start: ${server.stderr.read()}`);
}
