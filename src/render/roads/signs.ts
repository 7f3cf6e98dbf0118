// What a circuit puts up for its drivers: boards before and round slow corners, and gantries.

import { CHARCOAL, darken, RED, WHITE } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import { box } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { addBanner } from '../scenery/buildings.ts';
import type { Model } from '../scenery/model.ts';
import { START_LIGHT } from './shaders.ts';

const STEEL = 0x6f7482;
const YELLOW = 0xffc933;
/** Units: the underside of a gantry's beam, which the chase camera passes below, and its top. */
const BEAM_LOW = 42;
const BEAM_HIGH = 52;

/** They count down to a corner with three bars, then two, then one. */
export const BRAKING_BOARDS = [1, 2, 3].map(
  (bars): Model => ({
    radius: 7,
    height: 22,
    build(mesh) {
      addBoard(mesh, 6, 7, 22, WHITE);
      for (let bar = 0; bar < bars; bar++) {
        const low = 12.2 + 4.2 * bar - 2.1 * (bars - 1);
        mesh.face(upright([-5, low, 5, low + 2.4, 5, low + 4.8, -5, low + 2.4]), RED);
      }
    },
  }),
);

/** For a corner to the left, and to the right. */
export const CHEVRONS = [-1, 1].map(
  (way): Model => ({
    radius: 7,
    height: 18,
    build(mesh) {
      addBoard(mesh, 6.5, 7.5, 18, YELLOW);
      for (const end of [8.5, 17]) {
        const arm = [0.4, 12.75, 4.4, 12.75, -0.2, end, -4.2, end];
        mesh.sheet(upright(arm.map((units, i) => (i % 2 ? units : way * units))), CHARCOAL);
      }
    },
  }),
);

/** It spans the road, with its legs so many units each side of its middle. */
export function gantry(half: number, hasLights: boolean): Model {
  return {
    radius: 5,
    reach: half,
    height: BEAM_HIGH + 2,
    headroom: BEAM_LOW,
    build(mesh, { accent }) {
      for (const x of [-half, half]) {
        box(mesh, { x: x - 2.8, y: -3.5, w: 5.6, h: 7 }, 0, 11, accent);
        box(mesh, { x: x - 1.5, y: -1.5, w: 3, h: 3 }, 11, BEAM_LOW, WHITE);
      }
      const beam = { x: -half - 3, y: -1.6, w: 2 * half + 6, h: 3.2 };
      box(mesh, beam, BEAM_LOW, BEAM_HIGH, accent);
      const underside: Vec3[] = [
        [beam.x, BEAM_LOW, -1.6],
        [-beam.x, BEAM_LOW, -1.6],
        [-beam.x, BEAM_LOW, 1.6],
        [beam.x, BEAM_LOW, 1.6],
      ];
      mesh.face(underside, darken(accent, 0.3));
      addChequers(mesh, half - 4);
      if (hasLights) addLights(mesh);
    },
  };
}

function addChequers(mesh: MeshBuilder, half: number): void {
  const columns = Math.min(40, 2 * Math.round(half / 3.6));
  const width = (2 * half) / columns;
  for (let i = 0; i < 2 * columns; i++) {
    const [column, row] = [i >> 1, i & 1];
    const [x, low] = [column * width - half, BEAM_LOW + 1.4 + 3.6 * row];
    const square = [x, low, x + width, low, x + width, low + 3.6, x, low + 3.6];
    mesh.glow(upright(square, 1.9), (column + row) % 2 ? WHITE : CHARCOAL);
  }
}

function addLights(mesh: MeshBuilder): void {
  addBanner(mesh, -14, 28, BEAM_LOW + 0.6, BEAM_HIGH - 0.6, 2.2, 2.2, CHARCOAL);
  const { tag } = mesh;
  mesh.tag = START_LIGHT;
  for (let x = -10; x <= 10; x += 5) {
    const lamp = Array.from({ length: 8 }, (_, i): Vec3 => {
      const angle = (i * Math.PI) / 4;
      return [x + 1.9 * Math.cos(angle), BEAM_LOW + 5 + 1.9 * Math.sin(angle), 2.5];
    });
    mesh.glow(lamp, 0xffa51f);
  }
  mesh.tag = tag;
}

function addBoard(
  mesh: MeshBuilder,
  half: number,
  low: number,
  high: number,
  colour: number,
): void {
  const face = [-half, low, half, low, half, high, -half, high];
  mesh.glow(upright(face, 0), colour);
  mesh.face(upright(face, 0).toReversed(), STEEL);
  mesh.castShadow(upright(face, 0));
  const post = upright([-0.8, 0, 0.8, 0, 0.8, low, -0.8, low], 0);
  mesh.sheet(post, STEEL);
  mesh.castShadow(post);
}

/** Corners from pairs of x and height. */
function upright(pairs: readonly number[], z = 0.4): Vec3[] {
  return Array.from({ length: pairs.length / 2 }, (_, i) => [pairs[2 * i], pairs[2 * i + 1], z]);
}
