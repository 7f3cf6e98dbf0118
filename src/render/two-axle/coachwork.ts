import type { BufferGeometry } from 'three';
import { lerp } from '../../sim/maths.ts';
import { CHARCOAL, type Colour, darken } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { band, box, circle, type Ring } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { AXLE, addCabin, addEndPanel, HALF_TRACK, ROLES, WHEEL_RADIUS } from '../parts/car-body.ts';

export type Finish = readonly [role: keyof typeof ROLES, colour: Colour];

export const PAINT: Finish = ['paint', 0xffffff];
export const STRIPE: Finish = ['stripe', 0xffffff];
export const CARBON: Finish = ['trim', 0x24252e];
export const STEEL: Finish = ['trim', 0xc4cad6];
export const HEADLAMP: Finish = ['lamp', 0xfff6c9];
export const TAIL_LAMP: Finish = ['brakeLamp', 0xc4101f];
const SILL: Finish = ['paint', 0xc4c4c4];

/** A cut across the hull: where it is, half its width, and the heights of its wings and its middle. */
export type HullSection = readonly [x: number, half: number, shoulder: number, deck: number];
/** From one value to another along an axis. */
type Span = readonly [number, number];

export interface Shape {
  /** From tail to nose. */
  sections: readonly HullSection[];
  /** The height of the hull's lower edge. */
  sill: number;
  wheelRadius: number;
  rim: Colour;
}

/** Units in from the hull's side to its shoulder, and on to its flat middle. */
const SHOULDER_INSET = 0.75;
const DECK_INSET = 2.7;
/** Units by which a decal stands off its panel. */
const PROUD = 0.06;
const TYRE_HALF_WIDTH = 1.05;

/** Builds a car that is the same on both sides: a hull with arches and wheels, then its details. */
export class Coachwork {
  private readonly mesh = new MeshBuilder('plain');
  /** The height from which the parts being added grow with the wing setting; 0 for the rest. */
  private wingRoot = 0;

  constructor(private readonly shape: Shape) {
    this.addHull();
    for (const x of [-AXLE, AXLE]) for (const side of [-1, 1]) this.addWheel(x, side);
  }

  build(): BufferGeometry {
    return this.mesh.buildWithNormals();
  }

  cabin(foot: Ring, top: Ring, roof: Ring, [role, colour] = PAINT): void {
    addCabin(this.mesh, foot, top, roof, role, colour);
  }

  /** Parts that are built at full size, and shrink towards the height `root` with less wing. */
  wing(root: number, add: () => void): void {
    this.wingRoot = root;
    add();
    this.wingRoot = 0;
  }

  /** A block and its mirror image, or one block across the middle if `z` starts at 0. */
  block(finish: Finish, [tail, nose]: Span, [low, high]: Span, z: Span): void {
    for (const [left, right] of mirrored(z)) {
      const rect = { x: tail, y: left, w: nose - tail, h: right - left };
      box(this.mesh, rect, low, high, this.use(finish));
    }
  }

  /** The same as a plate whose top slopes from the first of `heights` at its tail to the second. */
  plate(finish: Finish, x: Span, heights: Span, z: Span, thickness: number): void {
    for (const across of mirrored(z)) {
      const top = slope(x, heights, across);
      const under = top.map(([along, up, side]): Vec3 => [along, up - thickness, side]);
      band(this.mesh, under, top, this.use(finish));
      this.mesh.face(top, finish[1]);
    }
  }

  /** Lies on the hull's flat middle, or on a level roof at `height`. */
  decal(finish: Finish, [tail, nose]: Span, z: Span, height?: number): void {
    const bends = height ? [] : this.shape.sections.map(([x]) => x);
    const stops = [tail, ...bends.filter((x) => x > tail && x < nose), nose];
    const top = (x: number): number => (height ?? this.sectionAt(x)[3]) + PROUD;
    for (const across of mirrored(z)) {
      for (let i = 1; i < stops.length; i++) {
        const [from, to] = [stops[i - 1], stops[i]];
        this.mesh.face(slope([from, to], [top(from), top(to)], across), this.use(finish));
      }
    }
  }

  /** Upright, facing away from the middle of the car. */
  panel(finish: Finish, x: number, [low, high]: Span, z: Span): void {
    for (const [left, right] of mirrored(z)) {
      addEndPanel(this.mesh, x, left, right, low, high, this.use(finish));
    }
  }

  /** A round lamp or pipe on each side, facing away from the middle of the car. */
  disc(finish: Finish, x: number, y: number, z: number, radius: number): void {
    for (const side of [-z, z]) {
      const rim = circle(6, radius, 0).map(([u, , v]): Vec3 => [x, y + u, side - v]);
      this.mesh.face(x > 0 ? rim : rim.reverse(), this.use(finish));
    }
  }

