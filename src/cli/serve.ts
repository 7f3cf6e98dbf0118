import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import send from 'send';
import { serveRooms } from '../server/serve-rooms.ts';
import { listOption, wholeOption } from './arguments.ts';
import { lanAddresses, printInvitation } from './lan.ts';
import { print } from './output.ts';
import type { Subcommand } from './subcommand.ts';
import { causeOf } from './system-error.ts';

const LOOPBACK = '127.0.0.1';
/** Not IPv6, where a home's machines often have addresses that the whole internet can reach. */
const EVERY_INTERFACE = '0.0.0.0';
/** Fixed, because a browser keeps settings and records under the address, port included. */
const DEFAULT_PORT = 7547;
/** As seen from the bundle in dist-cli/. */
const SITE = join(import.meta.dirname, '..', 'dist');

export const serve: Subcommand = {
  name: '',
  help: 'Serve the game and its rooms on this machine',
  operands: [],
  options: {
    port: { value: 'N', help: `Default ${DEFAULT_PORT}; 0 takes any free port` },
    lan: { help: 'Open it to the local network, and print a QR code' },
    origin: { value: 'URL,…', repeats: true, help: 'Sites whose pages may use the rooms' },
    proxy: { value: 'ADDRESS,…', repeats: true, help: 'Trust X-Forwarded-For from these machines' },
  },

  async run(_operands, options) {
    const wanted = wholeOption('port', String(options.port ?? DEFAULT_PORT), 0, 65535);
    const origins = listOption('origin', options, isSite, 'sites such as https://example.org');
    const proxies = listOption('proxy', options, (each) => isIP(each) !== 0, 'IP addresses');
    if (!existsSync(join(SITE, 'index.html'))) {
      throw new Error('the game is not built; run npm run build');
    }
    const server = createServer(respond);
    try {
      await once(server.listen(wanted, options.lan ? EVERY_INTERFACE : LOOPBACK), 'listening');
    } catch (error) {
      throw new Error(`port ${wanted}: ${causeOf(error)}; choose another with --port`);
    }
    const { port } = server.address() as AddressInfo;
    const lan = options.lan ? lanAddresses(networkInterfaces(), port) : undefined;
    const { close } = serveRooms(server, {
      address: lan?.[0]?.url,
      origins,
      proxies,
      refereeScript: import.meta.filename,
    });
    const stop = (): void => {
      close();
      process.exit();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
    print([`Slipline is running at http://${LOOPBACK}:${port}/ (Ctrl+C stops it)`]);
    if (lan) printInvitation(lan);
  },
};

/** A wildcard would parse, and then match nothing. */
function isSite(address: string): boolean {
  return /^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address);
}

function respond(request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const [path] = (request.url as string).split('?');
  // npm gives every file one date, so neither date nor size tells one release's page from the next.
  // An asset's name has its hash, so a phone, which has no service worker over http, may keep it.
  if (!path.startsWith('/assets/')) response.setHeader('Cache-Control', 'no-cache');
  send(request, path, { root: SITE, etag: false, lastModified: false, maxAge: '1y' })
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
