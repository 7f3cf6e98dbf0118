import { type Mesh, Vector4 } from 'three';
import type { Frame } from '../../play/frame.ts';
import { BODY_RADIUS } from '../../sim/car.ts';
import { TAU } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import { CHARCOAL, WHITE } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { band, circle } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { PAINTS } from '../paints.ts';
import { preferences } from '../preferences.ts';
import type { Shot, Viewpoint } from '../stage.ts';
import { NEXT_GATE_HEIGHT } from './gates.ts';

/** Which of a shot's cars a marker is for. */
type Role = 'car' | 'partner';

/** CSS pixels that the ring round the car never shrinks below. */
const MIN_RING_RADIUS = 15;

// It faces the camera and, past a distance, keeps its size on screen. Close up it fades away.
const BEACON_VERTEX = `
uniform vec4 place;
void main() {
  vec3 anchor = vec3(place.x, ${NEXT_GATE_HEIGHT + 2}., place.y);
  float depth = -(viewMatrix * vec4(anchor, 1.)).z;
  float size = max(5., .04 * depth / projectionMatrix[1][1]);
  vec3 offset = vec3(position.x, position.y + .45 + .3 * sin(place.z), 0.) * size;
  tint = vec4(colour, smoothstep(60., 110., depth));
  emit(anchor + offset * mat3(viewMatrix));
}`;

const RING_VERTEX = `
uniform vec4 place;
uniform float opacity;
void main() {
  vec2 point = place.xy + turned(position.xz, place.z) * place.w;
  tint = vec4(colour, opacity);
  emit(vec3(point.x, 3., point.y));
}`;

const UNHAZED = 'void main() { gl_FragColor = tint; }';

/** A yellow arrow that bobs over the next gate, seen through everything and from any distance. */
export class GateBeacon implements Part {
  readonly root: Mesh;
  /** The gate's centre, and the phase of the bobbing. */
  private readonly place = new Vector4();

  constructor(private readonly role: Role = 'car') {
    const mesh = new MeshBuilder('plain');
    for (const [edge, low, high] of [
      [0.17, 0x4a3208, 0x4a3208],
      role === 'car' ? [0, 0xffb400, 0xffee55] : [0, PAINTS[1], 0x9cc4ff],
    ]) {
      const [half, stem, neck, top] = [1 + 2.2 * edge, 0.42 + edge, 1.15 + edge, 2.05 + edge];
      mesh.face(
        [
          [0, -1.5 * edge, 0],
          [half, neck, 0],
          [-half, neck, 0],
        ],
        [low, high, high],
      );
      mesh.face(
        [
          [-stem, neck, 0],
          [stem, neck, 0],
          [stem, top, 0],
          [-stem, top, 0],
        ],
        high,
      );
    }
    const uniforms = { place: { value: this.place } };
    this.root = shadedMesh(mesh.build(), {
      layer: 'signs',
      vertex: BEACON_VERTEX,
      fragment: UNHAZED,
      uniforms,
    });
  }

  update(_frame: Frame, seconds: number): void {
    if (!preferences.isCalm) this.place.z = (this.place.z + 5 * seconds) % TAU;
  }

  aim({ world }: Frame, shot: Shot, { overhead }: Viewpoint): void {
    const car = shot[this.role];
    const { cars } = world.state;
    // Where both players want the same gate, one arrow serves.
    this.root.visible =
      car !== undefined && (car === shot.car || cars[car].checkpoint !== cars[shot.car].checkpoint);
    const gate = world.course.track.checkpoints[cars[car ?? shot.car].checkpoint];
    this.place.x = gate.x + gate.w / 2;
    // From above it stands off the northern side, so as not to cover the gate.
    this.place.y = gate.y + (gate.h / 2) * (1 - overhead);
  }
}

/** In top view, a ring round the followed car with a point at its nose. */
export class CarRing implements Part {
  readonly root: Mesh;
  /** The car's position and heading, and the ring's radius. */
  private readonly place = new Vector4();
  private readonly opacity = { value: 0 };

  constructor(private readonly role: Role = 'car') {
    const mesh = new MeshBuilder('plain');
    for (const [edge, colour] of [
      [0.045, CHARCOAL],
      [0, role === 'car' ? WHITE : 0x9cc4ff],
    ]) {
      const base = (side: number): Vec3 => [0.98, 0, side * (0.3 + 2 * edge)];
      band(mesh, circle(24, 1.13 + edge, 0), circle(24, 1 - edge, 0), colour);
      mesh.face([[1.5 + 2 * edge, 0, 0], base(-1), base(1)], colour);
    }
    const uniforms = { place: { value: this.place }, opacity: this.opacity };
    this.root = shadedMesh(mesh.build(), {
      layer: 'signs',
      vertex: RING_VERTEX,
      fragment: UNHAZED,
      uniforms,
    });
  }

  aim({ poses }: Frame, shot: Shot, { overhead, unitsPerPixel }: Viewpoint): void {
    const car = shot[this.role];
    const { x, y, heading } = poses[car ?? shot.car];
    this.place.set(x, y, heading, Math.max(BODY_RADIUS + 4, MIN_RING_RADIUS * unitsPerPixel));
    this.opacity.value = 0.9 * overhead ** 4;
    this.root.visible = overhead > 0 && car !== undefined;
  }
}
