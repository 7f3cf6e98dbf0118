import type { Course } from '../../sim/course.ts';
import type { Point } from '../../sim/geometry.ts';
import { length, lerp } from '../../sim/maths.ts';
import type { SurfaceKind, Track } from '../../sim/track.ts';
import { type Colour, darken } from '../kit/colour.ts';
import { cornersOf, type MeshBuilder } from '../kit/mesh-builder.ts';
import { GRAINS } from './grain.ts';
import { patchesOf } from './layout.ts';

export const SURFACE_COLOURS: Record<SurfaceKind, Colour> = {
  gravel: 0xc7a273,
  grass: 0x6cb548,
  ice: 0xa4dcf2,
};

/** Units a side at most, unless that would make more than `MAX_CELLS` along the ground. */
const CELL = 40;
const MAX_CELLS = 40;
/** Units by which asphalt runs on under what covers it, so that no seam shows. */
const UNDERLAP = 0.5;
/** Units from the driven line within which rubber is laid, and how much it darkens the road. */
const RUBBER_REACH = 50;
const RUBBER = 0.2;

/**
 * The asphalt, darker along `wornLines`. What a wall or a surface covers is left out, since a
 * software renderer shades every layer of ground in full, seen or not.
 */
export function addRoad(
  mesh: MeshBuilder,
  course: Course,
  colour: Colour,
  wornLines: readonly Point[][],
): void {
  const { size, walls, surfaces } = course.track;
  const covers = [...walls, ...surfaces].filter(({ angle }) => !angle);
  const xs = gridLines(
    size.w,
    covers.map(({ x, w }) => [x, x + w]),
  );
  const ys = gridLines(
    size.h,
    covers.map(({ y, h }) => [y, y + h]),
  );
  const wear = wearAt(xs, ys, wornLines.flat());
  const colourAt = (column: number, row: number): Colour =>
    darken(colour, RUBBER * wear[row * xs.length + column]);

  mesh.tag = GRAINS.asphalt;
  for (let row = 0; row < ys.length - 1; row++) {
    const across = covers.filter(({ y, h }) => y <= ys[row] && y + h >= ys[row + 1]);
    for (let column = 0; column < xs.length - 1; column++) {
      const [x, y] = [xs[column], ys[row]];
      const cell = { x, y, w: xs[column + 1] - x, h: ys[row + 1] - y };
      if (across.some((cover) => cover.x <= x && cover.x + cover.w >= xs[column + 1])) continue;
      mesh.face(cornersOf(cell, 0), [
        colourAt(column, row),
        colourAt(column, row + 1),
        colourAt(column + 1, row + 1),
        colourAt(column + 1, row),
      ]);
    }
  }
}

/** Along one axis: just inside the ends of each span, unless there are too many, and evenly between. */
function gridLines(side: number, spans: readonly number[][]): number[] {
  const ends = new Set(spans.flatMap(([from, to]) => [from + UNDERLAP, to - UNDERLAP]));
  const inside = [...ends].filter((end) => end > 1 && end < side - 1).sort((a, b) => a - b);
  const stops = [...(inside.length <= MAX_CELLS ? inside : []), side];
  const widest = Math.max(CELL, side / MAX_CELLS);
  const lines = [0];
  for (const stop of stops) {
    const from = lines[lines.length - 1];
    const cells = Math.ceil((stop - from) / widest);
    for (let cell = 1; cell <= cells; cell++) lines.push(lerp(from, stop, cell / cells));
  }
  return lines;
}

/** From 0 to 1 at each crossing of the grid, row by row. */
function wearAt(
  xs: readonly number[],
  ys: readonly number[],
  points: readonly Point[],
): Float32Array {
  const wear = new Float32Array(xs.length * ys.length);
  for (const point of points) {
    ys.forEach((y, row) => {
      if (Math.abs(y - point.y) >= RUBBER_REACH) return;
      xs.forEach((x, column) => {
        if (Math.abs(x - point.x) >= RUBBER_REACH) return;
        const at = row * xs.length + column;
        wear[at] = Math.max(wear[at], 1 - length(x - point.x, y - point.y) / RUBBER_REACH);
      });
    });
  }
  return wear;
}

export function addSurfaces(mesh: MeshBuilder, track: Pick<Track, 'surfaces' | 'size'>): void {
  for (const patch of patchesOf(track)) {
    mesh.tag = GRAINS[patch.kind];
    mesh.tile(patch, 0, SURFACE_COLOURS[patch.kind]);
  }
}
