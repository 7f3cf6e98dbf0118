import {
  BufferGeometry,
  Float32BufferAttribute,
  Group,
  type InstancedBufferGeometry,
  type Mesh,
} from 'three';
import { isAbsent } from '../../race/absence.ts';
import type { Frame } from '../../race/frame.ts';
import { HALF_LENGTH, HALF_WIDTH } from '../../sim/car.ts';
import { brakeOf } from '../../sim/command.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { World } from '../../sim/world.ts';
import type { Part } from '../compose.ts';
import { channel, WHITE } from '../kit/colour.ts';
import { copiesOf } from '../kit/instances.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { MOST_CARS, PAINTS } from '../paints.ts';
import { ROLES, WHEEL_RADIUS, WING_GLSL } from './car-body.ts';
import { Stance } from './stance.ts';

/** Where each of a car's numbers is, among the `STRIDE` that it has. */
const [X, Y, HEADING, BRAKE, STEER, ROLL, PITCH, WING] = [0, 1, 2, 3, 4, 5, 6, 7];
const [PAINT, FRONT_SPIN, TAIL, REAR_SPIN, STRIPES] = [8, 11, 12, 15, 16];
const [LIFT, SIZE, FLASH] = [20, 21, 22];
const STRIDE = 24;
const numbersOf = (car: string): string => `
uniform vec4 cars[${(MOST_CARS * STRIDE) / 4}];
vec4 numbers(int first) { return cars[(${car} * ${STRIDE} + first) / 4]; }`;

const BODY_VERTEX = `attribute float car;${numbersOf('int(car)')}${WING_GLSL}
vec3 animated(vec3 v, vec4 motion) {
  if (tag.x == ${ROLES.wheel}.) {
    v.xy = turned(v.xy, -numbers(${REAR_SPIN}).w);
  } else if (tag.x == ${ROLES.steeredWheel}.) {
    v.xy = turned(v.xy, -numbers(${FRONT_SPIN}).w);
    v.xz = turned(v.xz, motion.x);
  } else {
    v.yz = turned(v.yz, motion.y);
    v.xy = turned(v.xy, motion.z);
  }
  return v;
}
void main() {
  vec4 pose = numbers(${X}), motion = numbers(${STEER}), look = numbers(${LIFT});
  vec3 pivot = vec3(tag.y, ${WHEEL_RADIUS} + tag.w * step(${ROLES.wheel}., tag.x), tag.z);
  vec3 point = pivot + animated(winged(motion.w) - pivot, motion), facing = animated(normal, motion);
  point = point * look.y + vec3(0., look.x, 0.);
  point.xz = pose.xy + turned(point.xz, pose.z);
  facing.xz = turned(facing.xz, pose.z);
  vec3 halfway = normalize(SUN + normalize(EYE - point));
  vec3 lit = colour * (SKYLIGHT + SUNLIGHT * max(0., .3 + .75 * dot(facing, SUN)));
  vec3 paint = mix(numbers(${TAIL}).rgb, numbers(${PAINT}).rgb, smoothstep(-12., 6., position.x));
  if (tag.x == ${ROLES.paint}.) lit = lit * paint + .2 * pow(max(0., dot(facing, halfway)), 24.);
  if (tag.x == ${ROLES.stripe}.) lit *= numbers(${STRIPES}).rgb;
  if (tag.x == ${ROLES.lamp}.) lit = colour;
  if (tag.x == ${ROLES.brakeLamp}.) lit = mix(colour, vec3(1., .62, .45), pose.w);
  tint = vec4(mix(lit, vec3(1.), look.z), 1.);
  emit(point);
}`;

