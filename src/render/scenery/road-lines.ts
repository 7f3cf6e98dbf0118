import { clearanceAt, type Walls } from '../../sim/walls.ts';
import type { Colour } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { type Edge, type Layout, mitredBy, pointBy } from './layout.ts';

/** Units from a wall to the solid line, and to the dashed one where the road is wide enough. */
const EDGE_LINE = 11;
const LANE = 60;
const HALF_WIDTH = 0.7;
const DASH = 14;
const DASH_PERIOD = 36;
/** Units; shorter edges are obstacles, not the side of a road. */
const MIN_ROADSIDE = 100;

/** A solid line along every wall and dashes a lane further out, which stream past at speed. */
export function addRoadLines(mesh: MeshBuilder, layout: Layout, walls: Walls, paint: Colour): void {
  const [near, far] = [EDGE_LINE - HALF_WIDTH, EDGE_LINE + HALF_WIDTH];
  for (const edge of layout.kerbed) {
    const corners = [
      [0, near],
      [1, near],
      [1, far],
      [0, far],
    ];
    mesh.face(
      corners.map(([share, out]) => mitredBy(edge, share, out, 0)),
      paint,
    );
    if (edge.length >= MIN_ROADSIDE) addDashes(mesh, edge, walls, paint);
  }
}

function roomAt(walls: Walls, [x, , y]: Vec3, limit: number): number {
  return clearanceAt(walls, x, y, limit);
}

/** Only down the middle of a two-lane road, or where there is room for a third lane. */
function addDashes(mesh: MeshBuilder, edge: Edge, walls: Walls, paint: Colour): void {
  const from = DASH - edge.start * LANE;
  const to = edge.length + edge.end * LANE - DASH;
  // Dashes keep step with the ground, so those from facing walls fall on each other.
  const origin = edge.x * edge.dx + edge.y * edge.dy;
  const first = Math.ceil((origin + from) / DASH_PERIOD) * DASH_PERIOD - origin;
  const [w, h] = edge.dx ? [DASH, 2 * HALF_WIDTH] : [2 * HALF_WIDTH, DASH];
  for (let along = first; along <= to; along += DASH_PERIOD) {
    const [x, , y] = pointBy(edge, along, LANE, 0);
    const isClear = (out: number): boolean =>
      roomAt(walls, pointBy(edge, along, out, 0), out) > out - 1;
    const isMidway = roomAt(walls, pointBy(edge, along, 2 * LANE, 0), 1) < 1;
    if (!isClear(LANE) || !(isMidway || isClear(1.4 * LANE))) continue;
    mesh.tile({ x: x - w / 2, y: y - h / 2, w, h }, 0, paint);
  }
}
