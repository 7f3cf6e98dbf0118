import type { BufferGeometry } from 'three';
import { CHARCOAL, type Colour, darken, WHITE } from '../../../render/kit/colour.ts';
import { cornersOf, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, loft, type Ring } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { VEHICLE_LENGTHS } from '../rules/road.ts';
import { ASPHALT } from './roadside.ts';

/** The first number of a tag. An indicator's second is its side, −1 for left. */
export const FINISHES = { plain: 0, paint: 1, indicator: 2 };

/** Stands for the vehicle's own colour, which multiplies it. */
const PAINT = 0xffffff;
const GLASS = [0x1d2a44, 0x5d86b3];
const STEEL = 0x9aa0ad;
const TAIL_LAMP = 0xff2a22;

/** A model's tail is at z = 0 and its nose towards −z; `from` and `to` are units from the tail. */
function level(half: number, from: number, to: number, height: number): Ring {
  return cornersOf({ x: -half, y: -to, w: 2 * half, h: to - from }, height);
}

function solid(mesh: MeshBuilder, colour: Colour | Colour[], ...rings: Ring[]): void {
  mesh.tag = [colour === PAINT ? FINISHES.paint : FINISHES.plain, 0, 0, 0];
  loft(mesh, rings, colour);
}

function slab(
  mesh: MeshBuilder,
  colour: Colour | Colour[],
  [half, from, to]: Vec3,
  low: number,
  high: number,
): void {
  solid(mesh, colour, level(half, from, to, low), level(half, from, to, high));
}

/** Glass that leans in, under a roof. */
function cabin(
  mesh: MeshBuilder,
  [half, from, to]: Vec3,
  low: number,
  high: number,
  rake: number,
  roof = PAINT,
): void {
  const top = (inset: number, height: number): Ring =>
    level(half - 0.6 - inset, from + rake / 2 + inset, to - rake - inset, height);
  solid(mesh, GLASS, level(half, from, to, low), top(0, high));
  solid(mesh, roof, top(-0.2, high), top(0.5, high + 0.9));
}

function tailPanel(
  mesh: MeshBuilder,
  x: number,
  half: number,
  low: number,
  high: number,
  colour: Colour,
): void {
  const [left, right] = [x - half, x + half];
  mesh.face(
    [
      [left, low, 0.15],
      [right, low, 0.15],
      [right, high, 0.15],
      [left, high, 0.15],
    ],
    colour,
  );
}

/** What every vehicle has: a shadow, wheels, a bumper, a plate and lamps. */
function chassis(mesh: MeshBuilder, [half, length, height]: Vec3, axles: readonly number[]): void {
  const [east, north] = [0.55 * height, 0.35 * height];
  const [left, right] = [-half - 0.6, half + 0.6];
  mesh.tag = [FINISHES.plain, 0, 0, 0];
  mesh.face(
    [
      [left, 0.2, -length],
      [left, 0.2, 1],
      [right, 0.2, 1],
      [right + east, 0.2, -north],
      [right + east, 0.2, -length - north],
      [left + east, 0.2, -length - north],
    ],
    darken(ASPHALT, 0.48),
  );
  for (const side of [-1, 1]) {
    mesh.tag = [FINISHES.plain, 0, 0, 0];
    for (const axle of axles) {
      const tyre = (reach: number, up: number): Ring =>
        cornersOf({ x: side * (half - 0.8) - 1.2, y: -axle - reach, w: 2.4, h: 2 * reach }, up);
      band(mesh, tyre(1.4, 0), tyre(2.6, 2.4), CHARCOAL);
      band(mesh, tyre(2.6, 2.4), tyre(1.2, 4.6), CHARCOAL);
    }
    tailPanel(mesh, side * (half - 1.7), 1.2, 3.5, 5, TAIL_LAMP);
    mesh.tag = [FINISHES.indicator, side, 0, 0];
    tailPanel(mesh, side * half, 2.8, 3, 8.6, WHITE);
  }
  mesh.tag = [FINISHES.plain, 0, 0, 0];
  tailPanel(mesh, 0, 1.4, 3.4, 4.6, WHITE);
  slab(mesh, CHARCOAL, [half - 0.2, -0.5, length + 0.3], 1.5, 2.8);
}

type Builder = (mesh: MeshBuilder, length: number) => void;

const BUILDERS: Record<keyof typeof VEHICLE_LENGTHS, Builder> = {
  hatchback(mesh, length) {
    chassis(mesh, [5.6, length, 9], [4, length - 4.5]);
    const waist = (height: number): Ring => level(5.6, 0, length, height);
    solid(mesh, PAINT, waist(2.2), waist(5), level(5, 0.3, length - 1.5, 6.2));
    cabin(mesh, [4.9, 0.5, 15], 6.2, 9.4, 3.4);
  },
  pickup(mesh, length) {
    chassis(mesh, [6, length, 10], [5.5, length - 5]);
    slab(mesh, PAINT, [6, 0, length], 2.4, 7);
    cabin(mesh, [5.5, 11, 20.5], 7, 10.6, 2.2);
    slab(mesh, CHARCOAL, [5, 1, 10.4], 7, 7.2);
    slab(mesh, 0xd9a45c, [3.2, 3, 8.6], 7.2, 9.8);
  },
  camper(mesh, length) {
    chassis(mesh, [6.2, length, 13], [5.5, length - 5]);
    slab(mesh, PAINT, [6.2, 0, length], 2.2, 7);
    slab(mesh, WHITE, [6.2, 0, length], 7, 8.2);
    cabin(mesh, [6, 0.2, length - 0.5], 8.2, 11.6, 1.6, WHITE);
    const board = (half: number, height: number): Ring => level(half, 5, 22, height);
    solid(mesh, PAINT, board(2.4, 12.5), board(1.6, 13.6));
  },
  bus(mesh, length) {
    chassis(mesh, [7, length, 15], [10, length - 9]);
    slab(mesh, PAINT, [7, 0, length], 2.2, 7);
    slab(mesh, WHITE, [7, 0, length], 7, 8.4);
    cabin(mesh, [6.9, 0.1, length - 0.2], 8.4, 13.2, 1);
    for (const from of [7, 30]) slab(mesh, WHITE, [3.6, from, from + 11], 14, 15.2);
  },
  lorry(mesh, length) {
    const load = length - 15;
    chassis(mesh, [7, length, 16], [5, 11, load - 3, length - 5]);
    slab(mesh, STEEL, [7, 0, load], 2.8, 5.6);
    slab(mesh, WHITE, [7.2, 0, load], 5.6, 9);
    slab(mesh, PAINT, [7.2, 0, load], 9, 12.4);
    slab(mesh, WHITE, [7.2, 0, load], 12.4, 16.5);
    tailPanel(mesh, 0, 0.2, 5.6, 16.5, CHARCOAL);
    slab(mesh, PAINT, [2.2, 0, load], 16.5, 16.7);
    slab(mesh, PAINT, [6.6, load + 2, length], 2.4, 9);
    cabin(mesh, [6.5, load + 2, length], 9, 13.4, 1.6);
  },
};

/** One model for each kind of vehicle, in order, lit for driving north. */
export function buildVehicles(): BufferGeometry[] {
  return Object.entries(VEHICLE_LENGTHS).map(([kind, length]) => {
    const mesh = new MeshBuilder('sunlit');
    BUILDERS[kind as keyof typeof BUILDERS](mesh, length);
    return mesh.build();
  });
}
