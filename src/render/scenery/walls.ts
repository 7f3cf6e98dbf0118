import { lerp } from '../../sim/maths.ts';
import { type Colour, darken } from '../kit/colour.ts';
import { cornersOf, grown, type MeshBuilder } from '../kit/mesh-builder.ts';
import { band } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { type Edge, type Layout, mitredBy } from './layout.ts';

/** Units: the top of a wall, and of the barrier along its road side. A car is taller than both. */
export const WALL_HEIGHT = 4.5;
export const BARRIER_HEIGHT = 7;

const WALL_GREY = 0xaeadb0;
const BARRIER_GREYS = [0xe2dfda, 0xbfbec2];
const BARRIER_DEPTH = 6;
/** Units by which a wall's box stands back, so that it cannot flicker through the barrier's face. */
const BARRIER_SKIN = 0.15;
const BLOCK_LENGTH = 26;
/** Units of edge past which blocks and stripes grow longer instead of more numerous. */
const DETAILED_LENGTH = 120_000;

/** Every wall as a box, with a row of bevelled blocks where it faces the road. */
export function addWalls(mesh: MeshBuilder, layout: Layout): void {
  const infields = new Set(layout.infields);
  for (const block of layout.blocks) {
    const skin = Math.min(BARRIER_SKIN, block.w / 4, block.h / 4);
    const foot = grown(block, -skin);
    band(mesh, cornersOf(foot, 0), cornersOf(foot, WALL_HEIGHT), darken(WALL_GREY, 0.2), WALL_GREY);
    if (!infields.has(block)) mesh.tile(block, WALL_HEIGHT, WALL_GREY);
  }
  const blockLength = BLOCK_LENGTH * coarsenessOf(layout);
  for (const edge of layout.edges) {
    const count = Math.max(1, Math.round(edge.length / blockLength));
    for (let i = 0; i < count; i++) {
      addBarrierBlock(mesh, edge, i / count, (i + 1) / count, BARRIER_GREYS[i % 2]);
    }
  }
}

/** Times their usual length that blocks and stripes are. */
export function coarsenessOf({ edges }: Layout): number {
  return Math.max(1, edges.reduce((sum, edge) => sum + edge.length, 0) / DETAILED_LENGTH);
}

function addBarrierBlock(
  mesh: MeshBuilder,
  edge: Edge,
  from: number,
  to: number,
  grey: Colour,
): void {
  const depth = Math.min(BARRIER_DEPTH, edge.depth);
  // The cross-section from the road inwards: units back from the face, height and colour.
  const section = [
    [0, 0, darken(grey, 0.22)],
    [0, lerp(WALL_HEIGHT, BARRIER_HEIGHT, 0.4), grey],
    [0.25 * depth, BARRIER_HEIGHT, grey],
    [0.75 * depth, BARRIER_HEIGHT, grey],
    [depth, WALL_HEIGHT, darken(grey, 0.15)],
  ];
  for (let i = 1; i < section.length; i++) {
    const at = (share: number, [back, height]: number[]): Vec3 =>
      mitredBy(edge, share, -back, height);
    const [near, far] = [section[i - 1], section[i]];
    const corners = [at(from, near), at(to, near), at(to, far), at(from, far)];
    mesh.face(corners, [near[2], near[2], far[2], far[2]]);
  }
}
