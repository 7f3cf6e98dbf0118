import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { type Site, serveSite } from '../support/browser.ts';
import type { Engine } from './browsers.ts';

const KEYS = {
  w: (input) => input.throttle > 0,
  s: (input) => input.brake > 0,
  a: (input) => input.steer < 0,
  d: (input) => input.steer > 0,
};

function until<T>(wanted: string, look: () => Promise<T | null>): Promise<T> {
  const found = async () => (await look()) ?? Promise.reject(new Error(`No ${wanted} appeared.`));
  return vi.waitFor(found, { timeout: 60_000 });
}

/**
 * Serves a copy of the build, with page-probe.js in its page and no service worker. `damage` may
 * change the copy first.
 */
export function serveProbedSite(scratch: string, damage?: (folder: string) => void): Promise<Site> {
  const folder = mkdtempSync(join(scratch, 'site-'));
  cpSync(process.env.SLIPLINE_SITE ?? 'dist', folder, { recursive: true });
  rmSync(join(folder, 'sw.js'));
  cpSync(join(import.meta.dirname, 'page-probe.js'), join(folder, 'probe.js'));
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const probed = page.replace('<script', '<script src="probe.js"></script><script');
  writeFileSync(join(folder, 'index.html'), probed);
  damage?.(folder);
  return serveSite('games/slipline', folder);
}

/** A player at one engine's browser. */
export async function visit(engine: Engine, site: string, scratch: string) {
  const tab = await engine.launch(mkdtempSync(join(scratch, 'home-')), new URL(site));
  const call = (name: string, ...args) => tab.evaluate(`probe.${name}(...${JSON.stringify(args)})`);
  const visitor = {
    tab,
    call,
    /** Null while there is no such element. */
    text: (selector: string) =>
      tab.evaluate(
        `(probe.frames(1, 0), document.querySelector(${JSON.stringify(selector)})?.textContent ?? null)`,
      ),
    /** Waits for an element, and returns its text. */
    find(selector: string) {
      return until(selector, () => visitor.text(selector));
    },
    async open(address = '') {
      await tab.goto('about:blank');
      await tab.goto(new URL(address, site).href);
      await visitor.find('.readouts .readout');
    },
    async click(name: string) {
      await tab.click(...(await until(name, () => call('button', name))));
    },
    /** Uses a tool, whether it is in the bar or in its menu. */
    async menu(name: string) {
      if (!(await call('button', name))) await visitor.click('Menu');
      await visitor.click(name);
    },
    /** Plays a drive file's inputs with real key events, one frame to a tick. */
    async drive(inputs) {
      const down = new Set();
      for (const input of [...inputs, { ticks: 0 }]) {
        for (const [key, isWanted] of Object.entries(KEYS)) {
          if (isWanted(input) === down.has(key)) continue;
          await tab.key(down.delete(key) ? 'up' : down.add(key) && 'down', key);
        }
        await call('frames', input.ticks, 1000 / 120);
      }
    },
    /** Those since the page opened, or since this was last asked. */
    problems: () => tab.evaluate('window.probe?.problems.splice(0) ?? []'),
  };
  return visitor;
}
