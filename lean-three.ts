// A Vite plugin. three.js's renderer imports its stock materials, shadow maps, environment maps,
// morphing, post-processing and WebXR whether or not they are used. The view draws with its own shaders
// only, so they are left out. To use one of them, remove its entry here. These modules are private to
// three.js, which is why package.json pins its version.

import type { Plugin } from 'vite';

/** By path under three/src/: what the renderer still calls on, doing nothing. */
const STAND_INS: Record<string, string> = {
  'renderers/shaders/ShaderChunk.js': `
    import colorspace_pars_fragment from './ShaderChunk/colorspace_pars_fragment.glsl.js';
    export const ShaderChunk = { colorspace_pars_fragment };`,
  'renderers/shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'renderers/shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'renderers/webgl/WebGLEnvironments.js':
    'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'renderers/webgl/WebGLShadowMap.js':
    'export class WebGLShadowMap { enabled = false; render() {} }',
  'renderers/webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'renderers/webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'renderers/webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'extras/BackgroundBlurGenerator.js': 'export class BackgroundBlurGenerator {}',
  'renderers/webxr/WebXRManager.js': `
    export class WebXRManager {
      enabled = false;
      isPresenting = false;
      addEventListener() {}
      removeEventListener() {}
      getEnvironmentBlendMode() {}
      dispose() {}
    }`,
};

export function leanThree(): Plugin {
  const unused = new Set(Object.keys(STAND_INS));
  let isBuild = false;
  return {
    name: 'lean-three',
    config(_, { command }) {
      isBuild = command === 'build';
      return {
        resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
        // Libraries that the development server bundles in advance do not pass through plugins.
        optimizeDeps: { exclude: ['three'] },
      };
    },
    load(id) {
      const path = id.match(/\/three\/src\/([^?]+)/)?.[1] ?? '';
      unused.delete(path);
      return STAND_INS[path];
    },
    buildEnd(error) {
      if (isBuild && !error && unused.size > 0)
        this.error(`three.js no longer imports ${[...unused].join(', ')}: see lean-three.ts.`);
    },
  };
}
