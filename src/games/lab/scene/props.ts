// Things on the worktop. Each stands at the origin, with its length along +x.

import { CHARCOAL, type Colour, darken, RED, WHITE } from '../../../render/kit/colour.ts';
import type { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { box, circle, lathe, loft, type Ring } from '../../../render/kit/solids.ts';

export type Prop = (mesh: MeshBuilder) => void;

const YELLOW = 0xffc21f;
const BLUE = 0x3b82e0;
const GREEN = 0x35b36b;
const PINK = 0xff8fa8;
const STEEL = 0xc3cad6;
const BARE_WOOD = 0xf6dcae;

export function pencil(paint: Colour): Prop {
  // An upright hexagon tipped over, so that its height runs along +x.
  const section = (radius: number, along: number): Ring =>
    circle(6, radius, 0).map(([x, , z]) => [along, 5.5 - x, z]);
  return (mesh) => {
    loft(mesh, [section(0, -100), section(5.5, -100), section(5.5, -88)], PINK);
    loft(mesh, [section(5.8, -88), section(5.8, -78)], STEEL);
    loft(mesh, [section(5.6, -78), section(5.6, 72)], paint);
    loft(mesh, [section(5.6, 72), section(1.9, 92)], BARE_WOOD);
    loft(mesh, [section(1.9, 92), section(0, 101)], CHARCOAL);
  };
}

export const ruler: Prop = (mesh) => {
  box(mesh, { x: -160, y: -15, w: 320, h: 30 }, 0, 3, 0x55c6c0);
  for (let mark = -15; mark <= 15; mark++)
    mesh.tile({ x: 10 * mark - 0.7, y: -15, w: 1.4, h: mark % 5 ? 7 : 14 }, 3.3, 0x17464f);
};

export const eraser: Prop = (mesh) => {
  box(mesh, { x: -24, y: -12, w: 28, h: 24 }, 0, 11, PINK);
  box(mesh, { x: 4, y: -12, w: 20, h: 24 }, 0, 11, BLUE);
};

export const books: Prop = (mesh) => {
  [BLUE, YELLOW, RED].forEach((cover, level) => {
    const [low, x, w] = [21 * level, -80 + 9 * level, 160 - 22 * level];
    box(mesh, { x, y: -50, w, h: 100 - 5 * level }, low, low + 3, cover);
    box(mesh, { x: x + 3, y: -50, w: w - 6, h: 97 - 5 * level }, low + 3, low + 18, WHITE);
    box(mesh, { x, y: -50, w, h: 100 - 5 * level }, low + 18, low + 21, cover);
  });
};

export function flask(liquid: Colour): Prop {
  return (mesh) => {
    lathe(mesh, 14, [28, 0, 32, 6, 21, 36], [darken(liquid, 0.15), liquid, liquid]);
    lathe(mesh, 14, [21, 36, 10, 64, 10, 84, 12, 87], 0xdff3f7);
    lathe(mesh, 10, [8, 87, 10, 98], 0xc98f55);
  };
}

export const apple: Prop = (mesh) => {
  lathe(mesh, 12, [12, 0, 23, 10, 27, 25, 23, 39, 13, 45, 0, 41], RED);
  lathe(mesh, 5, [1.5, 41, 2.2, 56], 0x6b4423);
  lathe(mesh, 4, [0, 47, 9, 52, 0, 54], GREEN, 10, 0);
};

export const mug: Prop = (mesh) => {
  box(mesh, { x: 24, y: -4, w: 20, h: 8 }, 12, 19, WHITE);
  box(mesh, { x: 24, y: -4, w: 20, h: 8 }, 38, 45, WHITE);
  box(mesh, { x: 39, y: -4, w: 7, h: 8 }, 15, 42, WHITE);
  lathe(mesh, 16, [24, 0, 28, 5, 28, 54], WHITE);
  lathe(mesh, 16, [28.5, 22, 28.5, 34], BLUE);
  mesh.face(circle(16, 24, 54.4), 0x6a3f22);
};

export const cactus: Prop = (mesh) => {
  lathe(mesh, 12, [22, 0, 29, 36, 32, 36, 32, 45], 0xe07a4a);
  mesh.face(circle(12, 28, 45.4), 0x5a3d2b);
  lathe(mesh, 9, [15, 45, 23, 62, 22, 84, 12, 99, 0, 103], GREEN);
  lathe(mesh, 6, [0, 100, 8, 108, 0, 110], PINK);
};

/** Newton's cradle. */
export const cradle: Prop = (mesh) => {
  box(mesh, { x: -62, y: -28, w: 124, h: 56 }, 0, 7, CHARCOAL);
  for (const y of [-22, 19]) {
    for (const x of [-56, 53]) box(mesh, { x, y, w: 3, h: 3 }, 7, 84, STEEL);
    box(mesh, { x: -56, y, w: 112, h: 3 }, 84, 87, STEEL);
  }
  for (let x = -36; x <= 36; x += 18) {
    lathe(mesh, 10, [0, 15, 6.5, 17.5, 9, 24, 6.5, 30.5, 0, 33], STEEL, x, 0);
    for (const y of [-20.5, 20.5])
      loft(mesh, [circle(3, 0.7, 32, x, 0), circle(3, 0.7, 84, x, y)], CHARCOAL);
  }
};
