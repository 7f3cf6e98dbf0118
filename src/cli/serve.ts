import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { wholeOption } from './arguments.ts';
import type { Subcommand } from './subcommand.ts';
import { causeOf } from './system-error.ts';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps settings and records under the address, port included. */
const DEFAULT_PORT = 7547;
/** As seen from the bundle in dist-cli/. */
const SITE = join(import.meta.dirname, '..', 'dist');

export const serve: Subcommand = {
  name: '',
  help: 'Serve the game on this machine and print its address',
  operands: [],
  options: { port: { value: 'N', help: `Default ${DEFAULT_PORT}; 0 takes any free port` } },

  async run(_operands, options) {
    const port = wholeOption('port', String(options.port ?? DEFAULT_PORT), 0, 65535);
    if (!existsSync(join(SITE, 'index.html'))) {
      throw new Error('the game is not built; run npm run build');
    }
    // `dev` looks files up on each request, so a rebuild needs no restart.
    const server = createServer(sirv(SITE, { dev: true, etag: true }));
    try {
      await once(server.listen(port, HOST), 'listening');
    } catch (error) {
      throw new Error(`port ${port}: ${causeOf(error)}; choose another with --port`);
    }
    const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    console.log(`Slipline is running at ${address} (Ctrl+C stops it)`);
  },
};
