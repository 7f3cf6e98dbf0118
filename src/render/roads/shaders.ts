// The three meshes that patches are drawn in.

import { type IUniform, LessDepth, type Mesh, type Texture } from 'three';
import { MeshBuilder, type Tag } from '../kit/mesh-builder.ts';
import { type Shading, shadedMesh } from '../kit/shaded-mesh.ts';
import { GRAIN_VERTEX } from '../scenery/grain.ts';
import { SUNLIT_FRAGMENT } from '../scenery/ground.ts';

/** What lies on the ground, from the bottom up. */
const LEVELS = [
  'land',
  'grass',
  'trap',
  'tarmac',
  'gravel',
  'ice',
  'line',
  'kerb',
  'shadow',
] as const;

export type Level = (typeof LEVELS)[number];

/** In clip space; enough for a depth buffer of 16 bits. */
const LEVEL_STEP = 4e-5;

/**
 * GLSL. Whatever stands hides the ground behind it, so the ground needs no true depth. Each level
 * gets one of its own at the very back instead, and then the order of drawing does not matter.
 */
export const LIE_AT = `
void lieAt(float level) { gl_Position.z = gl_Position.w * (1. - ${LEVEL_STEP} * (level + 1.)); }`;

/** The tag of a face on the ground. */
export function lying(level: Level, grain: Tag): Tag {
  return [grain[0], grain[1], LEVELS.indexOf(level), 0];
}

/** The tag of a solid that is always whole. A prop's is its place, its range and its radius. */
export const FIXED: Tag = [0, 0, 0, 0];

/** The tag of a start light, which turns green when the drive begins. */
export const START_LIGHT: Tag = [0, 0, 0, -1];

// A prop grows from its foot as it comes into range, so nothing pops into view. It shrinks away
// again while it stands between the chase camera and the car.
const PROP_SIZE = `
uniform vec4 lookout;
uniform vec3 subject;
vec3 sized() {
  if (tag.z == 0.) return position;
  float size = 1. - smoothstep(.8, 1., distance(tag.xy, lookout.xy) / (tag.z * lookout.z));
  vec2 sightLine = EYE.xz - subject.xz, foot = tag.xy - subject.xz;
  float along = clamp(dot(foot, sightLine) / dot(sightLine, sightLine), 0., 1.);
  float aside = distance(foot, along * sightLine) - tag.w;
  if (tag.w > 0.) size *= max(lookout.w, smoothstep(0., 12., aside));
  return mix(vec3(tag.x, 0., tag.y), position, size);
}`;

const SOLID: Shading = {
  layer: 'solid',
  vertex: `${PROP_SIZE}
void main() {
  emit(sized());
  vec3 lit = tag.w < 0. ? mix(colour, vec3(.3, 1., .53), subject.y) : colour;
  tint = vec4(mix(lit, HAZE_COLOUR, clamp(haze, 0., .7)), 1.);
}`,
  fragment: 'void main() { gl_FragColor = vec4(tint.rgb, 1.); }',
};

const GROUND: Shading = {
  layer: 'road',
  vertex: `${GRAIN_VERTEX}${LIE_AT}
void main() {
  tint = vec4(colour, 1.);
  emit(position);
  placeGrain();
  lieAt(tag.z);
}`,
  fragment: SUNLIT_FRAGMENT,
};

// All shadows have exactly one depth, so where they overlap only the first is drawn.
const SHADOW: Shading = {
  layer: 'shadows',
  vertex: `${PROP_SIZE}
void main() { emit(sized()); }`,
  fragment: `
void main() {
  gl_FragColor = vec4(.04, .07, .24, .34 * clamp(1. - haze, 0., 1.));
  gl_FragDepth = ${1 - (LEVEL_STEP * LEVELS.length) / 2};
}`,
};

/** Empty meshes for the solids, the ground and the shadows. */
export function patchMeshes(uniforms: Record<string, IUniform>, grain: Texture): Mesh[] {
  return [SOLID, GROUND, SHADOW].map((shading) => {
    const mesh = shadedMesh(new MeshBuilder('plain').build(), {
      ...shading,
      uniforms: { ...uniforms, grain: { value: grain } },
    });
    Object.assign(mesh.material, { depthWrite: true, depthFunc: LessDepth, forceSinglePass: true });
    return mesh;
  });
}
