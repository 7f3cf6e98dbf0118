import { lerp } from '../../sim/maths.ts';
import { type Colour, darken, mix, RED, WHITE } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { type Edge, type Layout, pointBy } from './layout.ts';
import { coarsenessOf } from './walls.ts';

/** Units. */
const WIDTH = 8;
const STRIPE_LENGTH = 13;
/** Units from a nook at which the kerb begins to curve round it. */
const FILLET = 18;
const CORNER_SLICES = 4;

/** The domed cross-section: units out from the wall and up, and how bright (+) or dark (−) it is. */
const SECTION = [
  [0, 0.9, -0.1],
  [0.5 * WIDTH, 1.5, 0.16],
  [0.86 * WIDTH, 1, -0.04],
  [WIDTH, 0, -0.42],
];

/** A point on one end (0) or the other (1) of a stone, `out` from the wall. */
type Sweep = (end: number, out: number, height: number) => Vec3;

/** Raised red and white kerbs at the foot of the barriers, which curve round every corner. */
export function addKerbs(mesh: MeshBuilder, layout: Layout): void {
  const stripeLength = STRIPE_LENGTH * coarsenessOf(layout);
  for (const edge of layout.kerbed) {
    // An edge too short to curve into its nooks is mitred there.
    const fillet = edge.length > 2.5 * FILLET ? FILLET : 0;
    const from = edge.start < 0 ? fillet : 0;
    const to = edge.length - (edge.end < 0 ? fillet : 0);
    // An odd count has red at both ends, which a white corner then joins.
    const count = 2 * Math.floor((to - from) / stripeLength / 2) + 1;
    for (let i = 0; i < count; i++) {
      addStone(mesh, i % 2 ? WHITE : RED, (end, out, height) => {
        let along = lerp(from, to, (i + end) / count);
        if (edge.start < 0 && i + end === 0) along = Math.max(along, out);
        if (edge.end < 0 && i + end === count) along = Math.min(along, edge.length - out);
        return pointBy(edge, along, out, height);
      });
    }
    if (edge.end > 0) addJuttingCorner(mesh, edge);
    if (fillet && edge.start < 0) addHalfNook(mesh, edge, from, -1);
    if (fillet && edge.end < 0) addHalfNook(mesh, edge, to, 1);
  }
}

function addJuttingCorner(mesh: MeshBuilder, edge: Edge): void {
  for (let slice = 0; slice < CORNER_SLICES; slice++) {
    addStone(mesh, WHITE, (end, out, height) => {
      const angle = ((slice + end) / CORNER_SLICES) * (Math.PI / 2);
      return pointBy(edge, edge.length + out * Math.sin(angle), out * Math.cos(angle), height);
    });
  }
}

/** From `along` to the nook's diagonal, forwards (1) or backwards (−1). The next edge does the rest. */
function addHalfNook(mesh: MeshBuilder, edge: Edge, along: number, way: number): void {
  for (let slice = 0; slice < CORNER_SLICES / 2; slice++) {
    addStone(mesh, WHITE, (end, out, height) => {
      const angle = ((slice + end) / CORNER_SLICES) * (Math.PI / 2);
      // The back of the stone keeps to the wall, and so fills the nook.
      const radius = out === 0 ? FILLET / Math.cos(angle) : FILLET - out;
      return pointBy(
        edge,
        along + way * radius * Math.sin(angle),
        FILLET - radius * Math.cos(angle),
        height,
      );
    });
  }
}

function addStone(mesh: MeshBuilder, colour: Colour, at: Sweep): void {
  const lit = (light: number): Colour =>
    light > 0 ? mix(colour, 0xffffff, light) : darken(colour, -light);
  for (let i = 1; i < SECTION.length; i++) {
    const [[back, backUp, backLight], [front, frontUp, frontLight]] = [SECTION[i - 1], SECTION[i]];
    mesh.face(
      [at(0, back, backUp), at(1, back, backUp), at(1, front, frontUp), at(0, front, frontUp)],
      [backLight, backLight, frontLight, frontLight].map(lit),
    );
  }
}
