import type { Mesh } from 'three';
import type { Frame } from '../../play/frame.ts';
import type { Point } from '../../sim/geometry.ts';
import { createGenerator, randomBetween } from '../../sim/random.ts';
import type { Part } from '../compose.ts';
import { type Colour, channel } from '../kit/colour.ts';
import { QuadRing } from '../kit/quad-ring.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';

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
}

const CAPACITY = 256;

// Each particle is written once and then flown by the shader. A dead one has no size.
const VERTEX = `
attribute vec4 flight;
attribute vec3 shape;
attribute vec2 span;
uniform float time;
varying vec2 corner;
void main() {
  float age = time - span.x, spent = age / span.y;
  vec3 point = position + flight.xyz * (1. - exp(-3. * age)) / 3.;
  float size = spent < 1. ? mix(shape.x, shape.y, sqrt(spent)) : 0.;
  point.y = max(point.y - .5 * flight.w * age * age, .7 * size);
  corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2. - 1.;
  float clearOfLens = smoothstep(22., 55., distance(point, cameraPosition));
  tint = vec4(colour * (.97 + .06 * corner.y), shape.z * (1. - spent) * clearOfLens);
  emit(point + vec3(corner * size * step(.01, clearOfLens), 0.) * mat3(viewMatrix));
}`;

const FRAGMENT = `
varying vec2 corner;
void main() {
  gl_FragColor = vec4(tint.rgb, tint.a * clamp(1.4 - 1.4 * dot(corner, corner), 0., 1.));
}`;

/** Smoke, dust, sparks and confetti, in one draw call. */
export class Particles implements Part {
  readonly root: Mesh;
  private readonly quads = new QuadRing(CAPACITY, {
    position: 3,
    flight: 4,
    shape: 3,
    span: 2,
    colour: 3,
  });
  private readonly time = { value: 0 };
  private generator = createGenerator(0);

  constructor() {
    const uniforms = { time: this.time };
    this.root = shadedMesh(this.quads.geometry, {
      layer: 'air',
      vertex: VERTEX,
      fragment: FRAGMENT,
      uniforms,
    });
  }

  reset(): void {
    this.quads.clear();
    this.time.value = 0;
    this.generator = createGenerator(0);
  }

  update(_frame: Frame, seconds: number): void {
    this.time.value += seconds;
  }

  /** Releases one particle just above a ground point; `strength` scales its opacity. */
  emit(kind: ParticleKind, { x, y }: Point, vx: number, vy: number, strength = 1): void {
    const { generator, quads } = this;
    const { data, stride } = quads;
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
    data[at++] = this.time.value;
    data[at++] = kind.life * scale;
    for (let i = 0; i < 3; i++) data[at++] = channel(kind.colour, i);
    for (let corner = 1; corner < 4; corner++) data.copyWithin(first + corner * stride, first, at);
  }
}
