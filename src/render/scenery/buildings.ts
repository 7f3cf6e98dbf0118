import { pick, random, randomBetween } from '../../sim/random.ts';
import { CHARCOAL, type Colour, darken, RED, WHITE } from '../kit/colour.ts';
import { cornersOf, type MeshBuilder } from '../kit/mesh-builder.ts';
import { box, circle, lathe, loft } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { BRIGHTS } from '../paints.ts';
import type { Model } from './model.ts';

const CONCRETE = 0xd5d1ca;
const STEEL = 0x8b8f9c;
const GLASS = 0x39587a;
const SKINS = [0xf6cfa8, 0xd9a273, 0x96623f];

export const grandstand: Model = {
  radius: 15,
  height: 31,
  reach: 56,
  build(mesh, theme, generator) {
    for (let row = 0; row < 4; row++) {
      const [z, floor] = [8 - 6 * row, 5 + 3.6 * row];
      box(mesh, { x: -56, y: z, w: 112, h: 6 }, 0, floor, row ? CONCRETE : theme.accent);
      for (let x = -53; x < 54; x += 4.8) {
        if (random(generator) < 0.2) continue;
        const [at, neck] = [x + randomBetween(generator, -0.6, 0.6), floor + 3.2];
        addBanner(mesh, at - 1.6, 3.2, floor, neck, z + 5, z + 3, pick(generator, BRIGHTS));
        addBanner(mesh, at - 1, 2, neck, neck + 1.9, z + 3, z + 2, pick(generator, SKINS));
      }
    }
    box(mesh, { x: -56, y: -12, w: 112, h: 2 }, 0, 29, CONCRETE);
    for (let bay = 0; bay < 11; bay++) {
      const [x, w, colour] = [-56 + (bay * 112) / 11, 112 / 11, bay % 2 ? WHITE : theme.accent];
      addBanner(mesh, x, w, 28, 31, 3, -13, colour);
      addBanner(mesh, x, w, 25.6, 28, 3, 3, colour);
    }
    mesh.castShadow(cornersOf({ x: -56, y: -13, w: 112, h: 16 }, 29));
  },
};

export const pitGarages: Model = {
  radius: 12,
  height: 17,
  reach: 40,
  build(mesh, theme) {
    box(mesh, { x: -40, y: -10, w: 80, h: 19 }, 0, 11, WHITE);
    box(mesh, { x: -41, y: -11, w: 82, h: 22 }, 11, 12.4, theme.accent);
    box(mesh, { x: -36, y: -7, w: 28, h: 12 }, 12.4, 16, GLASS);
    box(mesh, { x: -37, y: -8, w: 30, h: 14 }, 16, 17, WHITE);
    for (let door = 0; door < 5; door++) {
      addBanner(mesh, -37.5 + 15.6 * door, 12.6, 0, 7.5, 9.3, 9.3, darken(STEEL, 0.5));
      addBanner(mesh, -37.5 + 15.6 * door, 12.6, 7.5, 9.5, 9.3, 9.3, BRIGHTS[door]);
    }
  },
};

export const hoarding: Model = {
  radius: 3,
  height: 15,
  reach: 21,
  build(mesh, theme, generator) {
    const colour = pick(generator, [theme.accent, BRIGHTS[1], BRIGHTS[3], BRIGHTS[4]]);
    box(mesh, { x: -21, y: -1, w: 42, h: 1.6 }, 0, 15, colour);
    // A roundel and a word of blocks: lettering at a glance, and nothing that reads as an arrow.
    const roundel = circle(6, 3.6, 0).map(([x, , z]): Vec3 => [x - 14.5, 10 - z, 0.9]);
    mesh.face(roundel, BRIGHTS[2]);
    for (let x = -9; x < 15; x += 5.6) {
      addBanner(mesh, x, 4.4, 8.4, pick(generator, [11.4, 11.4, 13]), 0.9, 0.9, WHITE);
    }
    addBanner(mesh, -9, 26.8, 6.4, 7.2, 0.9, 0.9, WHITE);
  },
};

export const tent: Model = {
  radius: 10,
  height: 14,
  build(mesh, theme, generator) {
    const colour = pick(generator, [theme.accent, BRIGHTS[1], BRIGHTS[2]]);
    const square = { x: -7, y: -7, w: 14, h: 14 };
    box(mesh, { x: -6, y: -6, w: 12, h: 12 }, 0, 6, WHITE);
    addBanner(mesh, -3.5, 7, 0, 5.5, 6.3, 6.3, darken(STEEL, 0.5));
    loft(mesh, [cornersOf(square, 6), cornersOf(square, 7.6), [[0, 14, 0]]], colour);
  },
};

export const tyreStack: Model = {
  radius: 3,
  height: 5,
  reach: 6,
  build(mesh) {
    [RED, WHITE, RED].forEach((colour, i) => {
      lathe(mesh, 6, [3, 0, 3, 4.6], [darken(colour, 0.3), colour], 6 * i - 6);
      mesh.tile({ x: 6 * i - 7.2, y: -1.2, w: 2.4, h: 2.4 }, 5, CHARCOAL);
    });
  },
};

export const flag: Model = {
  radius: 5,
  height: 24,
  build(mesh, _theme, generator) {
    const cloth: Vec3[] = [
      [-4, 12, 0],
      [1, 13.5, 0.8],
      [2.5, 23, -0.8],
      [-4, 24, 0],
    ];
    const colour = pick(generator, BRIGHTS);
    lathe(mesh, 3, [0.7, 0, 0, 24], WHITE, -4);
    mesh.sheet(cloth, colour);
    mesh.castShadow(cloth);
  },
};

/** A strip that faces the road, leaning back from `front` at its foot to `back` at its top. */
export function addBanner(
  mesh: MeshBuilder,
  x: number,
  width: number,
  low: number,
  high: number,
  front: number,
  back: number,
  colour: Colour,
): void {
  mesh.face(
    [
      [x, low, front],
      [x + width, low, front],
      [x + width, high, back],
      [x, high, back],
    ],
    colour,
  );
}
