import { type BufferGeometry, Group, type InstancedBufferGeometry } from 'three';
import type { Frame } from '../../race/frame.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../sim/car.ts';
import { brakeOf, steerOf, throttleOf } from '../../sim/command.ts';
import { clamp, TAU } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import { channel } from '../kit/colour.ts';
import { copiesOf } from '../kit/instances.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { closingShare } from '../kit/smoothing.ts';
import { MOST_CARS, PAINTS } from '../paints.ts';
import { ROLES, WHEEL_RADIUS } from './car-body.ts';

/** Where each of a car's numbers is, among the `STRIDE` that it has. */
const [X, Y, HEADING, BRAKE, STEER, SPIN, ROLL, PITCH, PAINT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [LIFT, SIZE, FLASH] = [12, 13, 14];
const STRIDE = 16;
const CARS = `
uniform vec4 cars[${(MOST_CARS * STRIDE) / 4}];
vec4 numbers(int first) { return cars[(gl_InstanceID * ${STRIDE} + first) / 4]; }`;

/** Radians. */
const MAX_STEER = 0.5;
const MAX_ROLL = 0.085;
const MAX_PITCH = 0.035;
/** In rad/s: any faster and the spokes would strobe at 60 frames a second. */
const MAX_SPIN_RATE = 32;
/** Units a second sideways at which the body leans fully. */
const FULL_ROLL_SLIDE = 90;

const BODY_VERTEX = `${CARS}
vec3 animated(vec3 v, vec4 motion) {
  if (tag.x >= ${ROLES.wheel}.) {
    v.xy = turned(v.xy, -motion.y);
    if (tag.x == ${ROLES.steeredWheel}.) v.xz = turned(v.xz, motion.x);
  } else {
    v.yz = turned(v.yz, motion.z);
    v.xy = turned(v.xy, motion.w);
  }
  return v;
}
void main() {
  vec4 pose = numbers(${X}), motion = numbers(${STEER}), look = numbers(${LIFT});
  vec3 pivot = vec3(tag.y, ${WHEEL_RADIUS}, tag.z);
  vec3 point = pivot + animated(position - pivot, motion), facing = animated(normal, motion);
  point = point * look.y + vec3(0., look.x, 0.);
  point.xz = pose.xy + turned(point.xz, pose.z);
  facing.xz = turned(facing.xz, pose.z);
  vec3 halfway = normalize(SUN + normalize(EYE - point));
  vec3 lit = colour * (SKYLIGHT + SUNLIGHT * max(0., .3 + .75 * dot(facing, SUN)));
  if (tag.x == ${ROLES.paint}.) lit = lit * numbers(${PAINT}).rgb + .2 * pow(max(0., dot(facing, halfway)), 24.);
  if (tag.x == ${ROLES.lamp}.) lit = colour;
  if (tag.x == ${ROLES.brakeLamp}.) lit = mix(colour, vec3(1., .62, .45), pose.w);
  tint = vec4(mix(lit, vec3(1.), look.z), 1.);
  emit(point);
}`;

// A rounded patch, drawn out away from the sun as the cabin's shadow would be.
const SHADOW_VERTEX = `${CARS}
varying vec2 corner;
void main() {
  vec4 pose = numbers(${X});
  vec2 away = 2.4 * turned(-SUN.xz / SUN.y, -pose.z);
  vec2 point = position.xz * (vec2(${HALF_LENGTH + 1}., ${HALF_WIDTH + 1}.) + abs(away)) + away;
  point = pose.xy + turned(point, pose.z) * numbers(${LIFT}).y;
  corner = position.xz;
  emit(vec3(point.x, 0., point.y));
}`;

const SHADOW_FRAGMENT = `
varying vec2 corner;
void main() {
  vec2 squared = corner * corner;
  gl_FragColor = vec4(.05, .06, .16, .42 * clamp(2.6 - 2.6 * dot(squared, squared), 0., 1.));
}`;

/** How a car is drawn, beyond its pose. */
export interface Look {
  /** Units above the ground. */
  lift: number;
  /** 1 as built; 0 hides it. */
  size: number;
  /** From its own colours (0) to white (1). */
  flash: number;
  /** Radians added to its heading. */
  twist: number;
}

const look: Look = { lift: 0, size: 1, flash: 0, twist: 0 };

/** Every car of a drive, however many, in one draw call and one more for their shadows. */
export class Cars implements Part {
  readonly root = new Group();
  private readonly data = new Float32Array(MOST_CARS * STRIDE);
  private readonly geometries: InstancedBufferGeometry[];

  /** `body` has normals, and is tagged with `ROLES`. `dress` may change each car's plain look. */
  constructor(
    body: BufferGeometry,
    private readonly dress?: (frame: Frame, car: number, look: Look) => void,
  ) {
    const patch = new MeshBuilder('plain');
    patch.tile({ x: -1, y: -1, w: 2, h: 2 }, 0, 0);
    this.geometries = [body, patch.build()].map(copiesOf);
    const uniforms = { cars: { value: this.data } };
    const shadow = { vertex: SHADOW_VERTEX, fragment: SHADOW_FRAGMENT, uniforms };
    this.root.add(
      shadedMesh(this.geometries[0], { layer: 'solid', vertex: BODY_VERTEX, uniforms }),
      shadedMesh(this.geometries[1], { layer: 'shadows', ...shadow }),
    );
  }

  reset(): void {
    this.data.fill(0);
  }

  update(frame: Frame, seconds: number): void {
    const { world, poses, commands } = frame;
    const { data } = this;
    const count = Math.min(world.state.cars.length, MOST_CARS);
    const quick = closingShare(18, seconds);
    const soft = closingShare(8, seconds);
    for (let car = 0; car < count; car++) {
      const at = car * STRIDE;
      const { x, y, heading } = poses[car];
      const { vx, vy } = world.state.cars[car];
      const forward = vx * Math.cos(heading) + vy * Math.sin(heading);
      const sideways = vy * Math.cos(heading) - vx * Math.sin(heading);
      const brake = brakeOf(commands[car]);
      const spinRate = clamp(forward / WHEEL_RADIUS, -MAX_SPIN_RATE, MAX_SPIN_RATE);
      const roll = MAX_ROLL * clamp(sideways / FULL_ROLL_SLIDE, -1, 1);
      look.lift = look.flash = look.twist = 0;
      look.size = 1;
      this.dress?.(frame, car, look);
      const { colour } = PAINTS[frame.paints[car]];
      for (let i = 0; i < 3; i++) data[at + PAINT + i] = channel(colour, i);
      data[at + LIFT] = look.lift;
      data[at + SIZE] = look.size;
      data[at + FLASH] = look.flash;
      data[at + X] = x;
      data[at + Y] = y;
      data[at + HEADING] = heading + look.twist;
      data[at + BRAKE] = brake > 0 ? 1 : 0;
      data[at + STEER] += (MAX_STEER * steerOf(commands[car]) - data[at + STEER]) * quick;
      data[at + SPIN] = (data[at + SPIN] + spinRate * seconds) % TAU;
      data[at + ROLL] += (roll - data[at + ROLL]) * soft;
      data[at + PITCH] +=
        (MAX_PITCH * (throttleOf(commands[car]) - brake) - data[at + PITCH]) * soft;
    }
    this.geometries[0].instanceCount = this.geometries[1].instanceCount = count;
  }
}
