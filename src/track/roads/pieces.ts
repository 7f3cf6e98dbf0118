// Which straight pieces of road lie near each other, and which of those meet at a junction.

import { distance, type Point } from '../../sim/geometry.ts';
import { BARRIER, type CentreLine, type Section } from '../../sim/road.ts';

/** The road between two sections. */
export interface Piece {
  line: CentreLine;
  from: Section;
  to: Section;
  before?: Piece;
  after?: Piece;
  middle: Point;
  halfLength: number;
  /** Units from the centre line to the far side of its barrier, at most. */
  span: number;
  /** The pieces that may bear on its barriers, apart from itself and the two that it joins. */
  near: Piece[];
  /** Those of them that it crosses or merges with. No wall stands between these. */
  partners?: Set<Piece>;
}

/** Bounds the work on a scribble. A circuit of 25,000 units has about 60,000. */
const MOST_PAIRS = 3_000_000;
/** Pieces that are first ruled out together. */
const BATCH = 8;

export class TooTangled extends Error {}

export function piecesOf(lines: CentreLine[]): Piece[] {
  const pieces = lines.flatMap(piecesAlong);
  findNeighbours(pieces);
  for (const piece of pieces) {
    for (const other of piece.near) {
      if (piece.line !== other.line || cross(piece, other)) join(piece, other);
    }
  }
  for (const piece of pieces) {
    for (const other of piece.partners ?? []) {
      piece.from.isJunction ||= gapBetween(piece, other) < piece.span + other.span;
    }
  }
  return pieces;
}

/** Units of run-off that a section asks for on a side: 0 is the left, and 1 the right. */
export function runOffOf({ stretch }: Section, side: number): number {
  return (side === 0 ? stretch.left : stretch.right) === 'wall' ? 0 : stretch.runOff;
}

function piecesAlong(line: CentreLine): Piece[] {
  const pieces = line.sections.slice(1).map((to, i): Piece => {
    const from = line.sections[i];
    const reach = (end: Section): number =>
      end.edges[0] + Math.max(runOffOf(end, 0), runOffOf(end, 1));
    return {
      line,
      from,
      to,
      before: undefined,
      after: undefined,
      middle: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
      halfLength: distance(from, to) / 2,
      span: Math.max(reach(from), reach(to)) + BARRIER,
      near: [],
      partners: undefined,
    };
  });
  pieces.forEach((piece, i) => {
    piece.after = pieces[line.closed ? (i + 1) % pieces.length : i + 1];
    if (piece.after) piece.after.before = piece;
  });
  return pieces;
}

/** No more than the units between two pieces' centre lines. */
function gapBetween(a: Piece, b: Piece): number {
  return distance(a.middle, b.middle) - a.halfLength - b.halfLength;
}

/** A piece's barrier gives way half-way to another, so their bearing on each other reaches so far. */
function rangeOf(a: Piece, b: Piece): number {
  return 2 * Math.max(a.span, b.span);
}

function findNeighbours(pieces: Piece[]): void {
  const batches = Array.from({ length: Math.ceil(pieces.length / BATCH) }, (_, batch) => {
    const members = pieces.slice(batch * BATCH, (batch + 1) * BATCH);
    const { middle } = members[members.length >> 1];
    const radius = Math.max(...members.map((one) => distance(middle, one.middle) + one.halfLength));
    return { members, middle, radius, range: 2 * Math.max(...members.map(({ span }) => span)) };
  });
  let pairs = 0;
  for (const a of batches) {
    for (const b of batches) {
      if (distance(a.middle, b.middle) > a.radius + b.radius + Math.max(a.range, b.range)) continue;
      pairs += BATCH * BATCH;
      if (pairs > MOST_PAIRS) throw new TooTangled('cross or run beside themselves too often');
      for (const piece of a.members) {
        for (const other of b.members) {
          const isOwn = other === piece || other === piece.before || other === piece.after;
          if (!isOwn && gapBetween(piece, other) < rangeOf(piece, other)) piece.near.push(other);
        }
      }
    }
  }
}

/** Makes partners of two pieces, and of their neighbours for as long as those stay close. */
function join(first: Piece, second: Piece): void {
  const waiting: [Piece | undefined, Piece | undefined][] = [[first, second]];
  for (let pair = waiting.pop(); pair; pair = waiting.pop()) {
    const [a, b] = pair;
    if (!a || !b || a.partners?.has(b) || gapBetween(a, b) >= rangeOf(a, b)) continue;
    // Without this, a small loop would spread round the whole road.
    if (areOneBend(a, b)) continue;
    a.partners ??= new Set();
    a.partners.add(b);
    waiting.push([a.before, b], [a.after, b], [a, b.before], [a, b.after]);
  }
}

/** Whether they are close just because one soon follows the other. */
function areOneBend(a: Piece, b: Piece): boolean {
  return wayBetween(a, b) < 1.5 * rangeOf(a, b) + 2 * (a.halfLength + b.halfLength);
}

/** One bend, by less than a third of a turn. The legs of a hairpin are not, and need a wall between. */
export function areOneCorner(a: Piece, b: Piece): boolean {
  return a.from.alongX * b.from.alongX + a.from.alongY * b.from.alongY > -0.5 && areOneBend(a, b);
}

/** Units along the road. */
function wayBetween(a: Piece, b: Piece): number {
  if (a.line !== b.line) return Infinity;
  const way = Math.abs(a.from.distance + a.halfLength - b.from.distance - b.halfLength);
  return a.line.closed ? Math.min(way, a.line.length - way) : way;
}

/** Whether their centre lines cross. An end that lies on the other counts as being on its right. */
function cross(a: Piece, b: Piece): boolean {
  return isLeftOf(a, b.from) !== isLeftOf(a, b.to) && isLeftOf(b, a.from) !== isLeftOf(b, a.to);
}

function isLeftOf({ from, to }: Piece, { x, y }: Point): boolean {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x) < 0;
}
