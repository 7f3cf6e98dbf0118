import type { Colour } from '../../../render/kit/colour.ts';
import { AT_ORIGIN, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';

export const WARM: Colour = 0xffd98a;
export const NEONS: readonly Colour[] = [0xff5fa8, 0x4fe0ff, 0xffc933, 0x7dff9a];

/** What a part of a ride does: the first number of its tag. The next three are its pivot. */
export const MOVES = { still: 0, wheel: 1, cabin: 2, roundabout: 3, post: 4 };

// The big wheel stands in the plane of x and height; its cabins go round with it but stay level.
// A post thins away near the camera, where it would hide the car.
const MOVED = `
uniform float time;
uniform vec2 hub;
vec3 moved(vec3 point) {
  vec3 arm = point - tag.yzw;
  if (tag.x == ${MOVES.wheel}.) arm.xy = turned(arm.xy, .15 * time);
  if (tag.x == ${MOVES.cabin}.) arm.xy += turned(tag.yz - hub, .15 * time) + hub - tag.yz;
  if (tag.x == ${MOVES.roundabout}.) arm.xz = turned(arm.xz, .6 * time);
  if (tag.x == ${MOVES.post}.) arm.xz *= smoothstep(100., 130., distance(tag.yzw, EYE));
  return tag.yzw + arm;
}`;

export const RIDE_VERTEX = `
${MOVED}
void main() {
  tint = vec4(colour, 1.);
  emit(moved(position));
  haze = min(haze, .6);
}`;

// All four corners of a bulb are at its centre until here. Its glow swells in a travelling wave.
export const BULB_VERTEX = `
varying vec2 corner;
${MOVED}
void main() {
  int index = gl_VertexID & 3;
  corner = vec2(index == 1 || index == 2, index > 1) * 2. - 1.;
  vec3 point = moved(position);
  float away = distance(point, EYE);
  float size = min(2.6 + .006 * away, 6.) * smoothstep(50., 120., away);
  tint = vec4(colour, .8 + .2 * sin(float(gl_VertexID >> 2) * 1.3 - 4. * time));
  emit(point + LENS * vec3(corner, 1.) * size * tint.a);
}`;

export const BULB_FRAGMENT = `
varying vec2 corner;
void main() {
  float glow = max(0., 1. - dot(corner, corner)), core = smoothstep(.8, .92, glow);
  gl_FragColor = vec4(tint.rgb + .55 * core, tint.a * (.6 * glow * glow + core));
}`;

/** Gathers the fair's lights into one geometry. */
class Bulbs extends MeshBuilder {
  constructor() {
    super('plain');
  }

  add(at: Vec3, colour: Colour): void {
    this.face([at, at, at, at], colour);
  }

  /** A row that leaves out its last bulb, so that rows can be joined. `sag` is in units. */
  string(from: Vec3, to: Vec3, count: number, colours: readonly Colour[], sag = 0): void {
    for (let i = 0; i < count; i++) {
      const share = i / count;
      const [x, up, z] = from.map((start, axis) => start + (to[axis] - start) * share);
      this.add([x, up - 4 * sag * share * (1 - share), z], colours[i % colours.length]);
    }
  }
}

/** The two geometries that the fair is built into. */
export class Fair {
  readonly solids = new MeshBuilder('sunlit');
  readonly bulbs = new Bulbs();

  /** What follows stands at this ground point, with its +x along `heading`. */
  at(x: number, y: number, heading = 0, scale = 1): void {
    this.solids.placement = this.bulbs.placement = { ...AT_ORIGIN, x, y, heading, scale };
    this.moving('still');
  }

  /** What follows moves about a point, given from where it stands. */
  moving(move: keyof typeof MOVES, along = 0, up = 0, across = 0): void {
    const pivot = this.solids.placed([along, up, across]);
    this.solids.tag = this.bulbs.tag = [MOVES[move], ...pivot];
  }
}
