import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { leanThree } from './lean-three.ts';

const license = { fileName: 'third-party-licenses.md' };

const site: UserConfig = {
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [leanThree()],
  worker: { format: 'es' },
  build: {
    license,
    // three.js alone is past the default; `npm run bench` holds the real budget.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { comments: { legal: true } } },
  },
};

/** One file with its libraries inside, so the installed package has no dependencies. */
const commandLine: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    license,
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'slipline.js' } },
  },
};

/** Bundled like the product, since a test runner's module wrappers would distort the timings. */
const bench: UserConfig = { publicDir: false, build: { outDir: 'tests/bench/dist' } };

const BROWSER_TESTS = 'tests/browser/**/*.test.ts';

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(mode === 'bench' ? bench : isSsrBuild ? commandLine : site),
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [BROWSER_TESTS],
          setupFiles: ['tests/support/seed.ts'],
          testTimeout: 120_000,
          hookTimeout: 300_000,
        },
      },
      {
        // Rendering in software takes every core, so these run last, one file at a time.
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
}));
