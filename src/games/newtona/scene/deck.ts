import { Group, type Mesh } from 'three';
import type { Part } from '../../../render/compose.ts';
import type { Colour } from '../../../render/kit/colour.ts';
import { grown, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { type Edge, type Layout, mitredBy } from '../../../render/scenery/layout.ts';
import { addMarkings, raceMarkingsOf } from '../../../render/scenery/markings.ts';
import type { Course } from '../../../sim/course.ts';
import { addRibbon, arrowsAlong } from './road-deck.ts';

/** Units. */
const FENCE_HEIGHT = 7;
const GLOW_WIDTH = 10;
const LINE_WIDTH = 1.6;
const GRID = 40;
/** Past this many edges, fences would take too many triangles, and walls are drawn as slabs. */
const MAX_FENCES = 1200;
const MAX_ARROWS = 300;

const DANGER: Colour = 0xff3d8b;
const WHITE_HOT: Colour = 0xffd0e4;

const DECK_VERTEX = `
varying vec2 cell;
void main() {
  cell = position.xz / ${GRID}.;
  emit(position);
}`;

const DECK_FRAGMENT = `
varying vec2 cell;
void main() {
  vec2 pixel = fwidth(cell), off = abs(fract(cell + .5) - .5) / pixel;
  float line = max(0., 1. - min(off.x, off.y)) * min(1., .04 / pixel.x);
  gl_FragColor = mix(vec4(.07, .13, .32, .8), vec4(.2, .42, .78, .9), line);
}`;

// A face's tag is its opacity along its first side and along the opposite one.
const LIGHTS_VERTEX = `
void main() {
  tint = vec4(colour, (gl_VertexID & 2) == 0 ? tag.x : tag.y);
  emit(position);
}`;

// The tag is the wall's size, from which each pixel knows how far inside it lies.
const WALL_VERTEX = `
varying vec4 inset;
void main() {
  vec2 corner = vec2((gl_VertexID >> 1) & 1, ((gl_VertexID + 1) >> 1) & 1);
  inset = vec4(corner, 1. - corner) * tag.xyxy;
  tint = vec4(colour, 1.);
  emit(position);
}`;

// From afar the outline would flicker, so it gives way to one colour.
const WALL_FRAGMENT = `
varying vec4 inset;
void main() {
  float depth = min(min(inset.x, inset.y), min(inset.z, inset.w));
  vec3 glow = mix(tint.rgb, vec3(.2, .05, .22), min(1., depth / 7.));
  vec3 outlined = mix(vec3(1., .8, .9), glow, smoothstep(.6, 1.4, depth));
  gl_FragColor = vec4(mix(outlined, .8 * tint.rgb, smoothstep(1.5, 4., fwidth(inset.x))), 1.);
}`;

/** Any track as a glass deck in space. Its walls are holes in the deck, behind force fences. */
export function buildDeck(course: Course, layout: Layout): Part {
  const { checkpoints, layout: roads } = course.track;
  const hasFences = !!roads || (layout.edges.length > 0 && layout.edges.length <= MAX_FENCES);
  const deck = new MeshBuilder('plain');
  if (roads) for (const line of roads.lines) addRibbon(deck, line);
  // It lies below the holes, and would peep out from under those at its edge if it were full size.
  else deck.tile(grown({ x: 0, y: 0, ...layout.size }, -1.5), -0.5, 0);

  const lights = new MeshBuilder('plain');
  const markings = roads
    ? { arrows: arrowsAlong(roads.lines[0]), finish: checkpoints[checkpoints.length - 1] }
    : raceMarkingsOf(course);
  lights.tag = [0.62, 0.62, 0, 0];
  addMarkings(lights, { ...markings, arrows: markings.arrows.slice(0, MAX_ARROWS), grid: [] });
  if (hasFences) for (const edge of layout.edges) addFence(lights, edge, !roads);

  const root = new Group().add(
    buildWalls(layout, hasFences && !roads),
    shadedMesh(deck.build(), { layer: 'marks', vertex: DECK_VERTEX, fragment: DECK_FRAGMENT }),
    shadedMesh(lights.build(), { layer: 'shadows', vertex: LIGHTS_VERTEX }),
  );
  return { root };
}

/** A hole writes only its depth, which keeps the deck off it and leaves the stars showing. */
function buildWalls({ blocks }: Layout, areHoles: boolean): Mesh {
  const mesh = new MeshBuilder('plain');
  for (const block of blocks) {
    mesh.tag = [block.w, block.h, 0, 0];
    mesh.tile(block, 0.2, DANGER);
  }
  const walls = shadedMesh(mesh.build(), {
    layer: 'solid',
    vertex: WALL_VERTEX,
    fragment: areHoles ? undefined : WALL_FRAGMENT,
  });
  Object.assign(walls.material, { colorWrite: !areHoles });
  return walls;
}

/** The bright line is exactly where a craft would crash. */
function addFence(mesh: MeshBuilder, edge: Edge, isOverHole: boolean): void {
  const strip = (out: number, height: number, colour: Colour, near: number, far: number): void => {
    mesh.tag = [near, far, 0, 0];
    const foot = [mitredBy(edge, 0, 0, 0.4), mitredBy(edge, 1, 0, 0.4)];
    mesh.face([...foot, mitredBy(edge, 1, out, height), mitredBy(edge, 0, out, height)], colour);
  };
  strip(GLOW_WIDTH, 0.4, DANGER, 0.4, 0);
  if (isOverHole) strip(-GLOW_WIDTH / 2, 0.4, DANGER, 0.7, 0);
  strip(0, FENCE_HEIGHT, DANGER, 0.8, 0.15);
  strip(-LINE_WIDTH, 0.4, WHITE_HOT, 1, 1);
}
