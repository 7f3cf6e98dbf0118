// The walls round a road: a line down each side, less whatever would stand on another part of it.

import { distance, type Point, type Rect, rectAlong } from '../../sim/geometry.ts';
import { length, lerp } from '../../sim/maths.ts';
import { BARRIER, type CentreLine, type Section } from '../../sim/road.ts';
import { beside } from './curve.ts';
import { areOneCorner, type Piece } from './pieces.ts';
import { isFolded, LEAST_REACH } from './room.ts';

/** Units by which a wall must be inside a road to go, and by which pieces of road overlap. */
const HAIR = 0.01;
/** Units. What is left of a wall must be this long to stay. */
const SHORTEST = 0.25;

type Share = [from: number, to: number];

/** Each is a middle line, with the road on its right. */
export function barriersOf(lines: CentreLine[], pieces: Piece[]): Point[][] {
  return lines.flatMap((line) => {
    const own = pieces.filter((piece) => piece.line === line);
    const [first, last] = [own[0], own[own.length - 1]];
    const left = own.flatMap((piece) =>
      standing(piece, wallAt(piece.from, 0), wallAt(piece.to, 0)),
    );
    const right = own
      .toReversed()
      .flatMap((piece) => standing(piece, wallAt(piece.to, 1), wallAt(piece.from, 1)));
    if (line.closed) return [...chained(left), ...chained(right)];
    const end = standing(last, wallAt(last.to, 0), wallAt(last.to, 1));
    const start = standing(first, wallAt(first.from, 1), wallAt(first.from, 0));
    return chained([...left, ...end, ...right, ...start]);
  });
}

/** One rect for each straight part, long enough to meet the next at the outside of their joint. */
export function wallsAlong(barrier: Point[]): Rect[] {
  const last = barrier.length - 1;
  const isRing = distance(barrier[0], barrier[last]) === 0;
  const mitres = barrier.map((point, i) => {
    if (!isRing && (i === 0 || i === last)) return 0;
    const [before, after] = [barrier[i === 0 ? last - 1 : i - 1], barrier[i === last ? 1 : i + 1]];
    const [ax, ay] = [point.x - before.x, point.y - before.y];
    const [bx, by] = [after.x - point.x, after.y - point.y];
    const along = ax * bx + ay * by;
    const tanHalf = Math.abs(ax * by - ay * bx) / (length(ax, ay) * length(bx, by) + along);
    return (BARRIER / 2) * (along > 0 ? tanHalf : 1);
  });
  return barrier
    .slice(1)
    .map((to, i) => rectAlong(barrier[i], to, BARRIER, mitres[i], mitres[i + 1]));
}

function wallAt(section: Section, side: number, reach = section.walls[side]): Point {
  return beside(section, (2 * side - 1) * (reach + BARRIER / 2));
}

/** The parts of a piece's wall that are off its partners and its corner, and off the middle of the rest. */
function standing(piece: Piece, from: Point, to: Point): [Point, Point][] {
  const size = distance(from, to);
  if (size === 0) return [];
  const covered: Share[] = [];
  const isInCorner = [piece.before, piece, piece.after].some(
    (one) => one && (isFolded(one.from) || isFolded(one.to)),
  );
  for (const other of piece.near) {
    const isWhole = piece.partners?.has(other) || (isInCorner && areOneCorner(piece, other));
    const range = (isWhole ? other.span : LEAST_REACH + BARRIER) + other.halfLength + size;
    const share = distance(from, other.middle) < range && shareOn(other, isWhole, from, to);
    if (share) covered.push(share);
  }
  if (covered.length === 0) return [[from, to]];
  const at = (share: number): Point =>
    share === 1 ? to : { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  const parts: [Point, Point][] = [];
  let free = 0;
  for (const [begin, end] of [...covered.sort((a, b) => a[0] - b[0]), [1, 1]]) {
    if ((begin - free) * size >= SHORTEST) parts.push([at(free), at(begin)]);
    free = Math.max(free, end);
  }
  return parts;
}

/** The part of a line that lies on a piece: between its walls, or else on its middle only. */
function shareOn(piece: Piece, isWhole: boolean, from: Point, to: Point): Share | undefined {
  const share: Share = [0, 1];
  /** Keeps what lies at least `margin` along the unit vector (nx, ny) from a point. */
  const keep = ({ x, y }: Point, nx: number, ny: number, margin: number): void => {
    const a = (from.x - x) * nx + (from.y - y) * ny - margin;
    const b = (to.x - x) * nx + (to.y - y) * ny - margin;
    if (a < 0) share[0] = Math.max(share[0], b > a ? a / (a - b) : 1);
    if (b < 0) share[1] = Math.min(share[1], a > b ? a / (a - b) : 0);
  };
  keep(piece.from, piece.from.alongX, piece.from.alongY, -HAIR);
  keep(piece.to, -piece.to.alongX, -piece.to.alongY, -HAIR);
  for (let side = 0; side < 2 && share[0] < share[1]; side++) {
    const reach = isWhole ? undefined : LEAST_REACH;
    const [a, b] = [wallAt(piece.from, side, reach), wallAt(piece.to, side, reach)];
    // Inside a very tight bend the two sections meet before the wall, and close the piece themselves.
    if (aheadOf(piece.to, a) >= 0 || aheadOf(piece.from, b) <= 0) continue;
    const inward = (1 - 2 * side) / distance(a, b);
    keep(a, inward * (a.y - b.y), inward * (b.x - a.x), HAIR);
  }
  return share[0] < share[1] ? share : undefined;
}

function aheadOf({ x, y, alongX, alongY }: Section, point: Point): number {
  return (point.x - x) * alongX + (point.y - y) * alongY;
}

function chained(parts: [Point, Point][]): Point[][] {
  const chains: Point[][] = [];
  const endOf = (chain: Point[]): Point => chain[chain.length - 1];
  for (const [from, to] of parts) {
    const chain = chains[chains.length - 1];
    if (chain && distance(endOf(chain), from) === 0) chain.push(to);
    else chains.push([from, to]);
  }
  const last = chains[chains.length - 1];
  if (chains.length > 1 && distance(endOf(last), chains[0][0]) === 0)
    last.push(...(chains.shift() as Point[]).slice(1));
  return chains;
}
