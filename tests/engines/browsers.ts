// The three browser engines behind one small interface. Firefox and WebKit are Debian's own builds.
// Playwright needs its own builds of both, so Puppeteer drives Firefox, and Selenium drives WebKit.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Browser, Page } from 'playwright-core';
import puppeteer, { type Browser as Firefox, type Page as FirefoxPage } from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { Keyboard } from 'selenium-webdriver/lib/input.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram, launchBrowser } from '../support/browser.ts';

export const VIEWPORT = { width: 1000, height: 700 };

interface Tab {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page, awaited there. */
  evaluate(expression: string): Promise<unknown>;
  /** A real key event. The key is a letter. */
  key(move: 'down' | 'up', key: string): Promise<void>;
  click(x: number, y: number): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Engine {
  name: string;
  /** The programs that it needs. */
  needs: string[];
  /** `home` is an empty folder. `server` is the test's own, and the only host to be reached. */
  launch(home: string, server: URL): Promise<Tab>;
}

function tabOf(browser: Browser | Firefox, page: Page | FirefoxPage): Tab {
  return {
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    key: (move, key) => page.keyboard[move](key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** On a screen of its own, drawn by Mesa in software, and apart from the user's desktop. */
async function onVirtualScreen(home: string, launch: (env) => Promise<Tab>): Promise<Tab> {
  const options = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'];
  const screen = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const [display] = await once(screen.stdout, 'data');
    const tab = await launch({
      PATH: process.env.PATH,
      HOME: home,
      // WebKit hands this to the page as its language, though it is not one.
      LANG: 'C.UTF-8',
      DISPLAY: `:${Number(display)}`,
      LIBGL_ALWAYS_SOFTWARE: '1',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    });
    return { ...tab, close: () => tab.close().finally(() => screen.kill()) };
  } catch (error) {
    screen.kill();
    throw error;
  }
}

/** Puppeteer turns off updates, telemetry and safe browsing. These turn off the rest. */
function firefoxPreferences({ hostname, port }: URL) {
  return {
    'network.captive-portal-service.enabled': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'browser.region.network.url': '',
    'dom.push.connection.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    // Whatever still tries to go out goes to the test's server, which refuses it.
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
}

async function launchChromium(): Promise<Tab> {
  const browser = await launchBrowser();
  return tabOf(browser, await browser.newPage({ viewport: VIEWPORT }));
}

async function launchFirefox(env, server: URL): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    headless: false,
    defaultViewport: VIEWPORT,
    timeout: 120_000,
    env,
    extraPrefsFirefox: firefoxPreferences(server),
  });
  return tabOf(browser, await browser.newPage());
}

async function launchWebKit(env, { host, hostname }: URL): Promise<Tab> {
  const port = await findFreePort(hostname);
  const args = [`--host=${hostname}`, `--port=${port}`];
  const service = new DriverService(findProgram('WebKitWebDriver'), { hostname, port, args, env });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({
      browserName: 'MiniBrowser',
      // Not the `proxy` capability: WebKit reads past the end of its `noProxy` list, and may crash.
      'webkitgtk:browserOptions': {
        args: ['--automation', `--proxy=http://${host}`, `--ignore-host=${hostname}`],
      },
      timeouts: { script: 120_000 },
    })
    .build();
  const evaluate = (expression: string) => driver.executeScript(`return ${expression}`);
  const window = driver.manage().window();
  const { width, height } = await window.getRect();
  const [innerWidth, innerHeight] = await evaluate('[innerWidth, innerHeight]');
  await window.setRect({
    width: width - innerWidth + VIEWPORT.width,
    height: height - innerHeight + VIEWPORT.height,
  });
  return {
    goto: (url) => driver.get(url),
    evaluate,
    key(move, key) {
      // WebKit's driver loses track of two keys held on one keyboard, so each has its own.
      const keyboard = new Keyboard(key);
      const action = move === 'down' ? keyboard.keyDown(key) : keyboard.keyUp(key);
      return driver.actions({ async: true }).insert(keyboard, action).perform();
    },
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(() => service.kill()),
  };
}

export const CHROMIUM: Engine = {
  name: 'Chromium',
  needs: [],
  launch: launchChromium,
};

export const FIREFOX: Engine = {
  name: 'Firefox',
  needs: ['firefox-esr', 'Xvfb'],
  launch: (home, server) => onVirtualScreen(home, (env) => launchFirefox(env, server)),
};

export const WEBKIT: Engine = {
  name: 'WebKit',
  needs: ['WebKitWebDriver', 'Xvfb'],
  launch: (home, server) => onVirtualScreen(home, (env) => launchWebKit(env, server)),
};
