import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { type Colour, WHITE } from '../../../render/kit/colour.ts';
import { Instances } from '../../../render/kit/instances.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { UNHAZED_FRAGMENT } from '../../../render/kit/shaded-mesh.ts';
import { circle } from '../../../render/kit/solids.ts';
import type { Shot, Viewpoint } from '../../../render/stage.ts';
import { MAX_LOOT } from '../rules/hits.ts';
import { dashCharge } from '../rules/motion.ts';
import { isHunting } from '../rules/rivals.ts';
import { bumperWorldOf, FULL_HEALTH } from '../rules/state.ts';
import { MAX_CARS } from '../rules/waves.ts';
import { dropOf } from './dodgem.ts';

/** The first number of a tag; a coin's second is its place in the row. */
const [FRAME, HEALTH, DASH_FRAME, DASH, COIN, ALERT] = [0, 1, 2, 3, 4, 5];
const INK = 0x12161d;
/** CSS pixels of half a bar in top view. */
const TOP_HALF_WIDTH = 16;

// It faces the camera. `form` is health, dash charge (−1 for a rival), coins and whether it hunts.
const VERTEX = `
uniform float overhead;
void main() {
  vec2 corner = position.xy;
  tint = vec4(colour, 1.);
  if (tag.x == ${HEALTH}.) {
    corner.x = mix(-1., corner.x, form.x);
    tint.rgb = form.x > .55 ? colour : form.x > .25 ? vec3(1., .79, .2) : vec3(1., .3, .25);
  }
  if (tag.x == ${DASH}.) {
    corner.x = mix(-1., corner.x, form.y);
    if (form.y < 1.) tint.rgb = vec3(.55, .6, .7);
  }
  if ((tag.x == ${DASH}. || tag.x == ${DASH_FRAME}.) && form.y < 0.) corner *= 0.;
  if (tag.x == ${COIN}. && tag.y >= form.z || tag.x == ${ALERT}. && form.w == 0.) corner *= 0.;
  float depth = depthOf(place.xyz);
  float size = mix(max(5., .045 * depth * SPREAD), place.w, overhead);
  tint.a = smoothstep(45., 70., depth);
  emit(place.xyz + LENS * vec3(corner.x, corner.y + 1.3 * overhead, 0.) * size);
}`;

/** Over each car: its health, a player's dash, the coins that a ram would take, and a hunter's "!". */
export class Badges extends Instances implements Part {
  private readonly overhead: { value: number };

  constructor() {
    const overhead = { value: 0 };
    const uniforms = { overhead };
    super(buildBadge().build(), MAX_CARS, {
      layer: 'signs',
      vertex: VERTEX,
      fragment: UNHAZED_FRAGMENT,
      uniforms,
    });
    this.overhead = overhead;
  }

  aim(frame: Frame, shot: Shot, { overhead, unitsPerPixel }: Viewpoint): void {
    const { state, tuning } = bumperWorldOf(frame);
    this.overhead.value = overhead;
    this.clear();
    // The players come last, so that theirs are on top.
    for (let index = state.cars.length - 1; index >= 0; index--) {
      const car = state.cars[index];
      if (car.health === 0) continue;
      this.add(
        frame.poses[index],
        21 + dropOf(car),
        TOP_HALF_WIDTH * unitsPerPixel,
        car.health / FULL_HEALTH,
        index < state.players ? dashCharge(car, tuning) : -1,
        index === shot.car && index < state.players ? 0 : car.coins,
        Number(isHunting(state, index)),
      );
    }
  }
}

function buildBadge(): MeshBuilder {
  const mesh = new MeshBuilder('plain');
  const strip = (role: number, half: number, low: number, high: number, colour: Colour): void => {
    mesh.tag = [role, 0, 0, 0];
    mesh.face(
      [
        [-half, low, 0],
        [half, low, 0],
        [half, high, 0],
        [-half, high, 0],
      ],
      colour,
    );
  };
  const dot = (x: number, y: number, radius: number, colour: Colour): void =>
    mesh.face(
      circle(12, radius, 0).map(([u, , v]) => [x + u, y + v, 0]),
      colour,
    );
  strip(FRAME, 1.07, -0.07, 0.31, INK);
  strip(HEALTH, 1, 0, 0.24, 0x5fe08d);
  strip(DASH_FRAME, 1.07, -0.27, -0.07, INK);
  strip(DASH, 1, -0.2, -0.07, 0x43d9f0);
  for (let i = 0; i < MAX_LOOT; i++) {
    mesh.tag = [COIN, i, 0, 0];
    dot(0.42 * i - 0.84, 0.53, 0.22, INK);
    dot(0.42 * i - 0.84, 0.53, 0.16, 0xffc933);
  }
  mesh.tag = [ALERT, 0, 0, 0];
  dot(0, 1.4, 0.62, WHITE);
  dot(0, 1.4, 0.53, 0xe02840);
  strip(ALERT, 0.09, 1.3, 1.76, WHITE);
  strip(ALERT, 0.09, 1.03, 1.2, WHITE);
  return mesh;
}
