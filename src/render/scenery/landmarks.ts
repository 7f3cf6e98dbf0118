import type { Rect } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import { pick } from '../../sim/random.ts';
import { CHARCOAL, type Colour, darken, mix, RED, WHITE } from '../kit/colour.ts';
import { cornersOf, grown, type MeshBuilder } from '../kit/mesh-builder.ts';
import { band, box, circle, lathe, loft } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { addBanner } from './buildings.ts';
import type { Model } from './model.ts';

const TIMBER = 0x9a6238;
const STRAW = 0xf0cd62;
const LAMPLIGHT = 0xffeeb0;
const SEASIDE = [0xff6f61, 0x2fb8e6, 0xffc93c, 0x45cfa0, 0xff8fc0];

export const barn: Model = {
  radius: 20,
  height: 22,
  build(mesh) {
    addHouse(mesh, { x: -12, y: -13, w: 24, h: 26 }, 12, 22, 0xc23b30, 0x5d5560);
    addBanner(mesh, -6, 12, 0, 10, 13.2, 13.2, WHITE);
    for (const x of [-5, 0.4]) addBanner(mesh, x, 4.6, 0, 9, 13.4, 13.4, 0x8f2a24);
    addBanner(mesh, -2, 4, 13, 17, 13.2, 13.2, WHITE);
  },
};

export const chalet: Model = {
  radius: 16,
  height: 19,
  build(mesh) {
    addHouse(mesh, { x: -10, y: -9, w: 20, h: 18 }, 9, 19, TIMBER, 0xffffff);
    for (const x of [-7.5, -2, 3.5]) addBanner(mesh, x, 4, 4.5, 8, 9.2, 9.2, LAMPLIGHT);
  },
};

export const beachHut: Model = {
  radius: 9,
  height: 14,
  reach: 13,
  build(mesh, _theme, generator) {
    for (const x of [-13, 0, 13]) {
      addHouse(mesh, { x: x - 4.5, y: -5, w: 9, h: 10 }, 9, 14, pick(generator, SEASIDE), WHITE);
      addBanner(mesh, x - 2, 4, 0, 7.5, 5.2, 5.2, WHITE);
    }
  },
};

export const windmill: Model = {
  radius: 18,
  height: 50,
  build(mesh, theme) {
    lathe(mesh, 6, [9, 0, 6, 31], WHITE);
    lathe(mesh, 6, [7.2, 31, 0, 40], theme.accent);
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((arm + 0.4) / 4) * TAU;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const at = (out: number, side: number): Vec3 => [
        out * cos - side * sin,
        33 + out * sin + side * cos,
        8,
      ];
      addSheet(mesh, [at(0, 0), at(15, 0), at(15, 5), at(4, 4)], TIMBER);
    }
  },
};

export const waterTower: Model = {
  radius: 9,
  height: 34,
  build(mesh, theme) {
    for (const [x, , z] of circle(4, 6, 0)) lathe(mesh, 3, [1, 0, 0.8, 18], TIMBER, x, z);
    lathe(mesh, 7, [0, 16, 8, 18, 8, 28], [TIMBER, darken(theme.accent, 0.2), theme.accent]);
    lathe(mesh, 7, [9, 28, 0, 34], WHITE);
  },
};

export const lampPost: Model = {
  radius: 3,
  height: 25,
  build(mesh) {
    lathe(mesh, 3, [0.9, 0, 0.5, 20], CHARCOAL);
    const [foot, top] = [circle(4, 1.4, 19.5), circle(4, 2.4, 23.4)];
    for (let i = 0; i < 4; i++)
      mesh.glow([foot[i], foot[(i + 1) % 4], top[(i + 1) % 4], top[i]], LAMPLIGHT);
    lathe(mesh, 4, [3, 23.4, 0, 25], CHARCOAL);
  },
};

export const parasol: Model = {
  radius: 7,
  height: 11,
  build(mesh, _theme, generator) {
    const colour = pick(generator, SEASIDE);
    const rim = circle(8, 7, 8);
    band(mesh, circle(3, 0.5, 0), circle(3, 0.4, 9), WHITE);
    for (let i = 0; i < 8; i++)
      mesh.face([rim[i], rim[(i + 1) % 8], [0, 11, 0]], i % 2 ? WHITE : colour);
    mesh.castShadow(rim);
  },
};

export const sailboat: Model = {
  radius: 13,
  height: 27,
  build(mesh, _theme, generator) {
    const hull = (length: number, height: number): Vec3[] =>
      circle(5, 1, height).map(([x, , z]) => [length * x, height, 3.6 * z]);
    loft(mesh, [hull(9, 0), hull(13, 3)], [RED, WHITE]);
    addSheet(
      mesh,
      [
        [-9, 5, 1],
        [1, 5, 0],
        [1, 27, 0],
      ],
      0xffffff,
    );
    addSheet(
      mesh,
      [
        [2, 4, 0],
        [12, 4, 1],
        [2, 23, 0],
      ],
      pick(generator, SEASIDE),
    );
  },
};

export const haystack: Model = {
  radius: 6,
  height: 9,
  build: (mesh) =>
    lathe(mesh, 6, [5.5, 0, 4.6, 5.5, 0, 9], [darken(STRAW, 0.2), STRAW, mix(STRAW, WHITE, 0.3)]),
};

export const pumpkins: Model = {
  radius: 6,
  height: 4,
  build(mesh) {
    for (const x of [-3, 3])
      lathe(mesh, 5, [1.8, 0, 2.8, 2.4, 0, 4], [0xb8500f, 0xff8a1c, 0xf0a030], x, x / 3);
  },
};

/** Walls under a pitched roof, with a gable towards the road. */
function addHouse(
  mesh: MeshBuilder,
  plan: Rect,
  eaves: number,
  ridge: number,
  wall: Colour,
  roof: Colour,
): void {
  const crestOf = ({ x, y, w, h }: Rect): Vec3[] => [
    [x + w / 2, ridge, y],
    [x + w / 2, ridge, y + h],
  ];
  box(mesh, plan, 0, eaves, wall);
  const [backLeft, frontLeft, frontRight, backRight] = cornersOf(plan, eaves);
  mesh.face([frontLeft, frontRight, crestOf(plan)[1]], wall);
  mesh.face([backRight, backLeft, crestOf(plan)[0]], wall);
  const edge = cornersOf(grown(plan, 1.2), eaves - 0.6);
  const [back, front] = crestOf(grown(plan, 1.2));
  mesh.face([edge[0], edge[1], front, back], roof);
  mesh.face([edge[2], edge[3], back, front], roof);
  mesh.castShadow([...edge, back, front]);
}

function addSheet(mesh: MeshBuilder, corners: Vec3[], colour: Colour): void {
  mesh.sheet(corners, colour);
  mesh.castShadow(corners);
}
