import type { Course } from '../../sim/course.ts';
import {
  boundingBox,
  distance,
  type Point,
  type Rect,
  rectAlong,
  type Size,
  segmentEntry,
} from '../../sim/geometry.ts';
import { withoutBuried } from '../../sim/hidden-rects.ts';
import { RectIndex } from '../../sim/rect-index.ts';
import type { Surface, Track } from '../../sim/track.ts';
import type { Walls } from '../../sim/walls.ts';
import { cornersOf } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';
import { flattened } from './flatten.ts';

/** How the road's outline turns at an edge's end, as the tangent of half the turn: 1 is square round a wall, and −1 into a nook. */
type Corner = number;

/** A stretch of wall that faces the road. It starts at (x, y) and has the road on its right. */
export interface Edge extends Point {
  dx: number;
  dy: number;
  length: number;
  /** Units of wall behind it that are sure to be solid. */
  depth: number;
  start: Corner;
  end: Corner;
}

/** A track's solid shapes, as the scenery needs them. */
export interface Layout {
  size: Size;
  /** The walls as far as they lie on the ground, and a rim wherever the road meets its edge. */
  blocks: Rect[];
  /** The walls large enough to be planted. */
  infields: Rect[];
  edges: Edge[];
  /** The edges that get a kerb and a line: the upright ones, or the longer ones on a crowded track. */
  kerbed: Edge[];
  /** The edges as rects without thickness, to measure how far the road is. */
  roadside: Walls;
}

/** Units. */
export const RIM = 12;
const MIN_INFIELD = 44;
const PROBE = 0.01;
/** A grating of long walls has edges by the million; past this many the walls go undressed. */
const MAX_EDGES = 20_000;
/** So do they in a heap, past this many walls that stand against one another. */
const MAX_MEETINGS = 300_000;
const CROWD = 1200;
/** The share of the ground under which a wall is left as it is in a heap. */
const SMALL_WALL = 0.005;

export function layoutOf({ track, walls }: Course): Layout {
  const { size } = track;
  const blocks = blocksOf(track);
  const rims = [
    { x: 0, y: -RIM, w: size.w, h: RIM },
    { x: 0, y: size.h, w: size.w, h: RIM },
    { x: -RIM, y: 0, w: RIM, h: size.h },
    { x: size.w, y: 0, w: RIM, h: size.h },
  ];
  let edges = rims.flatMap((rim) => edgesOf(rim, walls));
  const rimPieces = edges.map((edge) =>
    spanning(pointBy(edge, -RIM, 0, 0), pointBy(edge, edge.length + RIM, -RIM, 0)),
  );
  const isDressed =
    !isHeaped(blocks, walls) &&
    blocks.every((block) => edges.push(...edgesOf(block, walls)) <= MAX_EDGES);
  if (!isDressed) edges = [];
  const lines = edges.map((edge) => lineBy(edge, 0));
  return {
    size,
    blocks: [...blocks, ...rimPieces],
    infields: blocks.filter(({ w, h }) => isDressed && Math.min(w, h) >= MIN_INFIELD),
    edges,
    kerbed: edges.filter(
      (edge) => isUpright(edge) && (edges.length <= CROWD || edge.length >= MIN_INFIELD),
    ),
    roadside: new RectIndex(lines, size),
  };
}

function isHeaped(blocks: readonly Rect[], walls: Walls): boolean {
  let meetings = 0;
  return blocks.map(boundingBox).some(({ x, y, w, h }) => {
    meetings += walls.near(x - PROBE, y - PROBE, x + w + PROBE, y + h + PROBE);
    return meetings > MAX_MEETINGS;
  });
}

type Walled = Pick<Track, 'walls' | 'size'>;

/** The scene and the map both ask, and a heap is slow to flatten. */
const knownBlocks = new WeakMap<Walled, Rect[]>();

/** The walls as far as they can be seen, in the track's order unless they lie in a heap. */
export function blocksOf(track: Walled): Rect[] {
  const blocks = knownBlocks.get(track) ?? findBlocks(track);
  knownBlocks.set(track, blocks);
  return blocks;
}

function findBlocks({ walls, size }: Walled): Rect[] {
  const seen = new Set(withoutBuried(walls.toSorted((a, b) => a.x - b.x)));
  const blocks = walls
    .filter((wall) => seen.delete(wall))
    .map((wall) => clipped(wall, size))
    .filter(hasArea);
  // Flattening a grating of thin walls would cut it into pieces by the million.
  const isSmall = ({ w, h, angle }: Rect): boolean =>
    !!angle || w * h < SMALL_WALL * size.w * size.h;
  const large = blocks.filter((block) => !isSmall(block));
  const pieces = flattened(large, size);
  return pieces === large ? blocks : [...pieces, ...blocks.filter(isSmall)];
}

