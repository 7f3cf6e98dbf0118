import { type Mesh, Vector3 } from 'three';
import type { Frame } from '../../race/frame.ts';
import type { Point } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import { createGenerator, randomBetween } from '../../sim/random.ts';
import type { Part } from '../compose.ts';
import { type Colour, channel } from '../kit/colour.ts';
import { QuadRing } from '../kit/quad-ring.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { preferences } from '../preferences.ts';

export interface ParticleKind {
  colour: Colour;
  opacity: number;
  /** Seconds. */
  life: number;
  /** Radii at birth and at death. */
  size: number;
  endSize: number;
  /** Units a second: upwards, and at random along the ground. */
  rise: number;
  scatter: number;
  /** Units a second squared. */
  gravity: number;
  /** Seconds of its flight that it is drawn out along. */
  streak?: number;
}

export const SMOKE: ParticleKind = {
  colour: 0xffffff,
  opacity: 0.9,
  life: 0.75,
  size: 1.4,
  endSize: 5,
  rise: 13,
  scatter: 12,
  gravity: 0,
};

export const SPARK: ParticleKind = {
  colour: 0xffc240,
  opacity: 2.4,
  life: 0.45,
  size: 0.45,
  endSize: 0.25,
  rise: 60,
  scatter: 80,
  gravity: 130,
  streak: 0.035,
};

const STILL = { vx: 0, vy: 0 };

// Each particle is written once and then flown by the shader. One that is dead or too faint
// to see has no size.
const VERTEX = `
attribute vec4 flight;
attribute vec4 shape;
attribute vec2 span;
uniform float time;
uniform vec3 anchor;
varying vec2 corner;
void main() {
  float age = time - span.x, spent = age / span.y, drag = exp(-3. * age);
  vec3 point = position + flight.xyz * (1. - drag) / 3.;
  float size = spent < 1. ? mix(shape.x, shape.y, sqrt(spent)) : 0.;
  point.y = max(point.y - .5 * flight.w * age * age, .7 * size);
  point = point * anchor.z + vec3(anchor.x, 0., anchor.y);
  corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2. - 1.;
  float clearOfLens = smoothstep(22., 55., distance(point, EYE));
  tint = vec4(colour * (.97 + .06 * corner.y), shape.z * (1. - spent) * clearOfLens);
  vec3 seen = (point - EYE) * LENS;
  vec3 going = (flight.xyz * drag - vec3(0., flight.w * age, 0.)) * LENS;
  vec2 trail = (going.xy - seen.xy * going.z / seen.z) * shape.w + vec2(1e-4, 0.);
  vec2 along = normalize(trail);
  vec2 offset = (along * size + trail * sign(size)) * corner.x + vec2(-along.y, along.x) * size * corner.y;
  emit(point + LENS * vec3(offset * anchor.z * step(.04, tint.a), 0.));
}`;

const FRAGMENT = `
varying vec2 corner;
void main() {
  gl_FragColor = vec4(tint.rgb, tint.a * clamp(1.4 - 1.4 * dot(corner, corner), 0., 1.));
}`;

/** Smoke, dust, sparks and confetti, in one draw call. */
export class Particles implements Part {
  readonly root: Mesh;
  /** The ground point that all are measured from, and their scale. */
  protected readonly anchor = new Vector3(0, 0, 1);
  private readonly quads: QuadRing;
  private readonly time = { value: 0 };
  private generator = createGenerator(0);
  /** The part of a particle that has been asked for but not yet released. */
  private owed = 0;

  constructor(capacity = 256) {
    const sizes = { position: 3, flight: 4, shape: 4, span: 2, colour: 3 };
    this.quads = new QuadRing(Math.ceil(capacity * Math.max(1, preferences.particles)), sizes);
    const uniforms = { time: this.time, anchor: { value: this.anchor } };
    this.root = shadedMesh(this.quads.geometry, {
      layer: 'air',
      vertex: VERTEX,
      fragment: FRAGMENT,
      uniforms,
    });
  }

  reset(): void {
    this.quads.clear();
    this.time.value = this.owed = 0;
    this.generator = createGenerator(0);
  }

  update(_frame: Frame, seconds: number): void {
    this.time.value += seconds;
  }

  /** Releases one particle just above a ground point; `strength` scales its opacity. */
  emit(kind: ParticleKind, at: Point, vx: number, vy: number, strength = 1): void {
    for (this.owed += preferences.particles; this.owed >= 1; this.owed--)
      this.release(kind, at, vx, vy, strength);
  }

  /** Releases many, outwards in a ring at `speed`, and carried along at the velocity of `drift`. */
  burst(kind: ParticleKind, at: Point, count: number, speed = 0, drift = STILL): void {
    for (let i = 0; i < count; i++) {
      // Each colour starts at its own angle, so that bursts in one place do not coincide.
      const angle = kind.colour + (TAU * i) / count;
      this.emit(kind, at, drift.vx + speed * Math.cos(angle), drift.vy + speed * Math.sin(angle));
    }
  }

  private release(
    kind: ParticleKind,
    { x, y }: Point,
    vx: number,
    vy: number,
    strength: number,
  ): void {
    const { generator, quads } = this;
    const { data } = quads;
    const first = quads.add();
    const scale = randomBetween(generator, 0.7, 1.3);
    let at = first;
    data[at++] = x;
    data[at++] = 1.5;
    data[at++] = y;
    data[at++] = vx + kind.scatter * randomBetween(generator, -1, 1);
    data[at++] = kind.rise * randomBetween(generator, 0.4, 1.4);
    data[at++] = vy + kind.scatter * randomBetween(generator, -1, 1);
    data[at++] = kind.gravity;
    data[at++] = kind.size * scale;
    data[at++] = kind.endSize * scale;
    data[at++] = kind.opacity * strength;
    data[at++] = kind.streak ?? 0;
    data[at++] = this.time.value;
    data[at++] = kind.life * scale;
    for (let i = 0; i < 3; i++) data[at++] = channel(kind.colour, i);
    quads.copyToCorners(first);
  }
}
