import type { BufferGeometry } from 'three';
import { CHARCOAL, type Colour, WHITE } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { band, box, circle, type Ring } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';

/**
 * The first number of a vehicle's tag. A wheel's others are its hub's x and z, and what its radius
 * has over the usual. The last number of a part of a wing is the height from which it grows.
 */
export const ROLES = {
  trim: 0,
  paint: 1,
  stripe: 2,
  lamp: 3,
  brakeLamp: 4,
  wheel: 5,
  steeredWheel: 6,
};

/** Units from the car's centre. */
export const AXLE = 7.2;
export const HALF_TRACK = 4.9;
export const WHEEL_RADIUS = 2.5;

/** Gives a vertex's place on a car whose wing is set from 0 to 1. */
export const WING_GLSL = `
vec3 winged(float wing) {
  if (tag.w == 0. || tag.x >= ${ROLES.wheel}.) return position;
  vec3 root = vec3(-10., tag.w, 0.);
  return root + (position - root) * mix(vec3(.55, .3, .8), vec3(1.), wing);
}`;

/** Paint is multiplied by the car's own colour. */
const FULL_PAINT = 0xffffff;
const SILL_PAINT = 0xa8a8a8;
const GLASS = 0x1d2a44;
const GLASS_GLINT = 0x6f9cc9;

/** A rally coupé, 24 by 12, with its nose along +x. */
export function buildCarBody(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  addShell(mesh);
  addDetails(mesh);
  for (const x of [-AXLE, AXLE]) {
    for (const side of [-1, 1]) addWheel(mesh, x, side);
  }
  return mesh.buildWithNormals();
}

function use(mesh: MeshBuilder, role: keyof typeof ROLES): void {
  mesh.tag = [ROLES[role], 0, 0, 0];
}

/** A rectangle with cut corners, whose nose may be lower than its tail. */
export function outline(
  tail: number,
  nose: number,
  half: number,
  cut: number,
  high: number,
  low = high,
): Ring {
  const left: Vec3[] = [
    [nose, low, cut - half],
    [nose - cut * 1.4, low, -half],
    [tail + cut, high, -half],
    [tail, high, cut - half],
  ];
  return [...left, ...left.map(([x, y, z]): Vec3 => [x, y, -z]).reverse()];
}

function addShell(mesh: MeshBuilder): void {
  const sill = outline(-11.4, 11.6, 5.1, 1.2, 1.2);
  const waist = outline(-12, 12, 5.6, 1.3, 3, 2.6);
  const shoulder = outline(-11.9, 11.7, 5.5, 1.3, 5, 4);
  const deck = outline(-11.2, 10.6, 4.6, 1.1, 5.9, 4.8);
  const glassFoot = outline(-8, 4.8, 4.5, 0.8, 5.7, 5.1);
  const glassTop = outline(-5.4, 1.4, 3.7, 0.6, 8.3);
  const roof = outline(-4.9, 0.8, 3.2, 0.6, 8.8);
  use(mesh, 'paint');
  band(mesh, sill, waist, SILL_PAINT, FULL_PAINT);
  band(mesh, waist, shoulder, FULL_PAINT);
  band(mesh, shoulder, deck, FULL_PAINT);
  mesh.face(deck, FULL_PAINT);
  addCabin(mesh, glassFoot, glassTop, roof, 'paint', FULL_PAINT);
}

/** Windows between two outlines, under a roof. */
export function addCabin(
  mesh: MeshBuilder,
  glassFoot: Ring,
  glassTop: Ring,
  roof: Ring,
  role: keyof typeof ROLES,
  colour: Colour,
): void {
  use(mesh, role);
  band(mesh, glassTop, roof, colour);
  mesh.face(roof, colour);
  // The cut corners of the cabin are its pillars.
  glassFoot.forEach((foot, i) => {
    const next = (i + 1) % glassFoot.length;
    use(mesh, i % 2 ? 'trim' : 'paint');
    const colours = i % 2 ? [GLASS, GLASS, GLASS_GLINT, GLASS] : FULL_PAINT;
    mesh.face([foot, glassFoot[next], glassTop[next], glassTop[i]], colours);
  });
}

function addDetails(mesh: MeshBuilder): void {
  use(mesh, 'paint');
  box(mesh, { x: -12, y: -5.3, w: 2.4, h: 10.6 }, 7.3, 7.8, FULL_PAINT);
  use(mesh, 'trim');
  for (const z of [-3.4, 2.8]) box(mesh, { x: -11.2, y: z, w: 1.1, h: 0.6 }, 5.6, 7.3, CHARCOAL);
  use(mesh, 'stripe');
  for (const z of [-1.5, 0.4]) {
    const stripe = (tail: number, nose: number, high: number, low = high): void =>
      mesh.face(
        [
          [tail, high, z],
          [tail, high, z + 1.1],
          [nose, low, z + 1.1],
          [nose, low, z],
        ],
        FULL_PAINT,
      );
    stripe(4.6, 10.6, 5.3, 4.9);
    stripe(-4.9, 0.8, 8.9);
    stripe(-12, -9.6, 7.9);
  }
  use(mesh, 'trim');
  addEndPanel(mesh, -12, -4.2, 4.2, 1.3, 2.7, CHARCOAL);
  addEndPanel(mesh, -12.02, -1.3, 1.3, 3.2, 4.4, WHITE);
  addEndPanel(mesh, 12.02, -2, 2, 1.9, 3.4, CHARCOAL);
  for (const z of [-4.2, 2]) {
    use(mesh, 'lamp');
    addEndPanel(mesh, 12.02, z, z + 2.2, 2.7, 3.9, 0xfff6c9);
    use(mesh, 'brakeLamp');
    addEndPanel(mesh, -12.02, z, z + 2.2, 3.3, 4.7, 0x7d0f18);
  }
}

/** An upright panel on the nose or the tail. */
export function addEndPanel(
  mesh: MeshBuilder,
  x: number,
  left: number,
  right: number,
  low: number,
  high: number,
  colour: Colour,
): void {
  const corners: Vec3[] = [
    [x, low, left],
    [x, low, right],
    [x, high, right],
    [x, high, left],
  ];
  mesh.face(x < 0 ? corners : corners.reverse(), colour);
}

/** A plain tyre at (x, z). Returns the maker of circles about its axle, `out` from its middle. */
export function addTyre(
  mesh: MeshBuilder,
  x: number,
  z: number,
  halfWidth: number,
): (radius: number, out: number) => Ring {
  const side = Math.sign(z);
  // A level circle tipped a quarter turn, so that its top faces outwards.
  const disc = (radius: number, out: number): Ring =>
    circle(10, radius, out).map(([along, height, across]) => [
      x + along,
      WHEEL_RADIUS - side * across,
      z + side * height,
    ]);
  band(mesh, disc(WHEEL_RADIUS, -halfWidth), disc(WHEEL_RADIUS, halfWidth), CHARCOAL);
  mesh.face(disc(WHEEL_RADIUS, halfWidth), CHARCOAL);
  return disc;
}

function addWheel(mesh: MeshBuilder, x: number, side: number): void {
  const z = side * HALF_TRACK;
  mesh.tag = [x > 0 ? ROLES.steeredWheel : ROLES.wheel, x, z, 0];
  const disc = addTyre(mesh, x, z, 1.1);
  const [hub] = disc(0, 1.3);
  const rim = disc(1.6, 1.16);
  for (let i = 0; i < rim.length; i += 2) mesh.face([rim[i], rim[i + 1], hub], WHITE);
}
