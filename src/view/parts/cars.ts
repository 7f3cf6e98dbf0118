import {
  type BufferGeometry,
  Group,
  type InstancedBufferGeometry,
  InstancedInterleavedBuffer,
} from 'three';
import type { Frame } from '../../play/frame.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../sim/car.ts';
import { brakeOf, steerOf, throttleOf } from '../../sim/command.ts';
import { clamp, TAU } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import { channel } from '../kit/colour.ts';
import { instanced } from '../kit/instanced.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { closingShare } from '../kit/smoothing.ts';
import { band, circle, type Ring } from '../kit/solids.ts';
import { PAINTS } from '../paints.ts';
import { ROLES, WHEEL_RADIUS } from './car-body.ts';

/** Where each of a car's numbers is, among the `STRIDE` that it has. */
const [X, Y, HEADING, BRAKE, STEER, SPIN, ROLL, PITCH, PAINT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [LIFT, SIZE, FLASH] = [11, 12, 13];
const STRIDE = 14;
const LAYOUT = { pose: [4, X], motion: [4, STEER], paint: [3, PAINT], look: [3, LIFT] } as const;

/** Radians. */
const MAX_STEER = 0.5;
const MAX_ROLL = 0.085;
const MAX_PITCH = 0.035;
/** In rad/s: any faster and the spokes would strobe at 60 frames a second. */
const MAX_SPIN_RATE = 32;
/** Units a second sideways at which the body leans fully. */
const FULL_ROLL_SLIDE = 90;

const BODY_VERTEX = `
attribute vec4 pose, motion;
attribute vec3 paint, look;
vec3 animated(vec3 v) {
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
  vec3 pivot = vec3(tag.y, ${WHEEL_RADIUS}, tag.z);
  vec3 point = pivot + animated(position - pivot), facing = animated(normal);
  point = point * look.y + vec3(0., look.x, 0.);
  point.xz = pose.xy + turned(point.xz, pose.z);
  facing.xz = turned(facing.xz, pose.z);
  vec3 halfway = normalize(SUN + normalize(cameraPosition - point));
  vec3 lit = colour * (SKYLIGHT + SUNLIGHT * max(0., .3 + .75 * dot(facing, SUN)));
  if (tag.x == ${ROLES.paint}.) lit = lit * paint + .2 * pow(max(0., dot(facing, halfway)), 24.);
  if (tag.x == ${ROLES.lamp}.) lit = colour;
  if (tag.x == ${ROLES.brakeLamp}.) lit = mix(colour, vec3(1., .62, .45), pose.w);
  tint = vec4(mix(lit, vec3(1.), look.z), 1.);
  emit(point);
}`;

// The side of the outline that is away from the sun is drawn out, as the cabin's shadow would be.
const SHADOW_VERTEX = `
attribute vec4 pose;
attribute vec3 look;
void main() {
  vec2 away = -SUN.xz / SUN.y, outwards = turned(normalize(position.xz / vec2(4., 1.)), pose.z);
  vec2 point = pose.xy + turned(position.xz, pose.z) * look.y;
  point += away * 5.5 * look.y * smoothstep(-.4, .6, dot(outwards, away));
  tint = vec4(.05, .06, .16, .42 * colour.r);
  emit(vec3(point.x, 0., point.y));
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
  private readonly data = new Float32Array(PAINTS.length * STRIDE);
  private readonly buffer = new InstancedInterleavedBuffer(this.data, STRIDE);
  private readonly geometries: InstancedBufferGeometry[];

  /** `body` has normals, and is tagged with `ROLES`. `dress` may change each car's plain look. */
  constructor(
    body: BufferGeometry,
    private readonly dress?: (frame: Frame, car: number, look: Look) => void,
  ) {
    this.geometries = [body, buildShadow()].map((model) => instanced(model, this.buffer, LAYOUT));
    this.root.add(
      shadedMesh(this.geometries[0], { layer: 'solid', vertex: BODY_VERTEX }),
      shadedMesh(this.geometries[1], { layer: 'shadows', vertex: SHADOW_VERTEX }),
    );
  }

  reset(): void {
    this.data.fill(0);
    PAINTS.forEach((paint, car) => {
      for (let i = 0; i < 3; i++) this.data[car * STRIDE + PAINT + i] = channel(paint, i);
    });
  }

  update(frame: Frame, seconds: number): void {
    const { world, poses, commands } = frame;
    const { data } = this;
    const count = Math.min(world.state.cars.length, PAINTS.length);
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
    this.buffer.needsUpdate = true;
  }
}

/** A rounded outline of the body, whose red channel is the shadow's strength. */
function buildShadow(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.35;
  const outline = (margin: number): Ring =>
    circle(16, 1, 0).map(([x, , z]) => [
      (HALF_LENGTH + margin) * squared(x),
      0,
      (HALF_WIDTH + margin) * squared(z),
    ]);
  band(mesh, outline(1), outline(0), 0, 0xff0000);
  mesh.face(outline(0), 0xff0000);
  return mesh.build();
}
