import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { codeOf } from '../server/rig.ts';
import { ROOT, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { visit } from './visitor.ts';

const scratch = scratchFolder();
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

test('the packed package installs offline, re-drives a file, and serves the game and a room', async () => {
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

  const packages = readdirSync(join(scratch.path, 'node_modules'));
  expect(packages.filter((name) => !name.startsWith('.'))).toEqual(['slipline']);
  const ofSite = await (await fetch(`${address}third-party-licenses.md`)).text();
  for (const name of ['three', 'partysocket', 'uqr']) expect(ofSite).toContain(`## ${name} `);
  const ofCommand = readFileSync(join(installed, 'dist-cli/third-party-licenses.md'), 'utf8');
  for (const name of ['ws', 'uqr']) expect(ofCommand).toContain(`## ${name} `);

  // A track from a file is raced in a second process, which must be found in the package.
  const host = await visit(address, codeOf(0), 0);
  const file = JSON.stringify({ ...trackToJson(NAMED_TRACKS[0].track), name: 'Mine' });
  host.send({ type: 'track', track: { file } });
  host.send({ type: 'ready', isReady: true });
  expect((await host.first('race')).track).toEqual({ file });
  await host.first('ticks');
});

test('the lockfile names no registry, so it installs from any', () => {
  expect(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