// A rounded patch, drawn out away from the sun as the cabin's shadow would be.
const SHADOW_VERTEX = `${numbersOf('gl_InstanceID')}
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

/** A vehicle's body, which has normals and is tagged with `ROLES`; none while it is being fetched. */
export type Bodies = (vehicle: Vehicle) => BufferGeometry | undefined;

/** Every car of a drive, however mixed, in one draw call and one more for their shadows. */
export class Cars implements Part {
  readonly root = new Group();
  private readonly data = new Float32Array(MOST_CARS * STRIDE);
  private readonly field: Mesh;
  private readonly shadows: InstancedBufferGeometry;
  private vehicles: readonly Vehicle[] = [];
  private stances: Stance[] = [];

  /** `dress` may change each car's plain look. */
  constructor(
    private readonly bodyOf: Bodies,
    private readonly dress?: (frame: Frame, car: number, look: Look) => void,
  ) {
    const patch = new MeshBuilder('plain');
    patch.tile({ x: -1, y: -1, w: 2, h: 2 }, 0, 0);
    this.shadows = copiesOf(patch.build());
    const uniforms = { cars: { value: this.data } };
    const shadow = { vertex: SHADOW_VERTEX, fragment: SHADOW_FRAGMENT, uniforms };
    this.field = shadedMesh(new BufferGeometry(), {
      layer: 'solid',
      vertex: BODY_VERTEX,
      uniforms,
    });
    this.root.add(this.field, shadedMesh(this.shadows, { layer: 'shadows', ...shadow }));
  }

  /** Every body must have been fetched. */
  reset(world: World): void {
    const vehicles = world.vehicles.slice(0, MOST_CARS);
    const isSame =
      vehicles.length === this.vehicles.length &&
      vehicles.every((each, car) => each === this.vehicles[car]);
    this.vehicles = vehicles;
    this.stances = vehicles.map(() => new Stance());
    if (isSame) return;
    this.field.geometry.dispose();
    this.field.geometry = fieldOf(vehicles.map(this.bodyOf) as BufferGeometry[]);
    this.shadows.instanceCount = vehicles.length;
  }

  update(frame: Frame, seconds: number): void {
    const { data, stances } = this;
    for (let car = 0; car < stances.length; car++) {
      const at = car * STRIDE;
      const { x, y, heading } = frame.poses[car];
      const stance = stances[car];
      stance.follow(frame, car, seconds);
      look.lift = look.flash = look.twist = 0;
      look.size = isAbsent(frame.commands[car]) ? 0 : 1;
      this.dress?.(frame, car, look);
      data[at + LIFT] = look.lift;
      data[at + SIZE] = look.size;
      data[at + FLASH] = look.flash;
      data[at + X] = x;
      data[at + Y] = y;
      data[at + HEADING] = heading + look.twist;
      data[at + BRAKE] = brakeOf(frame.commands[car]) > 0 ? 1 : 0;
      data[at + STEER] = stance.steer;
      data[at + ROLL] = stance.roll;
      data[at + PITCH] = stance.pitch;
      data[at + FRONT_SPIN] = stance.frontSpin;
      data[at + REAR_SPIN] = stance.rearSpin;
      data[at + WING] = frame.world.tunings[car].wing ?? 0;
      const { colour, tail = colour, stripes = WHITE } = PAINTS[frame.paints[car]];
      for (let i = 0; i < 3; i++) {
        data[at + PAINT + i] = channel(colour, i);
        data[at + TAIL + i] = channel(tail, i);
        data[at + STRIPES + i] = channel(stripes, i);
      }
    }
  }
}

/** The bodies as one geometry, in which each vertex knows its car. */
export function fieldOf(bodies: readonly BufferGeometry[]): BufferGeometry {
  const field = new BufferGeometry();
  for (const [name, { itemSize }] of Object.entries(bodies[0].attributes)) {
    const values = bodies.flatMap(({ attributes }) => [...attributes[name].array]);
    field.setAttribute(name, new Float32BufferAttribute(values, itemSize));
  }
  const owners: number[] = [];
  const indices: number[] = [];
  bodies.forEach(({ index, attributes }, car) => {
    for (const vertex of index?.array ?? []) indices.push(owners.length + vertex);
    owners.push(...Array(attributes.position.count).fill(car));
  });
  return field.setAttribute('car', new Float32BufferAttribute(owners, 1)).setIndex(indices);
}
