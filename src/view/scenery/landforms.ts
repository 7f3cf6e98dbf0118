import { darken, mix } from '../kit/colour.ts';
import { band, circle, type Ring } from '../kit/solids.ts';
import { roughened } from './plants.ts';
import type { Model } from './sites.ts';

export const hill: Model = {
  radius: 100,
  height: 46,
  build(mesh, theme, generator) {
    const rings = [circle(8, 100, 0), circle(8, 66, 26), circle(8, 32, 41), circle(8, 0, 46)].map(
      (ring, level) => roughened(ring, generator, 0.16, level && 3),
    );
    const colourAt = (level: number): number => mix(theme.land, 0xb9d860, level / 4);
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
