// How far a road reaches to each side. Where another stretch is close, it reaches half-way to it. So
// no edge folds over itself, and stretches that touch keep a wall between them.

import type { Point } from '../../sim/geometry.ts';
import { BARRIER, type CentreLine, type Section } from '../../sim/road.ts';
import { beside } from './curve.ts';
import { areOneCorner, type Piece, runOffOf } from './pieces.ts';

/** Units that stay clear on each side of the centre line. Stretches nearer than that merge. */
export const LEAST_REACH = 12;
/** Units by which a barrier moves in or out for each unit along the road, at most. */
const TAPER = 0.25;

export function shareOutRoom(lines: CentreLine[], pieces: Piece[]): void {
  for (const piece of pieces) {
    const { from, to, before } = piece;
    // Run-off would lie across the other road.
    const isAtJunction = from.isJunction || before?.from.isJunction;
    for (const side of [0, 1]) {
      measure(piece, from, side, isAtJunction);
      if (!piece.after) measure(piece, to, side, from.isJunction);
    }
  }
  for (const line of lines) for (const side of [0, 1]) taper(line, side);
}

/** Whether the inside of a corner is cut short here. */
export function isFolded({ reaches, walls }: Section): boolean {
  return reaches[0] < walls[0] || reaches[1] < walls[1];
}

/** Whether it meets or merges with another stretch here, with no barrier between. */
export function opensOntoRoad({ isJunction, walls }: Section): boolean {
  return isJunction || Math.min(...walls) <= LEAST_REACH;
}

/** The middle of a section's barrier on one side. */
export function wallAt(section: Section, side: number, reach = section.walls[side]): Point {
  return beside(section, (2 * side - 1) * (reach + BARRIER / 2));
}

function measure(piece: Piece, section: Section, side: number, isAtJunction?: boolean): void {
  const wanted = section.edges[side] + (isAtJunction ? 0 : runOffOf(section, side));
  const sign = 2 * side - 1;
  const outward = { x: -sign * section.alongY, y: sign * section.alongX };
  let toWall = wanted;
  let toFold = Infinity;
  for (const other of piece.near) {
    const room = roomBefore(other, section, outward);
    if (room >= wanted + BARRIER || piece.partners?.has(other)) continue;
    if (areOneCorner(piece, other)) toFold = Math.min(toFold, room);
    else toWall = Math.min(toWall, room - BARRIER);
  }
  section.walls[side] = Math.max(LEAST_REACH, toWall);
  section.reaches[side] = Math.max(LEAST_REACH, toFold);
}

/** The radius of the largest circle that touches a centre line at `at` and keeps off a piece's. */
function roomBefore({ from, to, halfLength }: Piece, at: Point, outward: Point): number {
  const ax = from.x - at.x;
  const ay = from.y - at.y;
  const bx = to.x - at.x;
  const by = to.y - at.y;
  const outA = ax * outward.x + ay * outward.y;
  const outB = bx * outward.x + by * outward.y;
  if (outA <= 0 && outB <= 0) return Infinity;
  const toEnds = Math.min(
    outA > 0 ? (ax * ax + ay * ay) / (2 * outA) : Infinity,
    outB > 0 ? (bx * bx + by * by) / (2 * outB) : Infinity,
  );
  if (halfLength === 0) return toEnds;
  // The circle may touch the piece between its ends.
  const ux = (bx - ax) / (2 * halfLength);
  const uy = (by - ay) / (2 * halfLength);
  const aside = ax * uy - ay * ux;
  const facing = 1 + Math.sign(aside) * (outward.x * uy - outward.y * ux);
  const radius = Math.abs(aside) / facing;
  const foot = (outward.x * radius - ax) * ux + (outward.y * radius - ay) * uy;
  return facing > 0 && foot > 0 && foot < 2 * halfLength ? Math.min(toEnds, radius) : toEnds;
}

function taper({ sections, closed }: CentreLine, side: number): void {
  const last = sections.length - 1;
  const limit = (section: Section, by: Section): void => {
    const slack = TAPER * Math.abs(section.distance - by.distance);
    section.walls[side] = Math.min(section.walls[side], by.walls[side] + slack);
  };
  const [start, end] = [sections[0].walls, sections[last].walls];
  if (closed) {
    end[side] = start[side];
    sections[last].reaches[side] = sections[0].reaches[side];
  }
  // A second round carries a taper over the start line.
  for (let round = 0; round < (closed ? 2 : 1); round++) {
    for (let i = 1; i <= last; i++) limit(sections[i], sections[i - 1]);
    for (let i = last - 1; i >= 0; i--) limit(sections[i], sections[i + 1]);
    if (closed) start[side] = end[side] = Math.min(start[side], end[side]);
  }
  for (const { edges, reaches, walls } of sections) {
    reaches[side] = Math.min(reaches[side], walls[side]);
    edges[side] = Math.min(edges[side], reaches[side]);
  }
}