  /** A polygon on both doors, from pairs of x and height, anticlockwise with the nose to the right. */
  door(finish: Finish, corners: readonly Span[]): void {
    const points = corners.map(([x, y]): Vec3 => [x, y, this.sectionAt(x)[1] + PROUD]);
    this.bothSides(finish, points);
  }

  private use([role, colour]: Finish): Colour {
    this.mesh.tag = [ROLES[role], 0, 0, this.wingRoot];
    return colour;
  }

  private bothSides(finish: Finish, right: readonly Vec3[]): void {
    this.mesh.face(right, this.use(finish));
    this.mesh.face(right.map(flipped).reverse(), finish[1]);
  }

  private sectionAt(x: number): HullSection {
    const { sections } = this.shape;
    const next = Math.max(
      1,
      sections.findIndex(([at]) => at >= x),
    );
    const [from, to] = [sections[next - 1], sections[next]];
    const at = (i: number): number => lerp(from[i], to[i], (x - from[0]) / (to[0] - from[0]));
    return [x, at(1), at(2), at(3)];
  }

  /** The right half of the hull's outline at `x`, from its lower edge up. */
  private ribAt(x: number): Vec3[] {
    const { sill, wheelRadius } = this.shape;
    const [, half, shoulder, deck] = this.sectionAt(x);
    const isInArch = Math.abs(Math.abs(x) - AXLE) < wheelRadius;
    const edge = isInArch ? 2 * wheelRadius + 0.1 : sill;
    return [
      [x, edge, half],
      [x, Math.max(edge + 0.15, shoulder - 0.9), half],
      [x, shoulder, half - SHOULDER_INSET],
      [x, deck, half - DECK_INSET],
    ];
  }

  private addHull(): void {
    const { sections, sill, wheelRadius } = this.shape;
    // The ribs at the top of an arch are near enough to stand for a section over its axle.
    const arch = [-1.3, -0.6, 0.6, 1.3].map((share) => share * wheelRadius);
    const bends = sections.map(([x]) => x).filter((x) => Math.abs(x) !== AXLE);
    const stops = [...bends, ...arch.flatMap((x) => [x - AXLE, x + AXLE])];
    const ribs = stops.sort((a, b) => a - b).map((x) => this.ribAt(x));
    for (let i = 1; i < ribs.length; i++) {
      const [back, front] = [ribs[i - 1], ribs[i]];
      for (let j = 0; j < 3; j++) {
        this.bothSides(j ? PAINT : SILL, [back[j], front[j], front[j + 1], back[j + 1]]);
      }
      this.mesh.face([back[3], front[3], flipped(front[3]), flipped(back[3])], PAINT[1]);
    }
    const cap = (rib: Vec3[]): Vec3[] => [...rib, ...rib.map(flipped).reverse()];
    this.mesh.face(cap(ribs[0]), PAINT[1]);
    this.mesh.face(cap(ribs[ribs.length - 1]).reverse(), PAINT[1]);
    // What is seen through the arches.
    this.block(CARBON, [-10, 10], [sill, this.sectionAt(10)[3] - 0.3], [0, 3.3]);
  }

  private addWheel(x: number, side: number): void {
    const { mesh } = this;
    const { wheelRadius, rim } = this.shape;
    const z = side * HALF_TRACK;
    mesh.tag = [x > 0 ? ROLES.steeredWheel : ROLES.wheel, x, z, wheelRadius - WHEEL_RADIUS];
    const ring = (share: number, out: number): Ring =>
      circle(10, share * wheelRadius, out).map(([along, height, across]) => [
        x + along,
        wheelRadius - side * across,
        z + side * height,
      ]);
    const [inner, outer] = [ring(1, -TYRE_HALF_WIDTH), ring(1, TYRE_HALF_WIDTH - PROUD)];
    band(mesh, inner, outer, CHARCOAL);
    mesh.face(outer, CHARCOAL);
    if (x > 0) mesh.face(inner.toReversed(), CHARCOAL);
    const [hub] = ring(0, TYRE_HALF_WIDTH);
    const lip = ring(0.72, TYRE_HALF_WIDTH);
    lip.forEach((point, i) => {
      mesh.face([point, lip[(i + 1) % lip.length], hub], i % 2 ? rim : darken(rim, 0.6));
    });
  }
}

function flipped([x, y, z]: Vec3): Vec3 {
  return [x, y, -z];
}

function mirrored([inner, outer]: Span): Span[] {
  if (inner === 0) return [[-outer, outer]];
  return [
    [inner, outer],
    [-outer, -inner],
  ];
}

/** Anticlockwise from above. */
function slope([tail, nose]: Span, [back, front]: Span, [left, right]: Span): Vec3[] {
  return [
    [tail, back, left],
    [tail, back, right],
    [nose, front, right],
    [nose, front, left],
  ];
}
