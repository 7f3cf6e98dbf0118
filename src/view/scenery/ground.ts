import { type Mesh, type Texture, Vector4 } from 'three';
import type { Rect } from '../../sim/geometry.ts';
import type { SurfaceKind, Track } from '../../sim/track.ts';
import { type Colour, mix } from '../kit/colour.ts';
import { cornersOf, grown, type MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { band } from '../kit/solids.ts';
import { GRAIN_SPAN, GRAINS, grainTexture } from './grain.ts';
import { clipped, hasArea, type Layout } from './layout.ts';
import type { Theme } from './themes.ts';
import { WALL_HEIGHT } from './walls.ts';

const SURFACE_COLOURS: Record<SurfaceKind, Colour> = {
  gravel: 0xc7a273,
  grass: 0x62ad45,
  ice: 0xa4dcf2,
};

/** Units above a wall's top: enough for the depth buffer to tell them apart from afar. */
export const INFIELD_HEIGHT = WALL_HEIGHT + 0.4;

/** Units past the ground. The land is in rings because huge triangles map textures imprecisely. */
const LAND_RINGS = [26, 600, 3000, 40_000];
const MOWN_STRIPE = 26;

const VERTEX = `
uniform vec4 shadeArea;
varying vec4 grainWeights, places;
void main() {
  tint = vec4(colour, 1. - .5 * dot(tag, vec4(1.)));
  grainWeights = tag;
  places = vec4(position.xz / ${GRAIN_SPAN}., (position.xz - shadeArea.xy) / shadeArea.zw);
  emit(position);
}`;

// The negative bias stands in for anisotropic filtering, which software renderers are slow at.
const FRAGMENT = `
uniform sampler2D grain, shade;
varying vec4 grainWeights, places;
void main() {
  vec2 dark = texture2D(shade, places.zw, -1.).rg;
  float tone = tint.a + dot(texture2D(grain, places.xy, -1.), grainWeights) - .4 * dark.g;
  vec3 light = mix(vec3(1.), SKYLIGHT, clamp(2. * dark.r - .5, 0., 1.));
  gl_FragColor = vec4(hazed(tint.rgb * tone * light), 1.);
}`;

/** The land and the road. Whatever is added to the mesh later lies on top. */
export function addGround(mesh: MeshBuilder, { size }: Layout, theme: Theme): void {
  const ground = { x: 0, y: 0, ...size };
  mesh.tag = theme.landGrain;
  LAND_RINGS.forEach((reach, ring) => {
    const inner = cornersOf(grown(ground, LAND_RINGS[ring - 1] ?? 0), 0);
    band(mesh, cornersOf(grown(ground, reach), 0), inner, ring ? theme.land : theme.verge);
  });
  mesh.tag = GRAINS.asphalt;
  mesh.tile(ground, 0, theme.road);
}

export function addSurfaces(mesh: MeshBuilder, { size, surfaces }: Track): void {
  for (const surface of surfaces) {
    const rect = clipped(surface, size);
    if (!hasArea(rect)) continue;
    mesh.tag = GRAINS[surface.kind];
    mesh.tile(rect, 0, SURFACE_COLOURS[surface.kind]);
  }
}

/** Land on top of the large walls, in stripes that line up from one wall to the next. */
export function addInfields(mesh: MeshBuilder, { infields }: Layout, theme: Theme): void {
  const width = infields.reduce((sum, { w }) => sum + w, 0);
  const stripe = Math.max(MOWN_STRIPE, width / 4000);
  const colours = [theme.infield, mix(theme.infield, theme.land, 0.7)];
  mesh.tag = theme.landGrain;
  for (const rect of infields) {
    for (let i = Math.floor(rect.x / stripe); i * stripe < rect.x + rect.w; i++) {
      const x = Math.max(rect.x, i * stripe);
      const w = Math.min(rect.x + rect.w, (i + 1) * stripe) - x;
      mesh.tile({ ...rect, x, w }, INFIELD_HEIGHT, colours[i % 2]);
    }
  }
}

/** Draws flat faces, tagged with their grain, under the shade baked for `shadeArea`. */
export function groundMesh(mesh: MeshBuilder, shade: Texture, shadeArea: Rect): Mesh {
  const { x, y, w, h } = shadeArea;
  return shadedMesh(mesh.build(), {
    layer: 'ground',
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms: {
      grain: { value: grainTexture() },
      shade: { value: shade },
      shadeArea: { value: new Vector4(x, y, w, h) },
    },
  });
}
