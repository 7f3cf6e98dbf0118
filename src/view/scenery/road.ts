import type { Course } from '../../sim/course.ts';
import type { Point, Rect } from '../../sim/geometry.ts';
import { length } from '../../sim/maths.ts';
import type { RectIndex } from '../../sim/rect-index.ts';
import type { SurfaceKind, Track } from '../../sim/track.ts';
import { type Colour, darken } from '../kit/colour.ts';
import { cornersOf, type MeshBuilder } from '../kit/mesh-builder.ts';
import { GRAINS } from './grain.ts';
import { clipped, hasArea } from './layout.ts';

const SURFACE_COLOURS: Record<SurfaceKind, Colour> = {
  gravel: 0xc7a273,
  grass: 0x6cb548,
  ice: 0xa4dcf2,
};

/** Units a side, unless that would make more than `MAX_CELLS` along the ground. */
const CELL = 25;
const MAX_CELLS = 64;
/** How far from the driven line rubber is laid, in cells, and how much it darkens the road. */
const RUBBER_REACH = 2;
const RUBBER = 0.2;

/**
 * The asphalt, darker along `wornLines`. Cells that a wall or a surface covers are left out, since
 * shading the ground twice is most of a frame's cost in a software renderer.
 */
export function addRoad(
  mesh: MeshBuilder,
  course: Course,
  colour: Colour,
  wornLines: readonly Point[][],
): void {
  const { size } = course.track;
  const columns = Math.min(MAX_CELLS, Math.ceil(size.w / CELL));
  const rows = Math.min(MAX_CELLS, Math.ceil(size.h / CELL));
  const [w, h] = [size.w / columns, size.h / rows];
  const nodeAt = (column: number, row: number): number => row * (columns + 1) + column;

  const wear = new Float32Array((columns + 1) * (rows + 1));
  for (const { x, y } of wornLines.flat()) {
    const lastRow = Math.min(rows, y / h + RUBBER_REACH);
    const lastColumn = Math.min(columns, x / w + RUBBER_REACH);
    for (let row = Math.max(0, Math.ceil(y / h - RUBBER_REACH)); row <= lastRow; row++) {
      for (
        let column = Math.max(0, Math.ceil(x / w - RUBBER_REACH));
        column <= lastColumn;
        column++
      ) {
        const nearness = 1 - length(column - x / w, row - y / h) / RUBBER_REACH;
        wear[nodeAt(column, row)] = Math.max(wear[nodeAt(column, row)], nearness);
      }
    }
  }

  mesh.tag = GRAINS.asphalt;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = { x: column * w, y: row * h, w, h };
      if (isCovered(cell, course.surfaces) || isCovered(cell, course.walls)) continue;
      const corners = cornersOf(cell, 0);
      const worn = corners.map(([x, , y]) => wear[nodeAt(Math.round(x / w), Math.round(y / h))]);
      mesh.face(
        corners,
        worn.map((share) => darken(colour, RUBBER * share)),
      );
    }
  }
}

export function addSurfaces(mesh: MeshBuilder, { size, surfaces }: Track): void {
  for (const surface of surfaces) {
    const rect = clipped(surface, size);
    mesh.tag = GRAINS[surface.kind];
    if (hasArea(rect)) mesh.tile(rect, 0, SURFACE_COLOURS[surface.kind]);
  }
}

function isCovered<R extends Rect>({ x, y, w, h }: Rect, covers: RectIndex<R>): boolean {
  const cover = covers.lastAt(x, y);
  return cover !== undefined && cover.x + cover.w >= x + w && cover.y + cover.h >= y + h;
}
