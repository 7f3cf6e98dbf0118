// A Vite plugin. As it loads, uPlot formats numbers for `navigator.language`, which throws where that
// is no language tag: WebKit on Linux can give `C`. The browser's default locale is always valid.

import type { Plugin } from 'vite';

const LANGUAGE = 'nav.language';

export function lenientUplot(): Plugin {
  return {
    name: 'lenient-uplot',
    // Libraries that the development server bundles in advance do not pass through plugins.
    config: () => ({ optimizeDeps: { exclude: ['uplot'] } }),
    transform: {
      filter: { id: /\/uPlot\.esm\.js/ },
      handler(code) {
        if (!code.includes(LANGUAGE)) this.error(`uPlot no longer reads ${LANGUAGE}.`);
        return { code: code.replace(LANGUAGE, 'undefined'), map: null };
      },
    },
  };
}
