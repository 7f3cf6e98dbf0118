import { type Mesh, Vector3, Vector4 } from 'three';
import type { Frame } from '../../race/frame.ts';
import type { Car } from '../../sim/car.ts';
import { boundingBox } from '../../sim/geometry.ts';
import { TAU, wrapAngle } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import type { Colour } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh, UNHAZED_FRAGMENT } from '../kit/shaded-mesh.ts';
import { closingShare } from '../kit/smoothing.ts';
import { band } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { BRIGHTS, MOST_CARS, PALE_PARTNER } from '../paints.ts';
import { preferences } from '../preferences.ts';
import { MOST_SHOTS, type Shot, type Viewpoint } from '../stage.ts';
import { NEXT_GATE_HEIGHT } from './gates.ts';

/** The second number of a tag. The first is 0 for the shot's car and counts on through its partners. */
const [BEACON, POINTER] = [0, 1];
/** Finding the way round a wall is too slow for every frame. */
const TICKS_PER_AIM = 8;
/** Nodes of the route that a pointer looks along. */
const SIGHT_NODES = 150;
/** How quickly a pointer takes up a change of aim, in 1/s. */
const SWING_RATE = 20;

// A beacon faces the camera and, past a distance, keeps its size on screen. Close up it fades away.
// A pointer is measured in CSS pixels. It floats over the road ahead, or circles the car. Straight
// ahead it has nothing to say, so it fades rather than hide the cars in front.
const VERTEX = `
uniform vec4 signs[${2 * MOST_SHOTS}];
uniform vec3 picture;
vec2 onScreen(vec2 ground) {
  emit(vec3(ground.x, 0., ground.y));
  return gl_Position.xy / gl_Position.w * picture.xy / 2.;
}
void main() {
  vec4 mark = signs[int(2. * tag.x + tag.y)];
  if (tag.y == ${BEACON}.) {
    vec3 anchor = vec3(mark.x, ${NEXT_GATE_HEIGHT + 2}., mark.y);
    float depth = depthOf(anchor);
    float size = mark.w * max(5., .04 * depth * SPREAD);
    vec3 offset = vec3(position.x, position.y + .45 + .3 * sin(mark.z), 0.) * size;
    tint = vec4(colour, smoothstep(60., 110., depth));
    emit(anchor + LENS * offset);
  } else {
    vec2 car = onScreen(mark.xy);
    vec2 way = normalize(onScreen(mark.xy + turned(vec2(1., 0.), mark.z)) - car);
    vec2 centre = car + mix(vec2(0., .19 * picture.y), 34. * way, picture.z);
    vec2 corner = mat2(way.y, -way.x, way) * position.xy * mark.w * (1. - .35 * picture.z);
    tint = vec4(colour, min(1., .4 + picture.z + acos(clamp(way.y, -1., 1.))));
    gl_Position = vec4(2. * (centre + corner) / picture.xy, 0., 1.);
  }
}`;

export interface SignStyle {
  /** The chase camera does not turn with the car, so the pointer circles it as in top view. */
  isNorthUp?: boolean;
  isRacing?(car: Car): boolean;
}

/**
 * The way to the next gate, seen through everything: an arrow that bobs over the gate, and a
 * pointer by each player's car that leads round any walls.
 */
export class GateSigns implements Part {
  readonly root: Mesh;
  /** By car, since a player may have any: the heading to take, and the one that the pointer has swung to. */
  private readonly ways = Array.from({ length: MOST_CARS }, () => ({ wanted: 0, shown: 0 }));
  /** A beacon and a pointer for the car, then for each partner: place, angle and size. */
  private readonly signs = Array.from({ length: 2 * MOST_SHOTS }, () => new Vector4());
  /** The picture's width and height, and how far pointers have gone from floating to circling. */
  private readonly picture = new Vector3();
  private phase = 0;
  private aimedAt = -1;

  constructor(private readonly style: SignStyle = {}) {
    const mesh = new MeshBuilder('plain');
    addSigns(mesh, 0, 0xffb400, 0xffee55, 0xffc933);
    for (let role = 1; role < MOST_SHOTS; role++)
      addSigns(mesh, role, BRIGHTS[1], PALE_PARTNER, PALE_PARTNER);
    this.root = shadedMesh(mesh.build(), {
      layer: 'signs',
      vertex: VERTEX,
      fragment: UNHAZED_FRAGMENT,
      uniforms: { signs: { value: this.signs }, picture: { value: this.picture } },
    });
  }

