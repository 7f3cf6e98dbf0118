import type { BufferGeometry } from 'three';
import type { Frame } from '../../../race/frame.ts';
import { CHARCOAL, WHITE } from '../../../render/kit/colour.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, box, circle, lathe, loft, type Ring } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { ROLES } from '../../../render/parts/car-body.ts';
import type { Look } from '../../../render/parts/cars.ts';
import { preferences } from '../../../render/preferences.ts';
import { wrapAngle } from '../../../sim/maths.ts';
import { IMMUNE_TICKS } from '../rules/hits.ts';
import { bumperWorldOf, type Dodgem } from '../rules/state.ts';
import { ARRIVAL_TICKS } from '../rules/waves.ts';

const PAINT = 0xffffff;
const CHROME = 0xd5dbe8;
const SKIN = 0xf2b98c;
/** Units. */
const POLE_X = -9;
const POLE_HEIGHT = 27;
const DROP_HEIGHT = 70;
const HOP_HEIGHT = 6;
/** Ticks that the hop and the spin of a hit take, and that a wreck takes to vanish. */
const HOP_TICKS = 36;
const SPIN_TICKS = 22;
const VANISH_TICKS = 20;

/** A rounded box round (x, 0), whose nose is `droop` lower than its middle. */
function hull(x: number, along: number, across: number, height: number, droop = 0): Ring {
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.6;
  return circle(16, 1, 0).map(([u, , v]) => [
    x + along * squared(u),
    height - droop * squared(u),
    across * squared(v),
  ]);
}

/** A dodgem with its rubber skirt, rider and pole, nose along +x. */
export function buildDodgem(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  const use = (role: keyof typeof ROLES): void => {
    mesh.tag = [ROLES[role], 0, 0, 0];
  };
  const skirt = [hull(0, 11.8, 6.3, 0.3), hull(0, 12.8, 7.3, 1.5), hull(0, 11.8, 6.3, 2.9)];
  loft(mesh, skirt, [0x15141b, 0x34323f, 0x454354]);
  band(mesh, hull(0, 11.5, 6.1, 2.9), hull(0, 11.4, 6, 3.7), CHROME);
  const rim = hull(-2.6, 6, 4.3, 7.5, 0.3);
  const shoulder = hull(-0.3, 10.2, 5.5, 6.3, 0.8);
  use('paint');
  band(mesh, hull(0, 11.4, 6, 3.7), shoulder, 0xc4c4c4, PAINT);
  band(mesh, shoulder, rim, PAINT);
  loft(mesh, [hull(-8, 2.2, 4.6, 6.5), hull(-8, 1.7, 4.2, 10), hull(-8, 1, 3, 10.8)], PAINT);
  lathe(mesh, 8, [2.3, 12.3, 2, 13.6, 0, 14.5], PAINT, -3.6);
  const pennant: Vec3[] = [
    [POLE_X, POLE_HEIGHT - 6, 0],
    [POLE_X, POLE_HEIGHT - 2, 0],
    [POLE_X - 6, POLE_HEIGHT - 4, 2.5],
  ];
  mesh.sheet(pennant, PAINT);

  use('trim');
  const seat = hull(-2.6, 5.2, 3.6, 7.6, 0.3);
  band(mesh, rim, seat, WHITE);
  mesh.face(seat, CHARCOAL);
  loft(mesh, [hull(-3.8, 1.9, 2.6, 7.5), hull(-3.8, 1.6, 2.9, 10), hull(-3.7, 1, 1, 10.7)], WHITE);
  lathe(mesh, 8, [1.2, 10.4, 2, 11.4, 2.1, 12.3], SKIN, -3.6);
  for (const z of [-2.7, 1.6]) box(mesh, { x: -3.4, y: z, w: 4, h: 1.1 }, 8.6, 9.7, SKIN);
  lathe(mesh, 8, [0.4, 7.5, 2, 9.2], 0x55536a, 1.4);
  lathe(mesh, 5, [0.45, 10, 0.25, POLE_HEIGHT], CHROME, POLE_X);
  const stripe: Vec3[] = [
    [3.4, 7.35, -1.1],
    [3.4, 7.35, 1.1],
    [9.8, 5.7, 1.1],
    [9.8, 5.7, -1.1],
  ];
  mesh.face(stripe, WHITE);
  use('lamp');
  const spark = [0, POLE_HEIGHT - 0.9, 0.9, POLE_HEIGHT, 0, POLE_HEIGHT + 1.2];
  lathe(mesh, 4, spark, 0xbff6ff, POLE_X);
  for (const z of [-3, 3]) {
    lathe(mesh, 6, [1.3, 4.2, 1.3, 5.8, 0, 6.6], 0xfff3b8, 9.2, z);
    lathe(mesh, 6, [1, 4.6, 1, 6, 0, 6.7], 0xffb13d, -10.2, z);
  }
  return mesh.buildWithNormals();
}

/** Ticks since a car's last hit, up to the end of its immunity. */
export function sinceHit(car: Dodgem, blend: number): number {
  return Math.min(IMMUNE_TICKS, IMMUNE_TICKS - car.immuneTicks + blend);
}

/** Units above the floor of a rival that is being lowered. */
export function dropOf(car: Dodgem): number {
  return DROP_HEIGHT * (car.heldTicks / ARRIVAL_TICKS) ** 2;
}

/** A hit makes a car hop, spin round and blink; rivals drop in, and shrink away when wrecked. */
export function dressDodgem(frame: Frame, index: number, look: Look): void {
  const { cars, players } = bumperWorldOf(frame).state;
  const car = cars[index];
  const age = sinceHit(car, frame.blend);
  const hop = preferences.isCalm ? 0 : Math.min(1, age / HOP_TICKS);
  look.lift = dropOf(car) + 4 * HOP_HEIGHT * hop * (1 - hop);
  if (car.health === 0 && index >= players) look.size = Math.min(1, car.immuneTicks / VANISH_TICKS);
  if (car.immuneTicks === 0) return;
  // Three blinks a second at most, for those whom flashing harms.
  const blink = preferences.isCalm ? 0.6 : Math.cos(age * 0.075) ** 2;
  look.flash = 0.7 * (1 - age / IMMUNE_TICKS) * blink;
  if (age >= SPIN_TICKS) return;
  const turning = age <= 1 ? wrapAngle(car.heading - frame.poses[index].heading) : 0;
  look.twist = turning - car.spun * (1 - age / SPIN_TICKS) ** 2;
}
