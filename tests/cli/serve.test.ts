import { cpSync, mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { codeOf } from '../server/rig.ts';
import { BUILT_CLI, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { visit } from './visitor.ts';

const scratch = scratchFolder();

test('no request ends the server', async () => {
  const { address } = await startServer();
  const statusOf = async (line, header = 'Accept: */*') => {
    const socket = connect(Number(new URL(address).port), '127.0.0.1');
    socket.write(`${line} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n${header}\r\n\r\n`);
    return Number((await text(socket)).split(' ')[1]);
  };
  expect(await statusOf('GET /', 'Range: bytes=10-5')).toBe(416);
  expect(await statusOf('GET /', 'Range: bytes=-5')).toBe(206);
  for (const range of ['bytes=', 'bytes=--1', 'bytes=0-1e99', 'bytes=0-1,5-2', 'laps']) {
    expect([200, 206, 416]).toContain(await statusOf('GET /', `Range: ${range}`));
  }
  for (const path of [
    '/%',
    '/%00',
    '/../package.json',
    '/index.html/x',
    `/${'a'.repeat(5000)}`,
    '*',
    'http://[',
  ]) {
    expect([400, 404], path).toContain(await statusOf(`GET ${path}`));
  }
  expect(await statusOf('DELETE /')).toBe(405);
  expect(await statusOf('BREW /')).toBe(400);
  expect(await statusOf('GET /')).toBe(200);
});

test('a release unpacked over the served one is what is served, though dates and sizes match', async () => {
  const script = join(scratch.path, 'dist-cli/slipline.mjs');
  cpSync(BUILT_CLI, script);
  mkdirSync(join(scratch.path, 'dist'));
  const unpack = (release) => {
    for (const name of ['index.html', 'sw.js', `${release}.js`]) {
      utimesSync(scratch.write(`dist/${name}`, release), 499162500, 499162500);
    }
  };
  unpack('old');
  const { address } = await startServer([], script);
  const before = await Promise.all(['', 'sw.js'].map((name) => fetch(address + name)));
  unpack('new');
  for (const { url, headers } of before) {
    expect(headers.get('Cache-Control')).toBe('no-cache');
    const asked = {
      // Otherwise fetch asks for a fresh copy itself.
      'Cache-Control': 'max-age=0',
      'If-None-Match': headers.get('ETag') ?? 'W/"3-499162500000"',
      'If-Modified-Since': new Date(499162500_000).toUTCString(),
    };
    expect(await (await fetch(url, { headers: asked })).text()).toBe('new');
  }
  expect(await (await fetch(`${address}new.js`)).text()).toBe('new');
});

test('files with a hash in their names may be kept, and the page may not', async () => {
  const { address } = await startServer();
  const page = await fetch(address);
  const [, script] = (await page.text()).match(/<script[^>]* src="(.*?)"/);
  const answers = [page, await fetch(address + script), await fetch(`${address}assets/none.js`)];
  expect(answers.map(({ headers }) => headers.get('Cache-Control'))).toEqual([
    'no-cache',
    'public, max-age=31536000',
    null,
  ]);
});

// Linux alone has loopback addresses besides 127.0.0.1, and lists a process's children in /proc.
const onLinux = test.runIf(process.platform === 'linux');

onLinux('only --lan listens beyond 127.0.0.1, and its rooms give the printed address', async () => {
  const [own, lan] = await Promise.all([startServer(), startServer(['--lan'])]);
  const beyond = ({ address }) => fetch(address.replace('127.0.0.1', '127.0.0.2'));
  await expect(beyond(own)).rejects.toThrow();
  expect((await beyond(lan)).status).toBe(200);

  const { answer } = await visit(lan.address, codeOf(0), 0);
  expect((await visit(own.address, codeOf(0), 0)).answer.address).toBeUndefined();
  await Promise.all([own.stop(), lan.stop()]);
  expect(own.lines).toEqual([`Slipline is running at ${own.address} (Ctrl+C stops it)`]);
  expect(lan.lines[1]).toContain(answer.address ?? 'on no network');
});

onLinux.each(['SIGINT', 'SIGTERM'])('%s ends it, its rooms and their processes', async (signal) => {
  const { address, pid, stop } = await startServer();
  const host = await visit(address, codeOf(0), 0);
  host.send({ type: 'track', track: { file: JSON.stringify(trackToJson(NAMED_TRACKS[0].track)) } });
  host.send({ type: 'ready', isReady: true });
  await host.first('race');
  const child = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim();
  // It has no command line once it has ended, even if nothing has collected it.
  const commandOfChild = () => readFile(`/proc/${child}/cmdline`, 'utf8').catch(() => '');
  expect(await commandOfChild()).toContain('slipline.js');

  await stop(signal);
  expect((await host.first('refused')).text).toBe('The server has stopped.');
  await expect.poll(commandOfChild, { timeout: 60_000 }).toBe('');
});
