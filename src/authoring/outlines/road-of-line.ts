// From a centre line that has room for its road, to that road: its start, its points and its run-off.

import { toRadians } from '../../sim/maths.ts';
import type { Road, RoadSide } from '../../sim/road.ts';
import { centreLineOf, RUN_OUT, RUN_UP, turnBetween } from '../../track/roads/curve.ts';
import { fitRoad } from '../fit-road.ts';
import { alongAt, type Line, type Place, startingAt, turnAt } from './line.ts';
import { type Roomy, STEP } from './make-room.ts';

/** Units by which the road may stray from the line. */
const TOLERANCE = 4;
/** Units behind and ahead of the start that the grid needs, and the most that they may turn. */
const GRID = { behind: 140, ahead: 40, turn: toRadians(75) };
/** Units. A stretch that bends more tightly than this is a corner. */
const CORNER_RADIUS = 220;

/** A stage with the straights that will lie before and after it, which need room too. */
export function withStraightEnds(line: Line): Line {
  if (line.closed) return line;
  const beyond = (index: number, units: number): Place => {
    const [{ x, y, width }, along] = [line.places[index], alongAt(line, index)];
    return { x: x + along.x * units, y: y + along.y * units, width };
  };
  const places = [beyond(0, -RUN_UP), ...line.places, beyond(line.places.length - 1, RUN_OUT)];
  return { places, closed: false };
}

/** `doubt` is the units by which noise may have moved the line, which the road need not follow. */
export function roadOf({ line, crossings }: Roomy, doubt: number, notes: string[]): Road {
  const { closed } = line;
  const shift = closed ? shiftOfStart(line, crossings) : 0;
  if (shift !== 0) {
    const way = `${Math.abs(shift) * STEP} units ${shift > 0 ? 'on' : 'back'}`;
    notes.push(`the start was moved ${way}, to where the grid has room`);
  }
  const ends = Math.min(1, (line.places.length * STEP) / (2 * (RUN_UP + RUN_OUT))) / STEP;
  const places = closed
    ? startingAt(line, shift).places
    : line.places.slice(Math.round(RUN_UP * ends), -Math.ceil(RUN_OUT * ends));
  return withRunOff(
    fitRoad(places, { closed, tolerance: TOLERANCE + doubt, width: places[0].width }),
  );
}

/** Places from the first to the nearest at which a grid fits; 0 if it fits nowhere. */
function shiftOfStart(line: Line, crossings: Set<number>): number {
  const count = line.places.length;
  const fits = (at: number): boolean => {
    let turn = 0;
    for (let i = at - GRID.behind / STEP; i <= at + GRID.ahead / STEP; i++) {
      if (crossings.has((i + count) % count)) return false;
      turn += Math.abs(turnAt(line, i));
    }
    return turn <= GRID.turn;
  };
  for (let by = 0; by < count / 2; by++) {
    const shift = [by, -by].find(fits);
    if (shift !== undefined) return shift;
  }
  return 0;
}

/** Grass verges; at a corner, gravel outside and a wall inside, so that it cannot be cut. */
function withRunOff(road: Road): Road {
  const sections = centreLineOf(road, false)?.sections ?? [];
  /** For each stretch, the radians that it turns through in corners to the left, and to the right. */
  const corners = road.points.map(() => [0, 0]);
  sections.slice(1).forEach((to, i) => {
    const from = sections[i];
    const turn = turnBetween(from, to);
    if (Math.abs(turn) * CORNER_RADIUS > to.distance - from.distance)
      corners[from.point][turn > 0 ? 1 : 0] += Math.abs(turn);
  });
  const points = road.points.map((point, i) => {
    const isCorner = corners[i].map((turn) => turn > toRadians(15));
    const sideOf = (side: number): RoadSide =>
      isCorner[side] ? 'wall' : isCorner[1 - side] ? 'gravel' : 'grass';
    return { ...point, left: sideOf(0), right: sideOf(1) };
  });
  return { ...road, points };
}
