import { join } from 'node:path';
import { build } from 'vite';
import { launchBrowser } from '../support/browser.ts';

/** A blank page with scenes.ts in it. `render` gives a scene's left and right channels. */
export async function openStudio() {
  const lib = { entry: join(import.meta.dirname, 'scenes.ts'), name: 'scenes', formats: ['iife'] };
  const [[built], browser] = await Promise.all([
    build({ configFile: false, logLevel: 'error', build: { lib, write: false } }),
    launchBrowser(),
  ]);
  const page = await browser.newPage();
  await page.addScriptTag({ content: built.output[0].code });
  return {
    async render(scene, options) {
      const sides = await page.evaluate(([name, given]) => scenes[name](given), [scene, options]);
      return sides.map(
        (text) => new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer),
      );
    },
    close: () => browser.close(),
  };
}