/** The surfaces as far as they can be seen; later ones lie on top. */
export function patchesOf({
  surfaces,
  size,
}: Pick<Track, 'surfaces' | 'size'>): readonly Surface[] {
  const visible = surfaces.map((each) => ({ ...each, ...clipped(each, size) })).filter(hasArea);
  return flattened(visible, size, ({ kind }) => kind);
}

/** The point `along` an edge and `out` from it towards the road. */
export function pointBy(edge: Edge, along: number, out: number, height: number): Vec3 {
  const { x, y, dx, dy } = edge;
  return [x + dx * along - dy * out, height, y + dy * along + dx * out];
}

/** As `pointBy`, at a share of the edge's length, with the ends mitred to meet the next edge. */
export function mitredBy(edge: Edge, share: number, out: number, height: number): Vec3 {
  const mitre = share === 0 ? -edge.start : share === 1 ? edge.end : 0;
  return pointBy(edge, share * edge.length + mitre * out, out, height);
}

/** The part of a rect that is on the ground, which may have no area. A turned one is left whole. */
export function clipped(rect: Rect, size: Size): Rect {
  if (rect.angle) return rect;
  const x = Math.max(0, rect.x);
  const y = Math.max(0, rect.y);
  const w = Math.min(size.w, rect.x + rect.w) - x;
  return { x, y, w, h: Math.min(size.h, rect.y + rect.h) - y };
}

export function hasArea({ w, h }: Size): boolean {
  return w > 0 && h > 0;
}

function spanning([x, , y]: Vec3, [toX, , toY]: Vec3): Rect {
  return { x: Math.min(x, toX), y: Math.min(y, toY), w: Math.abs(toX - x), h: Math.abs(toY - y) };
}

function isUpright({ dx, dy }: Edge): boolean {
  return Math.abs(dx * dy) < 1e-9;
}

/** A rect without thickness, `out` from an edge. */
function lineBy(edge: Edge, out: number): Rect {
  const [from, to] = [pointBy(edge, 0, out, 0), pointBy(edge, edge.length, out, 0)];
  return isUpright(edge) ? spanning(from, to) : rectAlong(onGround(from), onGround(to), 0);
}

function onGround([x, , y]: Vec3): Point {
  return { x, y };
}

function edgesOf(block: Rect, walls: Walls): Edge[] {
  const corners = cornersOf(block, 0);
  const depth = Math.min(block.w, block.h) / 2;
  return corners.flatMap(([x, , y], index) => {
    const [toX, , toY] = corners[(index + 1) % 4];
    const length = distance({ x, y }, { x: toX, y: toY });
    const [dx, dy] = [(toX - x) / length, (toY - y) / length];
    const side: Edge = { x, y, dx, dy, length, depth, start: 0, end: 0 };
    return openStretches(side, walls).map(([from, to]) => ({
      ...side,
      x: x + dx * from,
      y: y + dy * from,
      length: to - from,
      start: cornerAt(side, from - PROBE, walls),
      end: cornerAt(side, to + PROBE, walls),
    }));
  });
}

/** The intervals along a wall's side that no other wall stands against. */
function openStretches(side: Edge, walls: Walls): [number, number][] {
  const [from, to] = [0, side.length].map((along) => onGround(pointBy(side, along, PROBE, 0)));
  const line = boundingBox(lineBy(side, PROBE));
  const count = walls.near(line.x, line.y, line.x + line.w, line.y + line.h);
  const covered = Array.from({ length: count }, (_, i) => {
    const wall = walls.rects[walls.found[i]];
    const { x, y, w, h } = wall;
    if (wall.angle || !isUpright(side)) {
      const [enter, leave] = [segmentEntry(wall, from, to, 0), 1 - segmentEntry(wall, to, from, 0)];
      return enter < 0 ? [0, 0] : [enter * side.length, leave * side.length];
    }
    const near = (x - side.x) * side.dx + (y - side.y) * side.dy;
    const far = near + w * side.dx + h * side.dy;
    return [Math.min(near, far), Math.max(near, far)];
  }).sort((a, b) => a[0] - b[0]);
  const open: [number, number][] = [];
  let reached = 0;
  for (const [begin, end] of [...covered, [side.length, side.length]]) {
    if (begin > reached + PROBE) open.push([reached, begin]);
    reached = Math.max(reached, end);
  }
  return open;
}

function cornerAt(side: Edge, along: number, walls: Walls): Corner {
  const wallAt = (out: number): Rect | undefined =>
    walls.under(onGround(pointBy(side, along, out, 0)));
  const ahead = wallAt(PROBE);
  if (!ahead) return wallAt(-PROBE) ? 0 : 1;
  // Only a square nook is mitred. In any other, the two barriers run into each other.
  return isUpright(side) && !((ahead.angle ?? 0) % 90) ? -1 : 0;
}
