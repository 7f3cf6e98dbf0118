import type { Part } from '../../../render/compose.ts';
import type { Colour } from '../../../render/kit/colour.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import type { Layout } from '../../../render/scenery/layout.ts';
import { centreOf, type Rect } from '../../../sim/geometry.ts';
import { behindAll } from './backdrop.ts';

/** Units of wall, both ways, that make a hole worth filling with the giant. */
const MIN_HOLE = 90;
/** In planet radii: half the width and height of a card with rings, and of one without. */
const RINGED_CARD = [2.2, 1.2];
const PLAIN_CARD = [1.2, 1.2];

// Each is a card that faces the camera. The tag is its size, the radius and whether it has rings.
const VERTEX = `
varying vec3 card;
void main() {
  tint = vec4(colour, 1.);
  vec2 corner = vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1) * 2. - 1.;
  card = vec3(corner * tag.xy, tag.w);
  emit(position + LENS * vec3(card.xy * tag.z, 0.));
}`;

const FRAGMENT = `
varying vec3 card;
void main() {
  vec2 p = mat2(.97, -.24, .24, .97) * card.xy;
  float r = length(p), z = sqrt(max(0., 1. - r * r)), latitude = p.y + .28 * z;
  float bands = sin(11. * latitude + .5 * sin(5. * p.x + 9. * latitude)) + .6 * sin(23. * latitude);
  float light = smoothstep(-.25, .9, dot(vec3(card.xy, z), vec3(-.62, .42, .66)));
  vec3 surface = mix(tint.rgb, vec3(1., .95, .85), .22 + .16 * bands);
  surface = mix(vec3(.08, .05, .2), surface, light) + .3 * tint.rgb * pow(1. - z, 3.);
  float solid = clamp((1. - r) / fwidth(r), 0., 1.), air = max(0., 6. - 5. * r);
  vec4 seen = mix(vec4(tint.rgb, 1.) * .3 * air * air, vec4(surface, 1.), solid);
  float orbit = length(p * vec2(1., 3.5));
  float ring = card.z * smoothstep(1.3, 1.36, orbit) * smoothstep(2.15, 2.1, orbit);
  ring *= (.68 + .14 * sin(34. * orbit)) * smoothstep(.01, .05, abs(orbit - 1.82));
  ring *= 1. - solid * step(0., p.y);
  seen = mix(seen, vec4(mix(vec3(1., .9, .72), vec3(.5, .36, .5), .5 + .22 * p.x), 1.), ring);
  gl_FragColor = vec4(seen.rgb / max(seen.a, .001), seen.a);
}`;

/** A ringed giant in the course's largest hole, or far below it, and two moons off its corners. */
export function buildPlanets({ size, blocks }: Layout): Part {
  const mesh = new MeshBuilder('plain');
  const span = Math.max(size.w, size.h);
  addPlanet(mesh, [0.01 * size.w, -0.08 * span, 0], 0.035 * span, 0x7fe0c8, false);
  addPlanet(mesh, [1.03 * size.w, -0.2 * span, 0.97 * size.h], 0.11 * span, 0x3f8cff, false);
  const fit = ({ w, h }: Rect): number => Math.min(w / 1.6, h);
  const hole = blocks.reduce((a, b) => (fit(b) > fit(a) ? b : a), { x: 0, y: 0, w: 0, h: 0 });
  const { x, y } = centreOf(hole);
  if (fit(hole) >= MIN_HOLE) addPlanet(mesh, [x, -12, y], 0.33 * fit(hole), 0xff9a4d, true);
  else addPlanet(mesh, [size.w / 2, -0.4 * span, 0.35 * size.h], 0.13 * span, 0xff9a4d, true);
  const root = shadedMesh(mesh.build(), { layer: 'sky', vertex: VERTEX, fragment: FRAGMENT });
  return { root: behindAll(root, 1) };
}

function addPlanet(
  mesh: MeshBuilder,
  centre: Vec3,
  radius: number,
  colour: Colour,
  hasRings: boolean,
): void {
  const [w, h] = hasRings ? RINGED_CARD : PLAIN_CARD;
  mesh.tag = [w, h, radius, Number(hasRings)];
  mesh.face([centre, centre, centre, centre], colour);
}
