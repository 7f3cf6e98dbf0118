// The walls round a road: a line down each side, less whatever would stand on another part of it.

import { distance, type Point, type Rect, rectAlong } from '../../sim/geometry.ts';
import { length, lerp } from '../../sim/maths.ts';
import { BARRIER, type CentreLine, type Section } from '../../sim/road.ts';
import { areOneCorner, type Piece } from './pieces.ts';
import { isFolded, LEAST_REACH, wallAt } from './sides.ts';

/** Units by which a wall must be inside a road to go, and by which pieces of road overlap. */
const HAIR = 0.01;
/** Units. What is left of a wall must be this long to stay. */
const SHORTEST = 0.25;

/** Units. Less wall than this, left on its own inside a corner, would only be a spike. */
const SCRAP = 18;

type Share = [from: number, to: number];

/** A straight part of a wall, and the piece of road that it lines. */
interface Part {
  piece: Piece;
  from: Point;
  to: Point;
}

/** Each is a middle line, with the road on its right. */
export function barriersOf(lines: CentreLine[], pieces: Piece[]): Point[][] {
  return lines
    .flatMap((line) => ringsRound(pieces.filter((piece) => piece.line === line)))
    .flatMap((ring) => runsOf(withCornersCut(ring).flatMap(offOtherRoads)))
    .map((run) => [run[0].from, ...run.map(({ to }) => to)]);
}

/** One down each side of a circuit, or one all round a stage. */
function ringsRound(pieces: Piece[]): Part[][] {
  const left = pieces.map((piece) => ({
    piece,
    from: wallAt(piece.from, 0),
    to: wallAt(piece.to, 0),
  }));
  const right = pieces
    .map((piece) => ({ piece, from: wallAt(piece.to, 1), to: wallAt(piece.from, 1) }))
    .reverse();
  return pieces[0].line.closed ? [left, right] : [linked([...left, ...right])];
}

/** Inside a tight corner a wall runs onto the corner's other leg, where it is left out. */
function withCornersCut(ring: Part[]): Part[] {
  const parts = ring.flatMap((part) => {
    const { piece } = part;
    const isInCorner = [piece.before, piece, piece.after].some(
      (one) => one && (isFolded(one.from) || isFolded(one.to)),
    );
    const covers = isInCorner ? piece.near.filter((other) => areOneCorner(piece, other)) : [];
    return uncovered(part, covers, () => true);
  });
  const isScrap = (run: Part[]): boolean =>
    run.every(({ to }) => distance(to, run[0].from) < SCRAP);
  return linked(
    runsOf(parts)
      .filter((run) => !isScrap(run))
      .flat(),
  );
}

/** No wall stands on a road that it crosses, or on the middle of any. */
function offOtherRoads(part: Part): Part[] {
  const { near, partners } = part.piece;
  return uncovered(part, near, (other) => partners?.has(other) ?? false);
}

/** With a straight part across each gap, which makes it a ring. */
function linked(parts: Part[]): Part[] {
  return parts.flatMap((part, i) => {
    const next = parts[(i + 1) % parts.length].from;
    const gap = distance(part.to, next);
    return gap < SHORTEST
      ? { ...part, to: next }
      : [part, { piece: part.piece, from: part.to, to: next }];
  });
}

/** A ring's unbroken runs. */
function runsOf(parts: Part[]): Part[][] {
  const isFirst = ({ from }: Part, i: number): boolean =>
    distance((parts.at(i - 1) as Part).to, from) > 0;
  const first = Math.max(0, parts.findIndex(isFirst));
  const runs: Part[][] = [];
  for (let step = 0; step < parts.length; step++) {
    const i = (first + step) % parts.length;
    if (step === 0 || isFirst(parts[i], i)) runs.push([]);
    runs[runs.length - 1].push(parts[i]);
  }
  return runs;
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

/** What is left of a part beside some pieces of road: all of each, or else only its middle. */
function uncovered(part: Part, pieces: Piece[], isWhole: (piece: Piece) => boolean): Part[] {
  const { from, to } = part;
  const size = distance(from, to);
  if (size === 0) return [];
  const covered: Share[] = [];
  for (const other of pieces) {
    const whole = isWhole(other);
    const range = (whole ? other.span : LEAST_REACH + BARRIER) + other.halfLength + size;
    const share = distance(from, other.middle) < range && shareOn(other, whole, from, to);
    if (share) covered.push(share);
  }
  if (covered.length === 0) return [part];
  const at = (share: number): Point =>
    share === 1 ? to : { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  const parts: Part[] = [];
  let free = 0;
  for (const [begin, end] of [...covered.sort((a, b) => a[0] - b[0]), [1, 1]]) {
    if ((begin - free) * size >= SHORTEST) parts.push({ ...part, from: at(free), to: at(begin) });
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
