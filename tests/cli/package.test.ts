import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const scratch = scratchFolder();
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

test('the packed package installs offline, re-drives a file and serves the game', async () => {
  // Packing runs `prepare`, which would rebuild the files that other tests are using.
  const source = join(scratch.path, 'source');
  mkdirSync(source);
  for (const folder of ['dist', 'dist-cli']) {
    cpSync(join(ROOT, folder), join(source, folder), { recursive: true });
  }
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  shell('npm pack --pack-destination ..', source);
  scratch.write('package.json', '{}');
  shell(`npm install --offline --no-audit slipline-${manifest.version}.tgz`, scratch.path);

  scratch.write('drive.json', '{"inputs": [{"ticks": 60, "throttle": 1}]}');
  const result = shell('npm exec --offline -- slipline run drive.json --json', scratch.path);
  expect(JSON.parse(result).ticks).toBe(60);

  const installed = join(scratch.path, 'node_modules/slipline');
  const { address } = await startServer([], join(installed, manifest.bin.slipline));
  const [, script] = (await (await fetch(address)).text()).match(/<script[^>]* src="(\.\/.*?)"/);
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toMatch('javascript');
  expect(await (await fetch(`${address}third-party-licenses.md`)).text()).toContain('three.js');
});

test('the lockfile names no registry, so it installs from any', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
