// A Vite plugin. three.js's renderer imports its stock materials, shadow maps, environment maps and
// WebXR whether or not they are used. The view draws with its own shaders only, so they are left
// out. To use one of them, remove its entry here.

import type { Plugin } from 'vite';

/** By path under three/src/renderers/: what the renderer still calls on, doing nothing. */
const STAND_INS: Record<string, string> = {
  'shaders/ShaderChunk.js': `
    import colorspace_pars_fragment from './ShaderChunk/colorspace_pars_fragment.glsl.js';
    export const ShaderChunk = { colorspace_pars_fragment };`,
  'shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
  'webgl/WebGLEnvironments.js':
    'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'webgl/WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'webxr/WebXRManager.js': `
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
  return {
    name: 'lean-three',
    config: () => ({
      resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
    }),
    apply: 'build',
    load: (id) => STAND_INS[id.split('/three/src/renderers/')[1]],
  };
}
