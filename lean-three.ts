// A Vite plugin. three.js's renderer imports its stock materials, lights, shadow maps, environment
// maps, picture backgrounds, clipping planes, ray casting, compressed textures, morphing, post-processing
// and WebXR whether or not they are used. The view draws with its own shaders only, so they are left out.
// To use one of them, remove its entry here. These modules are private to three.js, which is why
// package.json pins its version.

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
  'renderers/webgl/WebGLLights.js': `
    export class WebGLLights {
      state = {
        version: 0, sun: [], directional: [], point: [], spot: [], spotLightMap: [], rectArea: [], hemi: [],
        sunShadowMap: [], directionalShadowMap: [], pointShadowMap: [], spotShadowMap: [],
        numSpotLightShadowsWithMaps: 0, numLightProbes: 0,
      };
      setup() {}
      setupView() {}
    }`,
  'renderers/webgl/WebGLMaterials.js':
    'export class WebGLMaterials { refreshMaterialUniforms() {} }',
  'renderers/webgl/WebGLClipping.js': `
    export class WebGLClipping {
      uniform = { value: null, needsUpdate: false };
      numPlanes = 0;
      numIntersection = 0;
      init() { return false; }
    }`,
  // The scene's background is always a colour.
  'renderers/webgl/WebGLBackground.js': `
    export function WebGLBackground(renderer, environments, { buffers }) {
      const rgb = {};
      this.addToRenderList = this.dispose = () => {};
      this.render = ({ background }) => {
        background.getRGB(rgb, renderer.outputColorSpace);
        buffers.color.setClear(rgb.r, rgb.g, rgb.b, 1);
        buffers.depth.setMask(true);
        buffers.color.setMask(true);
        renderer.clear();
      };
    }`,
  // Textures are bytes, in one, two or four channels.
  'renderers/webgl/WebGLUtils.js': `
    import { RedFormat, RGBAFormat, RGFormat, UnsignedByteType } from '../../constants.js';
    export function WebGLUtils(gl) {
      const known = {
        [UnsignedByteType]: gl.UNSIGNED_BYTE, [RedFormat]: gl.RED, [RGFormat]: gl.RG, [RGBAFormat]: gl.RGBA,
      };
      this.convert = (constant) => known[constant];
    }`,
  'extras/TextureUtils.js': 'export function getByteLength() {} export class TextureUtils {}',
  'materials/MeshBasicMaterial.js': 'export class MeshBasicMaterial {}',
  'math/Ray.js': 'export class Ray {}',
  'math/Triangle.js': 'export class Triangle {}',
  'math/FrustumArray.js': 'export class FrustumArray {}',
  'renderers/webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'renderers/webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'renderers/webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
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

/** By path: functions and methods that are never called, but that a bundler cannot tell from the rest. */
const EMPTIED: Record<string, string[]> = {
  'core/BufferGeometry.js': ['toJSON', 'computeTangents', 'toNonIndexed'],
  'core/Object3D.js': ['toJSON'],
  'materials/Material.js': ['toJSON'],
  'materials/ShaderMaterial.js': ['toJSON'],
  'math/Color.js': ['setStyle'],
  'objects/Mesh.js': ['raycast', '_computeIntersections'],
  'textures/Texture.js': ['toJSON'],
  'renderers/WebGLRenderer.js': [
    'copyTextureToTexture',
    'readRenderTargetPixels',
    'readRenderTargetPixelsAsync',
    'renderTransmissionPass',
  ],
  'renderers/webgl/WebGLTextures.js': [
    'uploadCubeTexture',
    'setupRenderTarget',
    'setupDepthRenderbuffer',
    'updateMultisampleRenderTarget',
  ],
};

/** three.js indents with tabs, so a body ends at the first brace that is level with its head. */
function bodyOf(name: string): RegExp {
  const head = `(?:function ${name}|${name}|this\\.${name} = (?:async )?function )\\(.*\\) \\{`;
  return new RegExp(`^((\\t+)${head})$[^]*?^\\2\\}`, 'm');
}

function pathOf(id: string): string {
  return id.match(/\/three\/src\/([^?]+)/)?.[1] ?? '';
}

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
      const path = pathOf(id);
      unused.delete(path);
      return STAND_INS[path];
    },
    transform(code, id) {
      return EMPTIED[pathOf(id)]?.reduce((rest, name) => {
        if (!bodyOf(name).test(rest))
          this.error(`three.js no longer has ${name}: see lean-three.ts.`);
        return rest.replace(bodyOf(name), '$1}');
      }, code);
    },
    buildEnd(error) {
      if (isBuild && !error && unused.size > 0)
        this.error(`three.js no longer imports ${[...unused].join(', ')}: see lean-three.ts.`);
    },
  };
}
