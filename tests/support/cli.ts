import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { launchServer } from './launch-server.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
export const BUILT_CLI = resolve(ROOT, 'dist-cli/slipline.js');

export function slipline(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args], {
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** `launchServer`, until the test ends. */
export async function startServer(args = [], script = BUILT_CLI) {
  const server = await launchServer(args, script);
  onTestFinished(() => server.stop());
  return server;
}
