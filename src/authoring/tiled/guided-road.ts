// Lays a road along waypoints, or through numbered lines across it. Everything here is in units.

import { LIMITS } from '../../formats/limits.ts';
import { PLAIN_ROAD, ROAD_WIDTHS } from '../../formats/road-file.ts';
import { centreOf, distance, distanceToRect, type Point, type Rect } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { Road } from '../../sim/road.ts';
import { fitRoad } from '../fit-road.ts';
import { between, median, type Place, roundedCorner } from '../outlines/line.ts';
import { withoutRepeats } from './shapes.ts';

export interface Guides {
  /** A line to follow. Without one, the road goes through the middle of each mark. */
  path?: Point[];
  /** What a lap passes, in order: lines across the road, gates or points. */
  marks: Rect[];
  /** A circuit begins as near to this as it can. */
  start?: Rect;
  closed?: boolean;
  width?: number;
  reverse?: boolean;
}

/** Units. Lines are often drawn far past the road's edges, so that none can be missed. */
const WIDEST_GUESS = 140;
/** Units between the places of the line that is fitted, and by which the road may stray from it. */
const STEP = 10;
const TOLERANCE = 6;
/** Road widths either side of a corner over which it is rounded. */
const ROUNDING = 1.5;
/** Units. A longer road would need more gates than a track can have. */
const LONGEST = 150_000;

/** Undefined if the guides are too few, or too far apart, for a road. */
export function guidedRoad(guides: Guides): Road | undefined {
  const { path, marks, start, reverse } = guides;
  const widthAt = ({ w, h }: Rect): number =>
    guides.width ?? clamp(Math.max(w, h) || PLAIN_ROAD.width, ROAD_WIDTHS.min, WIDEST_GUESS);
  const width = marks.length > 0 ? median(marks.map(widthAt)) : (guides.width ?? PLAIN_ROAD.width);
  const corners = withoutRepeats(
    path?.map((point) => ({ ...point, width })) ??
      marks.map((mark) => ({ ...centreOf(mark), width: widthAt(mark) })),
  );
  const length = stepsOf(corners).reduce((sum, step) => sum + step, 0);
  if (length < width || length > LONGEST) return undefined;
  const closed = corners.length > 2 && (guides.closed ?? comesRound(corners, length));
  if (closed && distance(corners[0], corners[corners.length - 1]) < width / 2) corners.pop();
  const line = evenly(rounded(path ? corners : pushedOut(corners, closed), closed));
  if (line.length < 3) return undefined;
  const isBackwards = !!path && runsAgainst(line, marks.slice(0, LIMITS.checkpoints));
  if (isBackwards !== !!reverse) line.reverse();
  const first = closed && start ? nearestTo(line, start) : 0;
  return fitRoad([...line.slice(first), ...line.slice(0, first)], {
    closed,
    tolerance: TOLERANCE,
    width,
  });
}

function stepsOf(line: Point[]): number[] {
  return line.slice(1).map((to, i) => distance(line[i], to));
}

/** Racing maps leave out the last step of a lap, which is much like the others. */
function comesRound(corners: Point[], length: number): boolean {
  const gap = distance(corners[0], corners[corners.length - 1]);
  const longest = stepsOf(corners).reduce((a, b) => Math.max(a, b));
  return gap <= 0.15 * length || (gap <= 1.5 * longest && gap <= 0.7 * length);
}

/** Where the rounding of a corner begins and ends. The ends of a stage have none. */
function bendAt(corners: Place[], i: number, closed: boolean): Place[] {
  const corner = corners[i];
  if (!closed && (i === 0 || i === corners.length - 1)) return [corner, corner];
  return [corners.at(i - 1) as Place, corners[(i + 1) % corners.length]].map((end) =>
    between(corner, end, Math.min(0.5, (ROUNDING * corner.width) / distance(corner, end))),
  );
}

/** Corners whose rounding passes through the marks. A spline would swing far out between sparse ones. */
function pushedOut(marks: Place[], closed: boolean): Place[] {
  return marks.map((mark, i) => {
    const [from, to] = bendAt(marks, i, closed);
    return { ...between(mark, between(from, to, 0.5), -0.5), width: mark.width };
  });
}

/** Straights stay where they are, and each corner becomes a parabola. A circuit ends as it began. */
function rounded(corners: Place[], closed: boolean): Place[] {
  const line = corners.flatMap((corner, i) => {
    const [from, to] = bendAt(corners, i, closed);
    return roundedCorner(from, corner, to, 1 + Math.floor(distance(from, to) / STEP));
  });
  return closed ? [...line, line[0]] : line;
}

function evenly(line: Place[]): Place[] {
  const places: Place[] = [];
  let ahead = 0;
  stepsOf(line).forEach((step, i) => {
    for (; ahead < step; ahead += STEP) places.push(between(line[i], line[i + 1], ahead / step));
    ahead -= step;
  });
  return places;
}

function runsAgainst(line: Point[], marks: Rect[]): boolean {
  const places = marks.map((mark) => nearestTo(line, mark));
  const turns = places.map((place, i) => Math.sign(places[(i + 1) % places.length] - place));
  return turns.reduce((sum, turn) => sum + turn, 0) < 0;
}

/** The index of a place in or by a rect. A long line may cross the road twice, so its middle decides. */
function nearestTo(line: Point[], rect: Rect): number {
  const centre = centreOf(rect);
  const gaps = line.map(
    (place) => distanceToRect(rect, place.x, place.y) + distance(place, centre) / 10,
  );
  return gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
}
