import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import send from 'send';
import { wholeOption } from './arguments.ts';
import { print } from './output.ts';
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
    const server = createServer(respond);
    try {
      await once(server.listen(port, HOST), 'listening');
    } catch (error) {
      throw new Error(`port ${port}: ${causeOf(error)}; choose another with --port`);
    }
    const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
    print([`Slipline is running at ${address} (Ctrl+C stops it)`]);
  },
};

function respond(request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const [path] = (request.url as string).split('?');
  // npm gives every file one date, so neither date nor size tells one release's page from the next.
  response.setHeader('Cache-Control', 'no-cache');
  send(request, path, { root: SITE, etag: false, lastModified: false })
    .on('error', ({ status, headers }) => {
      if (response.headersSent) response.destroy();
      // What lies outside the site is as good as not there.
      else
        response
          .writeHead(status === 403 ? 404 : status, { ...headers, 'Content-Length': 0 })
          .end();
    })
    .pipe(response);
}
