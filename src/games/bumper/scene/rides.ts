import { type Colour, RED, WHITE } from '../../../render/kit/colour.ts';
import type { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, box, circle, lathe, type Ring } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import { TAU } from '../../../sim/maths.ts';
import { type Fair, NEONS, WARM } from './fair.ts';

/** Units. */
export const HUB_HEIGHT = 104;
const WHEEL_RADIUS = 84;
const CABINS = 12;
const GIRDER = 0xe9d9f2;

/** A flat strut in the plane of x and height, seen from both sides. */
function strut(mesh: MeshBuilder, from: Vec3, to: Vec3, half: number, colour: Colour): void {
  const scale = half / Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(from[1] - to[1]) * scale, (to[0] - from[0]) * scale];
  const edge = ([x, y, z]: Vec3, side: number): Vec3 => [x + side * dx, y + side * dy, z];
  const corners = [edge(from, -1), edge(to, -1), edge(to, 1), edge(from, 1)];
  mesh.sheet(corners, colour);
}

/** Like `lathe`, in upright stripes of a colour and white. */
function striped(mesh: MeshBuilder, profile: readonly number[], colour: Colour): void {
  const sides = 16;
  for (let at = 2; at < profile.length; at += 2) {
    const low = circle(sides, profile[at - 2], profile[at - 1]);
    const high = circle(sides, profile[at], profile[at + 1]);
    for (let i = 0; i < sides; i++) {
      const next = (i + 1) % sides;
      mesh.face([low[i], low[next], high[next], high[i]], i % 2 ? WHITE : colour);
    }
  }
}

function lightUp({ bulbs }: Fair, ring: Ring): void {
  for (const point of ring) bulbs.add(point, WARM);
}

export function addBigWheel(fair: Fair): void {
  const { solids, bulbs } = fair;
  const hub: Vec3 = [0, HUB_HEIGHT, 0];
  for (const x of [-42, 42]) strut(solids, [x, 0, 8], [0, HUB_HEIGHT, 8], 2.6, GIRDER);
  const rim = (spoke: number, share = 1): Vec3 => [
    share * WHEEL_RADIUS * Math.cos((spoke / CABINS) * TAU),
    HUB_HEIGHT + share * WHEEL_RADIUS * Math.sin((spoke / CABINS) * TAU),
    0,
  ];
  for (let i = 0; i < CABINS; i++) {
    fair.moving('wheel', 0, HUB_HEIGHT);
    strut(solids, hub, rim(i), 0.9, GIRDER);
    for (const share of [0.6, 1]) strut(solids, rim(i, share), rim(i + 1, share), 1.2, GIRDER);
    bulbs.string(rim(i), hub, 6, [NEONS[i % 2]]);
    bulbs.string(rim(i), rim(i + 1), 4, [WARM]);
    const [x, up] = rim(i);
    fair.moving('cabin', x, up);
    lathe(solids, 6, [4, up - 16, 7, up - 9], BRIGHTS[i % 6], x, 4);
    lathe(solids, 6, [7.5, up - 4, 0, up], BRIGHTS[i % 6], x, 4);
  }
}

export function addCarousel(fair: Fair): void {
  const { solids } = fair;
  lathe(solids, 16, [44, 0, 44, 4], 0xf0c987);
  fair.moving('roundabout');
  lathe(solids, 8, [10, 4, 10, 34], 0xffd98a);
  striped(solids, [46, 32, 46, 38, 16, 52, 0.5, 68], 0xff5fa8);
  circle(10, 35, 0).forEach(([x, , z], i) => {
    const saddle = 11 + 6 * (i % 2);
    lathe(solids, 4, [0.8, 4, 0.8, 34], 0xffc933, x, z);
    lathe(solids, 5, [2, saddle - 3, 5.5, saddle, 3, saddle + 5], BRIGHTS[i % 8], x, z);
  });
  lightUp(fair, circle(24, 47, 32));
}

export function addBigTop(fair: Fair, colour: Colour): void {
  striped(fair.solids, [64, 0, 62, 30, 68, 28, 66, 35, 26, 58, 0.5, 92], colour);
  lightUp(fair, circle(28, 69, 33));
  for (const foot of circle(8, 30, 60)) fair.bulbs.string([0, 95, 0], foot, 4, NEONS);
}

export function addHelterSkelter(fair: Fair): void {
  const { solids, bulbs } = fair;
  striped(solids, [22, 0, 13, 96], BRIGHTS[1]);
  striped(solids, [19, 96, 19, 101, 0.5, 124], RED);
  const steps = 36;
  const slide = (step: number, rise: number): Vec3 => {
    const radius = 30 - (10 * step) / steps;
    const angle = (step / 12) * TAU;
    return [radius * Math.cos(angle), 2.4 * step + rise, -radius * Math.sin(angle)];
  };
  for (let i = 0; i < steps; i++) {
    band(solids, [slide(i, 0), slide(i + 1, 0)], [slide(i, 7), slide(i + 1, 7)], 0xffc933);
    bulbs.add(slide(i, 8), WARM);
  }
}

/** A run of humps on trestles, `length` units long. */
export function addCoaster({ solids, bulbs }: Fair, length: number): void {
  const rail = (x: number): Vec3 => {
    const share = x / length;
    return [x, 8 + Math.cos(Math.PI * share) * (78 + 34 * Math.sin(19 * share)), 0];
  };
  const bay = length / 40;
  for (let i = -20; i < 20; i++) {
    const x = i * bay;
    strut(solids, rail(x), rail(x + bay), 2.2, RED);
    strut(solids, [x, 0, -1], [x, rail(x)[1], -1], 0.8, GIRDER);
    strut(solids, [x + (i & 1 ? bay : 0), 0, -2], rail(x + (i & 1 ? 0 : bay)), 0.4, GIRDER);
    bulbs.add(rail(x), NEONS[1]);
  }
}

/** A booth with a lit counter that faces +z. */
export function addStall({ solids, bulbs }: Fair, colour: Colour): void {
  box(solids, { x: -18, y: -10, w: 36, h: 14 }, 0, 22, 0xffdf9e);
  box(solids, { x: -19, y: -11, w: 38, h: 21 }, 0, 8, colour);
  for (let i = 0; i < 7; i++) {
    const [left, right] = [6 * i - 21, 6 * i - 15];
    const slope = [
      [18, 13],
      [21, 13],
      [30, 0],
      [21, -13],
    ];
    for (let at = 1; at < slope.length; at++) {
      const [near, far] = [slope[at - 1], slope[at]];
      const corners: Vec3[] = [
        [left, near[0], near[1]],
        [right, near[0], near[1]],
        [right, far[0], far[1]],
        [left, far[0], far[1]],
      ];
      solids.face(corners, i % 2 ? WHITE : colour);
    }
    if (i % 6) lathe(solids, 4, [2, 8, 2, 11, 0, 14], BRIGHTS[i], left + 3, 7);
  }
  bulbs.string([-18, 18, 14], [27, 18, 14], 5, [WARM]);
}
