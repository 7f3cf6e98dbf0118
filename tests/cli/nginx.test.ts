import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER_LIMITS } from '../../src/server/limits.ts';
import { codeOf } from '../server/rig.ts';
import { findProgram } from '../support/browser.ts';
import { ROOT, startServer } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { visit } from './visitor.ts';

const NGINX = findProgram('nginx') ?? '/usr/sbin/nginx';
const NAME = 'race.example.org';
const NOBODY = 65534;
const scratch = scratchFolder();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The manual's block, with only its addresses and paths changed. */
function documentedBlock(port, [first, second]) {
  const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
  let [, block] = manual.match(/```nginx\n(.*?)```/s);
  for (const [given, here] of [
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['127.0.0.1:7547', new URL(first.address).host],
    ['10.0.0.2:7547', new URL(second.address).host],
    [`/etc/letsencrypt/live/${NAME}`, '.'],
  ]) {
    // Anything left as it was would reach beyond this test's own servers.
    expect(block).toContain(given);
    block = block.replaceAll(given, here);
  }
  return block;
}

/** Runs it from the scratch folder, and never as root. Returns its address and how to trust it. */
async function startNginx(servers) {
  const { path } = scratch;
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME}`;
  const files = '-keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: path, stdio: 'pipe' });
  const port = await freePort();
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  scratch.write(
    'nginx.conf',
    `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${documentedBlock(port, servers)}
    }`,
  );
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user)
    for (const name of ['', ...readdirSync(path)]) chownSync(join(path, name), NOBODY, NOBODY);
  const nginx = spawn(NGINX, ['-p', './', '-c', 'nginx.conf', '-e', 'error.log'], {
    ...user,
    cwd: path,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
  });
  // It writes this once it is listening.
  await expect.poll(() => existsSync(join(path, 'nginx.pid')), { timeout: 60_000 }).toBe(true);
  const tls = { ca: readFileSync(join(path, 'fullchain.pem')), servername: NAME };
  return { address: `https://127.0.0.1:${port}/`, tls };
}

test.skipIf(!existsSync(NGINX) && !process.env.CI)(
  'the manual’s nginx block shares rooms between two processes, over TLS',
  async () => {
    const origin = `https://${NAME}`;
    const servers = await Promise.all([0, 1].map(() => startServer(['--origin', origin])));
    const { address, tls } = await startNginx(servers);
    const enter = (room, player, options) =>
      visit(address, codeOf(room), player, { ...tls, origin, ...options });

    const host = await enter(0, 0);
    const guest = await enter(0, 1, { isCreating: false, localAddress: '127.0.0.2' });
    for (const player of [host, guest]) player.send({ type: 'ready', isReady: true });
    expect((await guest.first('race')).plan.entrants).toHaveLength(2);

    // The rest happens during the countdown.
    const fetchHeaders = async (path) => {
      const asking = get(address + path, { ...tls, headers: { 'Accept-Encoding': 'gzip' } });
      const [response] = await once(asking, 'response');
      return response.resume().headers;
    };
    const [script] = readFileSync(join(ROOT, 'dist/index.html'), 'utf8').match(/assets\/\S+\.js/);
    expect((await fetchHeaders(script))['content-encoding']).toBe('gzip');
    expect((await fetchHeaders('rooms'))['content-type']).toBe('application/json');
    await expect(enter(0, 2, { origin: 'https://other.example' })).rejects.toThrow('403');

    // The hash depends on the ports, so rooms are opened until each process has one.
    const homes = new Map();
    for (let room = 1; new Set(homes.values()).size < 2 && room < 29; room++) {
      await enter(room, 0);
      expect((await enter(room, 1, { isCreating: false })).answer.type).toBe('welcome');
      const direct = await Promise.all(
        servers.map((server) => visit(server.address, codeOf(room), 2, { isCreating: false })),
      );
      const answers = direct.map(({ answer }) => answer.type);
      expect(answers.toSorted()).toEqual(['refused', 'welcome']);
      homes.set(room, answers.indexOf('welcome'));
    }
    expect(new Set(homes.values())).toEqual(new Set([0, 1]));

    // A client's own word for its address counts for nothing.
    const mistype = async (localAddress, claim) => {
      const headers = { 'X-Forwarded-For': `192.0.2.${claim}` };
      return (await enter(99, 3, { isCreating: false, localAddress, headers })).answer.reason;
    };
    const tries = Array.from({ length: 2 * SERVER_LIMITS.wrongCodes.burst }, (_, claim) =>
      mistype('127.0.0.3', claim),
    );
    expect(new Set(await Promise.all(tries))).toEqual(new Set(['no room', 'busy']));
    expect(await mistype('127.0.0.4', 0)).toBe('no room');

    const hashes = await Promise.all([host, guest].map((player) => player.first('hash')));
    expect(hashes[0]).toEqual(hashes[1]);
    await Promise.all([host, guest].map((player) => player.first('ticks')));

    const [[room, home]] = homes;
    await servers[home].stop();
    expect((await enter(room, 1, { isCreating: false })).answer.reason).toBe('no room');
    expect((await enter(room, 0)).answer.type).toBe('welcome');
  },
);
