import { CHARCOAL, darken, mix, RED, WHITE } from '../../../render/kit/colour.ts';
import { AT_ORIGIN, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { box, circle } from '../../../render/kit/solids.ts';
import { SHADOW_X, SHADOW_Y } from '../../../render/kit/sun.ts';
import { hoarding } from '../../../render/scenery/buildings.ts';
import { GRAIN_SPAN, GRAINS } from '../../../render/scenery/grain.ts';
import type { Model, Theme } from '../../../render/scenery/model.ts';
import { TAU } from '../../../sim/maths.ts';
import {
  createGenerator,
  type Generator,
  pick,
  random,
  randomBetween,
} from '../../../sim/random.ts';
import { LANE_WIDTH, LANES } from '../rules/road.ts';

export const ASPHALT = 0x6f6d78;
/** Units of road after which the scenery repeats: 150 m. */
export const STRETCH = 10 * GRAIN_SPAN;

/** Units from the middle of the road. */
const EDGE = (LANES * LANE_WIDTH) / 2;
const RAIL = EDGE + 9;
const LAND_BANDS = [RAIL, RAIL + 14, 400, 1200, 5000];
/** Units from one dash, or one post, to the next: long enough not to strobe at top speed. */
const BEAT = 56;
const STEEL = 0xc9ced8;

/** One stretch, from z = 0 north to −`STRETCH`, with the road's middle at x = 0. */
export interface Stretch {
  flat: MeshBuilder;
  standing: MeshBuilder;
}

export function buildStretch(theme: Theme): Stretch {
  const stretch = { flat: new MeshBuilder('plain'), standing: new MeshBuilder('sunlit') };
  addSurface(stretch.flat, theme);
  addRails(stretch.standing, theme);
  addCountry(stretch, theme, createGenerator(theme.land));
  return stretch;
}

function addSurface(mesh: MeshBuilder, theme: Theme): void {
  const strip = (from: number, to: number, colour: number): void => {
    // In pieces, because long triangles map textures imprecisely.
    for (let y = -STRETCH; y < 0; y += STRETCH / 4) {
      mesh.tile({ x: Math.min(from, to), y, w: Math.abs(to - from), h: STRETCH / 4 }, 0, colour);
    }
  };
  mesh.tag = GRAINS.asphalt;
  strip(-EDGE, EDGE, ASPHALT);
  for (const side of [-1, 1]) {
    mesh.tag = theme.landGrain;
    for (let i = 1; i < LAND_BANDS.length; i++) {
      strip(side * LAND_BANDS[i - 1], side * LAND_BANDS[i], i > 1 ? theme.land : theme.verge);
    }
    mesh.tag = GRAINS.paint;
    strip(side * EDGE, side * RAIL, mix(ASPHALT, WHITE, 0.14));
    strip(side * EDGE, side * (EDGE + 1.4), 0xffd23f);
    for (let y = -STRETCH; y < 0; y += BEAT) {
      mesh.tile({ x: (side * LANE_WIDTH) / 2 - 0.7, y, w: 1.4, h: 24 }, 0, WHITE);
      for (const [half, colour] of [RED, WHITE].entries()) {
        const kerb = { x: side * (RAIL - 2) - 2, y: y + (half * BEAT) / 2, w: 4, h: BEAT / 2 };
        mesh.tile(kerb, 0, colour);
      }
    }
  }
}

function addRails(mesh: MeshBuilder, theme: Theme): void {
  for (const side of [-1, 1]) {
    const x = side * (RAIL + 1);
    box(mesh, { x: x - 0.5, y: -STRETCH, w: 1, h: STRETCH }, 2.6, 5.2, STEEL);
    for (let y = -STRETCH; y < 0; y += BEAT) {
      box(mesh, { x: x + side - 0.7, y, w: 1.4, h: 1.4 }, 0, 6, darken(STEEL, 0.4));
    }
    for (let y = -STRETCH + 40; y < 0; y += STRETCH / 4) {
      const post = x + 5 * side;
      box(mesh, { x: post - 0.7, y, w: 1.4, h: 1.4 }, 0, 40, STEEL);
      box(mesh, { x: post - 6 * side - 6, y: y - 0.4, w: 12, h: 2.2 }, 39.4, 40.8, WHITE);
      box(mesh, { x: post + 3.6 * side - 2.8, y, w: 5.6, h: 0.4 }, 21, 35, theme.accent);
    }
  }
}

function addCountry({ flat, standing }: Stretch, theme: Theme, generator: Generator): void {
  const put = (model: Model, x: number, y: number, scale: number, heading: number): void => {
    standing.placement = { x, y, base: 0, heading, scale };
    model.build(standing, theme, generator);
  };
  const plant = (model: Model, x: number, scale: number): void => {
    // A shadow that crossed the stretch's end would be painted over by the next one's land.
    const y = -randomBetween(generator, 12, STRETCH - 36);
    put(model, x, y, scale, random(generator) * TAU);
    const reach = 0.45 * model.height * scale;
    const shadow = circle(
      7,
      0.9 * model.radius * scale,
      0,
      x + reach * SHADOW_X,
      y + reach * SHADOW_Y,
    );
    flat.face(shadow, darken(theme.land, 0.24));
  };
  flat.tag = theme.landGrain;
  for (const side of [-1, 1]) {
    for (let i = 0; i < 38; i++) {
      const out = RAIL + 58 + 380 * random(generator) ** 1.8;
      plant(pick(generator, theme.trees), side * out, randomBetween(generator, 1, 1.6));
    }
    for (let i = 0; i < 9; i++) {
      const out = RAIL + randomBetween(generator, 26, 50);
      plant(pick(generator, theme.undergrowth), side * out, randomBetween(generator, 0.6, 1));
    }
    for (let i = 0; i < 3; i++) {
      const scale = randomBetween(generator, 1.6, 2.8);
      const out = 460 + 100 * scale + 200 * random(generator);
      put(theme.landform, side * out, (-STRETCH * (i + 0.5)) / 3, scale, random(generator) * TAU);
    }
    put(hoarding, side * (RAIL + 34), -STRETCH * (0.55 + 0.25 * side), 1.1, 0);
  }
  standing.placement = AT_ORIGIN;
}

/** The chequered arch and line at the start, and at each change of country. */
export function buildArch(): MeshBuilder {
  const mesh = new MeshBuilder('sunlit');
  const squares = 18;
  // Beyond the line, so that it is in the picture at the start; above the chase camera.
  const archY = -110;
  const side = (2 * (RAIL + 3)) / squares;
  for (const x of [-RAIL - 6, RAIL + 3]) box(mesh, { x, y: archY - 0.5, w: 3, h: 3 }, 0, 76, RED);
  for (let column = 0; column < squares; column++) {
    for (const row of [0, 1]) {
      const x = column * side - RAIL - 3;
      const colour = (column + row) % 2 ? CHARCOAL : WHITE;
      box(mesh, { x, y: archY, w: side, h: 2 }, 65 + row * side, 65 + (row + 1) * side, colour);
      if (Math.abs(x + side / 2) < EDGE)
        mesh.tile({ x, y: -row * side, w: side, h: side }, 0.1, colour);
    }
  }
  return mesh;
}
