// A Vite plugin. lil-gui's panel can make every kind of control, so a bundler keeps them all. Numbers
// have a slider of our own, and no row is a colour or a text, so those kinds are left out.

import type { Plugin } from 'vite';

const UNUSED = ['NumberController', 'ColorController', 'StringController'];

export function leanGui(): Plugin {
  return {
    name: 'lean-gui',
    // Libraries that the development server bundles in advance do not pass through plugins.
    config: () => ({ optimizeDeps: { exclude: ['lil-gui'] } }),
    transform: {
      filter: { id: /\/lil-gui\.esm\.js/ },
      handler(code) {
        const lean = UNUSED.reduce((rest, name) => {
          const whole = new RegExp(`^class ${name} [^]*?^\\}`, 'm');
          if (!whole.test(rest)) this.error(`lil-gui no longer has ${name}: see lean-gui.ts.`);
          return rest.replace(whole, `class ${name} {}`);
        }, code);
        return { code: lean, map: null };
      },
    },
  };
}
