import { distance, rectAlong } from '../../sim/geometry.ts';
import type { Section } from '../../sim/road.ts';
import type { Surface, SurfaceKind } from '../../sim/track.ts';
import { beside, turnBetween } from './curve.ts';
import type { Piece } from './pieces.ts';

/** Units. No car's centre can get onto a strip of run-off that is narrower. */
const NARROWEST = 4;
/** Units by which neighbouring rects overlap, so that no seam is tarmac. */
const OVERLAP = 0.05;

/** The run-off, and then the road's own gravel and ice, which win where they overlap it. */
export function surfacesOf(pieces: Piece[]): Surface[] {
  const runOff = pieces.flatMap((piece) =>
    [piece.from.stretch.left, piece.from.stretch.right].flatMap((kind, side) => {
      const sign = 2 * side - 1;
      const depth = ({ reaches, edges }: Section): number => reaches[side] - edges[side];
      const width = (depth(piece.from) + depth(piece.to)) / 2;
      // Inside a corner that is tighter than the road is wide, it would lie across the road.
      const isCutShort = (end: Section): boolean =>
        depth(end) === 0 && end.reaches[side] < end.walls[side];
      if (kind === 'wall' || width < NARROWEST || isCutShort(piece.from) || isCutShort(piece.to))
        return [];
      return strip(piece, kind, width, ({ edges }) => sign * (edges[side] + width / 2));
    }),
  );
  const road = pieces.flatMap((piece) => {
    const { from, to } = piece;
    if (from.stretch.surface === 'tarmac') return [];
    const width = (from.edges[0] + from.edges[1] + to.edges[0] + to.edges[1]) / 2;
    return strip(piece, from.stretch.surface, width, ({ edges }) => (edges[1] - edges[0]) / 2);
  });
  return [...runOff, ...road];
}

/** `middleOf` gives the units from a section's centre to the strip's, rightwards. */
function strip(
  { from, to }: Piece,
  kind: SurfaceKind,
  width: number,
  middleOf: (section: Section) => number,
): Surface[] {
  const [a, b] = [beside(from, middleOf(from)), beside(to, middleOf(to))];
  const size = distance(a, b);
  if (size === 0) return [];
  // Its ends are square, and the sections are not: a bend or a taper leaves a wedge to cover.
  const slant = Math.abs((b.y - a.y) * from.alongX - (b.x - a.x) * from.alongY) / size;
  const extra = OVERLAP + (width / 2) * (slant + Math.abs(turnBetween(from, to)) / 2);
  return [{ ...rectAlong(a, b, width, extra, extra), kind }];
}
