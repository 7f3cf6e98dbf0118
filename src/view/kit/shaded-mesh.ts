import {
  type BufferGeometry,
  Color,
  DoubleSide,
  FrontSide,
  type IUniform,
  Mesh,
  ShaderMaterial,
} from 'three';
import { SKYLIGHT, SUN, SUNLIGHT } from './sun.ts';

/**
 * The order of drawing. Solids go first so that the sky and the ground, which write no depth, shade
 * only the pixels left over. Flat layers then stack by order alone and cannot flicker.
 */
export const LAYERS = [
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
  /** GLSL with a `main` that calls `emit` with a point in the scene and sets `tint`. */
  vertex: string;
  /** GLSL with a `main`; by default it shows `tint` through the haze. */
  fragment?: string;
  uniforms?: Record<string, IUniform>;
}

const SHARED = `
varying vec4 tint;
varying float haze;
const vec3 SUN = vec3(${SUN}), SKYLIGHT = vec3(${SKYLIGHT}), SUNLIGHT = vec3(${SUNLIGHT});
`;

const VERTEX_TOOLS = `
attribute vec3 colour;
attribute vec4 tag;
uniform float fogNear, fogFar;
vec2 turned(vec2 v, float angle) { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }
void emit(vec3 point) {
  vec4 seen = viewMatrix * vec4(point, 1.);
  haze = (-seen.z - fogNear) / (fogFar - fogNear);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT_TOOLS = `
uniform vec3 fogColor;
vec3 hazed(vec3 colour) { return mix(colour, fogColor, clamp(haze, 0., 1.)); }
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

const PLAIN_FRAGMENT = 'void main() { gl_FragColor = vec4(hazed(tint.rgb), tint.a); }';

/** A mesh that is placed by its shader, which is why it is never culled. */
export function shadedMesh(geometry: BufferGeometry, shading: Shading): Mesh {
  const { layer, vertex, fragment = PLAIN_FRAGMENT, uniforms } = shading;
  const order = LAYERS.indexOf(layer);
  const material = new ShaderMaterial({
    vertexShader: SHARED + VERTEX_TOOLS + vertex,
    fragmentShader: SHARED + FRAGMENT_TOOLS + fragment,
    uniforms: {
      ...uniforms,
      fogColor: { value: new Color() },
      fogNear: { value: 0 },
      fogFar: { value: 1 },
    },
    fog: true,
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
