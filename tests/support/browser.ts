import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import sirv from 'sirv';

/** This machine, by a name that makes its pages no secure context, as on a local network. */
export const INSECURE_HOST = 'slipline.test';

const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (name) => `${name}.app/Contents/MacOS/${name}`,
);
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

function pathsOf(folders: (string | undefined)[], files: string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

/** The path of a program, if it is installed. */
export function findProgram(name: string): string | undefined {
  return pathsOf(process.env.PATH?.split(delimiter) ?? [], [name]).find((path) => existsSync(path));
}

function findBrowser(): string | undefined {
  const { env } = process;
  return [
    ...pathsOf(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...pathsOf(['/Applications', join(homedir(), 'Applications')], MAC_APPS),
    ...pathsOf([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installBrowser(): string {
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core'));
  // Only root can add the system libraries that Chromium needs without being asked for a password.
  const libraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  const install = [join(playwright, 'cli.js'), 'install', '--no-shell', ...libraries, 'chromium'];
  try {
    execFileSync(process.execPath, install, { stdio: 'inherit' });
  } catch (cause) {
    const advice = 'Install Chromium, Chrome or Edge, or set CHROMIUM to the path of one.';
    throw new Error(`No browser was found, and none could be downloaded. ${advice}`, { cause });
  }
  return chromium.executablePath();
}

/** A headless browser that renders in software and reaches nothing but this machine. */
export function launchBrowser(flags: string[] = []): Promise<Browser> {
  const executablePath = process.env.CHROMIUM || findBrowser() || installBrowser();
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

export interface Site {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves the production build under `subPath`, and nothing outside it. */
export async function serveSite(
  subPath = '',
  built = process.env.SLIPLINE_SITE ?? 'dist',
): Promise<Site> {
  const folder = resolve(built);
  if (!existsSync(join(folder, 'index.html'))) throw new Error('Run `npm run build` first.');
  const prefix = `/${subPath}/`.replace(/\/+/g, '/');
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(prefix)) {
      request.url = request.url.slice(prefix.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
