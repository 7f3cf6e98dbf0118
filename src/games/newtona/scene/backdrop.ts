import { CustomBlending, type Mesh, Vector2 } from 'three';
import type { Part } from '../../../render/compose.ts';
import { type Colour, mix } from '../../../render/kit/colour.ts';
import { cornersOf, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import type { Size } from '../../../sim/geometry.ts';
import { clamp } from '../../../sim/maths.ts';
import { createGenerator, pick, random, randomBetween } from '../../../sim/random.ts';

const SPACE: Colour = 0x080a22;
const STAR_COLOURS = [0xffffff, 0xffffff, 0xbcd8ff, 0xffe2b0, 0xffc4ec];
const STARS = 520;
/** The nebula's cells along each side of the picture. */
const CELLS = 26;

// Both lie flat on the picture. A star's tag is its place, its size and how fast it slides by.
const VERTEX = `
uniform vec2 centre;
varying vec2 corner;
void main() {
  vec2 point = position.xz;
  corner = vec2(0.);
  if (tag.z > 0.) {
    vec2 square = vec2(1. / ASPECT, 1.);
    vec2 slide = (EYE.xz - centre) * vec2(-1., 1.) * tag.w * square;
    corner = point;
    point = (fract(tag.xy + slide) - .5) * 2.1 + point * tag.z * square;
  }
  tint = vec4(colour, tag.z);
  gl_Position = vec4(point, 0., 1.);
}`;

const FRAGMENT = `
varying vec2 corner;
void main() {
  vec2 off = abs(corner);
  float glint = max(0., 1. - length(off)) / (1. + 60. * off.x * off.y);
  gl_FragColor = vec4(tint.rgb, tint.a > 0. ? 1.5 * glint : 1.);
}`;

/** A nebula and stars behind everything. Nearer stars slide by faster, so that drift is felt. */
export function buildBackdrop(ground: Size): Part {
  const mesh = new MeshBuilder('plain');
  addNebula(mesh);
  addStars(mesh);
  const root = shadedMesh(mesh.build(), {
    layer: 'sky',
    vertex: VERTEX,
    fragment: FRAGMENT,
    uniforms: { centre: { value: new Vector2(ground.w / 2, ground.h / 2) } },
  });
  return { root: behindAll(root, 0), haze: { colour: SPACE, near: 20_000, far: 40_000 } };
}

/** Paints a mesh before every solid, in `order`, so that it can never hide a craft. */
export function behindAll(mesh: Mesh, order: number): Mesh {
  mesh.renderOrder = order - 10;
  // Blending is asked for by name, as a transparent mesh would be drawn after the solids.
  Object.assign(mesh.material, { depthTest: false, blending: CustomBlending });
  return mesh;
}

function addNebula(mesh: MeshBuilder): void {
  const side = 2 / CELLS;
  for (let row = 0; row < CELLS; row++) {
    for (let column = 0; column < CELLS; column++) {
      const corners = cornersOf({ x: column * side - 1, y: row * side - 1, w: side, h: side }, 0);
      mesh.face(
        corners,
        corners.map(([x, , y]) => nebulaAt(x, y)),
      );
    }
  }
}

/** Two ragged clouds that cross the picture from corner to corner. */
function nebulaAt(x: number, y: number): Colour {
  const warp = 0.2 * Math.sin(3.1 * x + 2.3 * y) + 0.1 * Math.sin(7.3 * x - 4.1 * y + 1);
  const wisps = 0.75 + 0.25 * Math.sin(9 * y + 5 * x + 14 * warp);
  const cloud = (offset: number): number => clamp(wisps * Math.exp(-3 * offset * offset), 0, 1);
  const violet = mix(SPACE, 0x55207e, 0.85 * cloud(y - 0.85 * x + warp - 0.1));
  return mix(
    violet,
    0x0f5a86,
    0.6 * cloud(1.3 * (y + 0.9 * x - warp)) * Math.min(1, x * x + y * y),
  );
}

function addStars(mesh: MeshBuilder): void {
  const generator = createGenerator(500);
  for (let i = 0; i < STARS; i++) {
    const nearness = random(generator) ** 6;
    const [x, y] = [random(generator), random(generator)];
    mesh.tag = [x, y, 0.006 + 0.02 * nearness, 0.00008 + 0.0004 * nearness];
    const dimming = randomBetween(generator, 0, 0.5) * (1 - nearness);
    mesh.tile({ x: -1, y: -1, w: 2, h: 2 }, 0, mix(pick(generator, STAR_COLOURS), SPACE, dimming));
  }
}
