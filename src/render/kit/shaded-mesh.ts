import {
  type BufferGeometry,
  DoubleSide,
  FrontSide,
  type IUniform,
  Mesh,
  ShaderMaterial,
} from 'three';
import { SIGHT_GLSL, sight } from './sight.ts';
import { SKYLIGHT, SUN, SUNLIGHT } from './sun.ts';

/**
 * The order of drawing. Solids go first so that the sky and the ground, which write no depth, fill
 * only the pixels left over. Flat layers then stack by order alone and cannot flicker.
 */
const LAYERS = [
  'solid',
  'sky',
  'road',
  'land',
  'marks',
  'shadows',
  'glass',
  'air',
  'signs',
] as const;

export type Layer = (typeof LAYERS)[number];

export interface Shading {
  layer: Layer;
  /** GLSL with a `main` that calls `emit` with a point in the scene and sets `tint`; by default, the geometry as it is. */
  vertex?: string;
  /** GLSL with a `main`; by default it shows `tint` through the haze. */
  fragment?: string;
  uniforms?: Record<string, IUniform>;
}

const SHARED = `${SIGHT_GLSL}
varying vec4 tint;
varying float haze;
const vec3 SUN = vec3(${SUN}), SKYLIGHT = vec3(${SKYLIGHT}), SUNLIGHT = vec3(${SUNLIGHT});
`;

const VERTEX_TOOLS = `
attribute vec3 colour;
attribute vec4 tag;
vec2 turned(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
void emit(vec3 point) {
  gl_Position = TO_SCREEN * vec4(point, 1.);
  haze = (gl_Position.w - HAZE_START) * HAZE_RATE;
}
float depthOf(vec3 point) { return (TO_SCREEN * vec4(point, 1.)).w; }
`;

const FRAGMENT_TOOLS = `
vec3 hazed(vec3 colour) { return mix(colour, HAZE_COLOUR, clamp(haze, 0., 1.)); }
`;

/**
 * For geometry that is already in place and has its light baked in. It never fades wholly, or far
 * hills would be holes in the skyline.
 */
export const STILL_VERTEX = `
void main() {
  tint = vec4(colour, 1.);
  emit(position);
  haze = min(haze, .7);
}`;

export const UNHAZED_FRAGMENT = 'void main() { gl_FragColor = tint; }';

const PLAIN_VERTEX = 'void main() { tint = vec4(colour, 1.); emit(position); }';
const PLAIN_FRAGMENT = 'void main() { gl_FragColor = vec4(hazed(tint.rgb), tint.a); }';

/** A mesh that is placed by its shader, which is why three.js must not cull it. */
export function shadedMesh(geometry: BufferGeometry, shading: Shading): Mesh {
  const { layer, vertex = PLAIN_VERTEX, fragment = PLAIN_FRAGMENT, uniforms } = shading;
  const order = LAYERS.indexOf(layer);
  const material = new ShaderMaterial({
    vertexShader: SHARED + VERTEX_TOOLS + vertex,
    fragmentShader: SHARED + FRAGMENT_TOOLS + fragment,
    uniforms: { ...uniforms, sight },
    side: layer === 'solid' ? FrontSide : DoubleSide,
    depthWrite: layer === 'solid',
    depthTest: layer !== 'signs',
    transparent: order > LAYERS.indexOf('land'),
  });
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = order;
  mesh.frustumCulled = mesh.matrixAutoUpdate = false;
  return mesh;
}