  reset(): void {
    this.aimedAt = -1;
  }

  update({ world, watches }: Frame, seconds: number): void {
    if (!preferences.isCalm) this.phase = (this.phase + 5 * seconds) % TAU;
    const beat = Math.floor(world.state.tick / TICKS_PER_AIM);
    const share = this.aimedAt < 0 ? 1 : closingShare(SWING_RATE, seconds);
    for (let player = 0; player < (watches?.length ?? 0); player++) {
      if (!watches?.[player]) continue;
      const car = world.state.cars[player];
      const way = this.ways[player];
      if (beat !== this.aimedAt)
        way.wanted = world.course.route.headingTo(car.checkpoint, car, SIGHT_NODES);
      way.shown += wrapAngle(way.wanted - way.shown) * share;
    }
    this.aimedAt = beat;
  }

  aim(frame: Frame, { car, partners = [], framing }: Shot, { overhead, pane }: Viewpoint): void {
    const { cars } = frame.world.state;
    const { signs } = this;
    this.root.visible = !framing;
    this.picture.set(pane.w, pane.h, this.style.isNorthUp ? 1 : overhead);
    this.placeBeacon(frame, car, overhead, signs[0]);
    this.placePointer(frame, car, signs[1]);
    for (let i = 2; i < signs.length; i++) signs[i].w = 0;
    for (let i = 0; i < partners.length; i++) {
      const partner = partners[i];
      // Where it wants the same gate as the shot's car, one beacon serves.
      if (cars[partner].checkpoint !== cars[car].checkpoint)
        this.placeBeacon(frame, partner, overhead, signs[2 * i + 2]);
      this.placePointer(frame, partner, signs[2 * i + 3]);
    }
  }

  private placeBeacon({ world }: Frame, car: number, overhead: number, sign: Vector4): void {
    const { checkpoint, finishTime } = world.state.cars[car];
    const gate = boundingBox(world.course.track.checkpoints[checkpoint]);
    // From above it stands off the northern side, so as not to cover the gate.
    sign.set(
      gate.x + gate.w / 2,
      gate.y + (gate.h / 2) * (1 - overhead),
      this.phase,
      finishTime > 0 ? 0 : 1,
    );
  }

  private placePointer({ world, poses, watches }: Frame, index: number, sign: Vector4): void {
    const car = world.state.cars[index];
    const watch = watches?.[index];
    sign.w = 0;
    if (!watch || car.finishTime > 0 || this.style.isRacing?.(car) === false) return;
    const size = watch.miss ? 1.4 + 0.2 * Math.sin(2 * this.phase) : 1;
    sign.set(poses[index].x, poses[index].y, this.ways[index].shown, size);
  }
}

function addSigns(mesh: MeshBuilder, role: number, low: Colour, high: Colour, dart: Colour): void {
  mesh.tag = [role, BEACON, 0, 0];
  addBeacon(mesh, 0.17, 0x4a3208, 0x4a3208);
  addBeacon(mesh, 0, low, high);
  mesh.tag = [role, POINTER, 0, 0];
  const inside = upright([0, -3.9, -9, -9, 0, 9.7, 9, -9]);
  band(mesh, upright([0, -6.2, -13, -13, 0, 14.4, 13, -13]), inside, 0x12161d);
  mesh.face(inside, dart);
}

function addBeacon(mesh: MeshBuilder, edge: number, low: Colour, high: Colour): void {
  const [half, stem, neck, top] = [1 + 2.2 * edge, 0.42 + edge, 1.15 + edge, 2.05 + edge];
  mesh.face(upright([0, -1.5 * edge, half, neck, -half, neck]), [low, high, high]);
  mesh.face(upright([-stem, neck, stem, neck, stem, top, -stem, top]), high);
}

/** Corners from pairs of x and height. */
function upright(pairs: readonly number[]): Vec3[] {
  return Array.from({ length: pairs.length / 2 }, (_, i) => [pairs[2 * i], pairs[2 * i + 1], 0]);
}
