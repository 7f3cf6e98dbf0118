import { type Mesh, type Texture, Vector4 } from 'three';
import { mix, WHITE } from '../kit/colour.ts';
import { cornersOf, grown, type MeshBuilder, partOf } from '../kit/mesh-builder.ts';
import { type Layer, shadedMesh } from '../kit/shaded-mesh.ts';
import { band } from '../kit/solids.ts';
import { GRAIN_FRAGMENT, GRAIN_VERTEX, GRAINS } from './grain.ts';
import type { Layout } from './layout.ts';
import type { Theme } from './model.ts';
import type { Shade } from './shade-map.ts';
import { WALL_HEIGHT } from './walls.ts';

/** Units above a wall's top: enough for the depth buffer to tell them apart from afar. */
export const INFIELD_HEIGHT = WALL_HEIGHT + 0.4;

/** Units past the ground. The land is in rings because huge triangles map textures imprecisely. */
const LAND_RINGS = [600, 3000, 40_000];
const VERGE = 26;
/** Units past the ground at which a sea begins. */
export const SHORE = 72;
const MOWN_STRIPE = 26;

const VERTEX = `${GRAIN_VERTEX}
uniform vec4 shadeArea;
varying vec2 shadePlace;
void main() {
  tint = vec4(colour, 1.);
  shadePlace = (position.xz - shadeArea.xy) / shadeArea.zw;
  emit(position);
  placeGrain();
}`;

const SHADED_FRAGMENT = `${GRAIN_FRAGMENT}
uniform sampler2D shade;
varying vec2 shadePlace;
void main() {
  vec3 lit = grained(tint.rgb);
  if (shadePlace == clamp(shadePlace, 0., 1.)) {
    vec2 dark = textureLod(shade, shadePlace, 0.).rg;
    lit *= mix(vec3(1.), SKYLIGHT, clamp(2. * dark.r - .5, 0., 1.)) * (1. - .4 * dark.g);
  }
  gl_FragColor = vec4(hazed(lit), 1.);
}`;

export const SUNLIT_FRAGMENT = `${GRAIN_FRAGMENT}
void main() { gl_FragColor = vec4(hazed(grained(tint.rgb)), 1.); }`;

/** The land round the ground, out to the horizon. */
export function addLand(mesh: MeshBuilder, { size }: Layout, theme: Theme): void {
  const ground = { x: 0, y: 0, ...size };
  const { verge, land, sea } = theme;
  let reached = 0;
  const ring = (reach: number, inner: number, outer = inner): void => {
    band(
      mesh,
      cornersOf(grown(ground, reach), 0),
      cornersOf(grown(ground, reached), 0),
      outer,
      inner,
    );
    reached = reach;
  };
  mesh.tag = theme.landGrain;
  ring(VERGE, verge);
  if (sea) {
    ring(SHORE, land);
    mesh.tag = GRAINS.water;
    ring(SHORE + 14, WHITE, sea.shallow);
    ring(SHORE + 220, sea.shallow, sea.deep);
  }
  for (const reach of LAND_RINGS) ring(reach, sea?.deep ?? land);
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
      mesh.tile(partOf(rect, { ...rect, x, w }), INFIELD_HEIGHT, colours[i % 2]);
    }
  }
}

/**
 * Draws flat faces that are tagged with their grain; later ones lie on top. Going without
 * `shade` saves a texture lookup on every pixel.
 */
export function groundMesh(mesh: MeshBuilder, layer: Layer, grain: Texture, shade?: Shade): Mesh {
  const { x, y, w, h } = shade?.area ?? { x: 0, y: 0, w: 1, h: 1 };
  return shadedMesh(mesh.build(), {
    layer,
    vertex: VERTEX,
    fragment: shade ? SHADED_FRAGMENT : SUNLIT_FRAGMENT,
    uniforms: {
      grain: { value: grain },
      shade: { value: shade?.texture },
      shadeArea: { value: new Vector4(x, y, w, h) },
    },
  });
}
