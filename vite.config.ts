import type { UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { leanGui } from './lean-gui.ts';
import { leanThree } from './lean-three.ts';
import { lenientUplot } from './lenient-uplot.ts';
import { namedRoomServer } from './named-room-server.ts';

const license = { fileName: 'third-party-licenses.md' };

/** The manifest, and a service worker that keeps every file. src/app/offline.ts registers it. */
const installable = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Slipline',
    short_name: 'Slipline',
    description: 'A racer with real slip-angle handling that you tune as you drive.',
    display: 'standalone',
    background_color: '#12161d',
    theme_color: '#12161d',
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg}'],
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const site: UserConfig = {
  // Relative addresses let the site live under any sub-path.
  base: './',
  plugins: [leanGui(), leanThree(), lenientUplot(), installable],
  define: {
    'import.meta.env.SLIPLINE_ROOMS': JSON.stringify(namedRoomServer(process.env.SLIPLINE_ROOMS)),
  },
  publicDir: 'assets/app',
  // `npm run dev` uses the rooms of a `slipline` that is running beside it.
  server: { proxy: { '^/rooms(/|$)': { target: 'http://127.0.0.1:7547', ws: true } } },
  worker: { format: 'es' },
  build: {
    license,
    // The README states these. Chrome is set by checkVisibility's options, Firefox by ClipboardItem,
    // and Safari by checkVisibility; the popover and :has() come just before them.
    target: ['chrome121', 'edge121', 'firefox127', 'safari17.4', 'ios17.4'],
    // three.js alone is past the default; tests/browser/download.test.ts holds the real budget.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { comments: { legal: true } } },
  },
};

/** One file with its libraries inside, so the installed package has no dependencies. */
const commandLine: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  // ws would otherwise look for its optional native modules.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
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
/** These need the build or another engine, but draw nothing. */
const BUILT_TESTS = [
  'tests/cli/**/*.test.ts',
  'tests/engines/engines.test.ts',
  'tests/audio/render.test.ts',
];
const headless = {
  maxWorkers: '100%',
  setupFiles: ['tests/support/seed.ts'],
  testTimeout: 120_000,
  hookTimeout: 300_000,
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  ...(mode === 'bench' ? bench : isSsrBuild ? commandLine : site),
  test: {
    projects: [
      {
        test: {
          ...headless,
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [BROWSER_TESTS, ...BUILT_TESTS],
        },
      },
      { test: { ...headless, name: 'built', include: BUILT_TESTS } },
      {
        // These run last. Each spends much of its time waiting, so two at once keep two cores busy.
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
    ],
  },
}));
