import { random, randomBetween } from '../../sim/random.ts';
import { darken, mix, RED, WHITE } from '../kit/colour.ts';
import { cornersOf } from '../kit/mesh-builder.ts';
import { band, box, circle, lathe, type Ring } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import type { Model } from './model.ts';
import { roughened } from './plants.ts';

export const hill: Model = {
  radius: 100,
  height: 46,
  build(mesh, theme, generator) {
    const rings = [circle(8, 100, 0), circle(8, 66, 26), circle(8, 32, 41), circle(8, 0, 46)].map(
      (ring, level) => roughened(ring, generator, 0.16, level && 3),
    );
    const colourAt = (level: number): number => mix(theme.land, theme.foliage[5], level / 4);
    for (let i = 1; i < rings.length; i++)
      band(mesh, rings[i - 1], rings[i], colourAt(i - 1), colourAt(i));
  },
};

export const mesa: Model = {
  radius: 100,
  height: 84,
  build(mesh, { stone, land }, generator) {
    const outline = roughened(circle(7, 100, 0), generator, 0.35, 0);
    const at = (share: number, height: number): Ring =>
      outline.map(([x, , z]) => [x * share, height, z * share]);
    band(mesh, outline, at(0.62, 28), land, stone);
    band(mesh, at(0.62, 28), at(0.58, 54), darken(stone, 0.12), stone);
    band(mesh, at(0.58, 54), at(0.52, 84), mix(stone, land, 0.55), stone);
    mesh.face(at(0.52, 84), mix(stone, land, 0.5));
  },
};

export const island: Model = {
  radius: 100,
  height: 80,
  build(mesh, { land, foliage }, generator) {
    const shore = roughened(circle(7, 56, 0), generator, 0.3, 0);
    const dunes = roughened(circle(7, 36, 5), generator, 0.2, 1);
    band(mesh, shore, dunes, land);
    band(mesh, dunes, circle(7, 0, 24), foliage[0], foliage[3]);
    if (random(generator) < 0.82) return;
    for (let level = 0; level < 4; level++) {
      const ring = (at: number): Ring => circle(5, 7 - 0.7 * at, 18 + 11 * at);
      band(mesh, ring(level), ring(level + 1), level % 2 ? RED : WHITE);
    }
    lathe(mesh, 5, [3.4, 62, 3.4, 67], 0xffe27a);
    lathe(mesh, 5, [5.5, 67, 0, 73], RED);
  },
};

/** A city block, with some of its floors lit. */
export const towers: Model = {
  radius: 60,
  height: 90,
  build(mesh, { stone }, generator) {
    for (const [x, y] of [
      [-30, -22],
      [-10, 10],
      [8, -26],
    ]) {
      const plan = { x, y, w: 20, h: 20 };
      const height = randomBetween(generator, 40, 90);
      box(mesh, plan, 0, height, darken(stone, 0.45 * random(generator)));
      const corners = cornersOf({ x: x - 1, y: y - 1, w: 22, h: 22 }, 0);
      corners.forEach(([fromX, , fromZ], side) => {
        const [toX, , toZ] = corners[(side + 1) % 4];
        const at = (share: number, up: number): Vec3 => [
          fromX + share * (toX - fromX),
          up,
          fromZ + share * (toZ - fromZ),
        ];
        for (let up = height - 7; up > 16; up -= 8) {
          if (random(generator) < 0.5) continue;
          const [from, to] = [
            randomBetween(generator, 0.12, 0.45),
            randomBetween(generator, 0.6, 0.88),
          ];
          mesh.glow([at(from, up), at(to, up), at(to, up + 3), at(from, up + 3)], 0xffe6a0);
        }
      });
    }
  },
};

export const peak: Model = {
  radius: 100,
  height: 100,
  build(mesh, { stone, land }, generator) {
    const foot = roughened(circle(7, 100, 0), generator, 0.2, 0);
    const shoulder = roughened(circle(7, 68, 24), generator, 0.25, 8);
    const snowline = roughened(circle(7, 38, 58), generator, 0.3, 12);
    band(mesh, foot, shoulder, land, stone);
    band(mesh, shoulder, snowline, stone, mix(stone, land, 0.25));
    band(mesh, snowline, circle(7, 0, 100, 6), 0xffffff);
  },
};
