import { join } from 'node:path';
import { build } from 'vite';
import type * as entry from './entry.ts';

const lib = { entry: join(import.meta.dirname, 'entry.ts'), name: 'search', formats: ['iife'] };
const [built] = await build({
  configFile: false,
  logLevel: 'warn',
  build: { lib, write: false, minify: false },
});

/** The search as one script, since the test runner's module wrappers slow it fourfold. */
export const bundled: typeof entry = new Function(`${built.output[0].code};return search`)();
