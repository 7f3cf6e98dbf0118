import type { BufferGeometry } from 'three';
import { type Colour, WHITE } from '../../../render/kit/colour.ts';
import { AT_ORIGIN, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, circle } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { CRAFT_RADIUS } from '../rules/craft.ts';
import { NOZZLE_HEIGHT } from './saucer.ts';

/** The first number of a tag. The second is opacity; a flame's last two are the way it points. */
const [HALO, FLAME, ARROW, STOP, DOOM, BLAST] = [0, 1, 2, 3, 4, 5];

/** Seconds of travel that the velocity arrow spans, past the rim. */
const ARROW_SECONDS = 0.3;
const BLAST_SECONDS = 0.9;

/** Whatever has nothing to show shrinks to a point. `zoom` keeps the rest legible from afar. */
export const SIGNALS_VERTEX = `
uniform float zoom, time;
void main() {
  vec4 here = place[gl_InstanceID], going = motion[gl_InstanceID];
  vec3 stop = stops[gl_InstanceID], paint = paints[gl_InstanceID];
  vec2 point = position.xz;
  float speed = length(going.xy), wreck = going.z, shown = step(wreck, 0.), height = 1.;
  tint = vec4(colour, tag.y);
  if (tag.x == ${HALO}.) {
    point *= zoom;
    tint = vec4(mix(paint, vec3(1.), colour.g), tag.y * colour.r);
    shown = 1.;
  } else if (tag.x == ${FLAME}.) {
    float power = max(0., -dot(here.zw, tag.zw)) * zoom;
    point *= power * vec2(1. + .16 * sin(time * 61. + 2. * tag.z + tag.y * 9.), 1.);
    point = (point.x + ${CRAFT_RADIUS}.) * tag.zw + point.y * vec2(-tag.w, tag.z);
    height = ${NOZZLE_HEIGHT}.;
  } else if (tag.x == ${ARROW}.) {
    point *= zoom * min(1., speed / 25.);
    point.x += ${CRAFT_RADIUS + 4}. * zoom + position.y * speed * ${ARROW_SECONDS};
    point = mat2(going.xy, -going.y, going.x) * point / max(speed, .001);
  } else if (tag.x == ${BLAST}.) {
    float spent = min(1., wreck / ${BLAST_SECONDS});
    point *= zoom * (1. - pow(1. - spent, 3.));
    tint.a *= colour.r * (1. - spent);
    shown = float(wreck > 0. && spent < 1.);
  } else {
    point = point * zoom + stop.xy;
    tint.a *= smoothstep(14., 28., length(stop.xy) / zoom);
    shown *= float(stop.z == tag.x - ${STOP}.) * going.w;
  }
  point = here.xy + point * shown;
  emit(vec3(point.x, height, point.y));
}`;

/** All that glows round one craft: halo, flames, velocity arrow, stopping mark and shock wave. */
export function buildSignals(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  // In the halo, red is opacity and green is how much white joins the craft's paint.
  mesh.tag = [HALO, 0.75, 0, 0];
  band(mesh, circle(20, 17, 0), circle(20, 6, 0), 0, 0xff3000);
  mesh.tag = [BLAST, 1, 0, 0];
  band(mesh, circle(32, 55, 0), circle(32, 86, 0), 0x005010, 0xffb060);
  band(mesh, circle(32, 86, 0), circle(32, 90, 0), 0xffffff);
  addStopMarks(mesh);
  addArrow(mesh);
  for (let quarter = 0; quarter < 4; quarter++) {
    addFlame(mesh, quarter, 27, 4.2, 0.85, [0xffb52e, 0xff4a1f]);
    addFlame(mesh, quarter, 15, 2.2, 1, [0xffffff, 0xffe98a]);
  }
  return mesh.build();
}

function addFlame(
  mesh: MeshBuilder,
  quarter: number,
  reach: number,
  half: number,
  opacity: number,
  [root, tip]: readonly Colour[],
): void {
  const angle = (quarter * Math.PI) / 2;
  mesh.tag = [FLAME, opacity, Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const outline: Vec3[] = [
    [0, 0, -0.3 * half],
    [0.25 * reach, 0, -half],
    [reach, 0, 0],
    [0.25 * reach, 0, half],
    [0, 0, 0.3 * half],
  ];
  mesh.face(outline, [root, root, tip, root, root]);
}

/** A corner's height says whether it stays by the craft (0) or moves out with the speed (1). */
function addArrow(mesh: MeshBuilder): void {
  mesh.tag = [ARROW, 0.95, 0, 0];
  const shaft: Vec3[] = [
    [0, 0, -1],
    [0, 1, -1],
    [0, 1, 1],
    [0, 0, 1],
  ];
  const head: Vec3[] = [
    [0, 1, -4.5],
    [9, 1, 0],
    [0, 1, 4.5],
  ];
  for (const outline of [shaft, head]) mesh.face(outline, 0x7dffa8);
}

/** A ring where the craft can still stop, and a cross when it cannot. */
function addStopMarks(mesh: MeshBuilder): void {
  mesh.tag = [STOP, 0.7, 0, 0];
  band(mesh, circle(20, CRAFT_RADIUS, 0), circle(20, CRAFT_RADIUS - 1.1, 0), WHITE);
  mesh.tag = [DOOM, 1, 0, 0];
  for (const heading of [Math.PI / 4, -Math.PI / 4]) {
    mesh.placement = { ...AT_ORIGIN, heading };
    mesh.tile({ x: -9, y: -1.5, w: 18, h: 3 }, 0, 0xff6a4d);
  }
  mesh.placement = AT_ORIGIN;
}
