// A road as a designer sketches one: straights from corner to corner, and a radius for each corner.

import { distance, type Point } from '../sim/geometry.ts';
import { atan2, cos, lerp, sin, toRadians, wrapAngle } from '../sim/maths.ts';
import type { Road, RoadPoint, RoadSide } from '../sim/road.ts';

/** Its road's fields hold from where its bend begins to where the next does. */
export interface Corner extends RoadPoint {
  /** Units. It shrinks where two corners would overlap, and 0 is a plain point on the road. */
  radius: number;
  /** What the outside of the bend has, if not the same as its inside. */
  outside?: RoadSide;
}

/** The most that a bend turns from one point to the next. */
const POINT_TURN = toRadians(50);
/** Units. A shorter straight between two bends is left out, so that they flow into each other. */
const SHORTEST_STRAIGHT = 40;
/** Units. The outside of a bend goes on along a shorter straight. */
const LONG_STRAIGHT = 300;

/** The first corner is the start, so it should have no radius. So should the last of a stage. */
export function roundedRoad(corners: readonly Corner[], closed: boolean): Road {
  const around = (i: number): Corner => corners[(i + corners.length) % corners.length];
  const headings = corners.map((from, i) =>
    atan2(around(i + 1).y - from.y, around(i + 1).x - from.x),
  );
  const turns = headings.map((heading, i) => wrapAngle(heading - (headings.at(i - 1) as number)));
  const tanHalf = (i: number): number => Math.abs(sin(turns[i] / 2) / cos(turns[i] / 2));
  const cuts = corners.map(({ radius }, i) => radius && radius * tanHalf(i));
  const room = corners.map((from, i) => {
    const wanted = cuts[i] + cuts[(i + 1) % corners.length];
    return Math.min(1, distance(from, around(i + 1)) / wanted);
  });
  const points: RoadPoint[] = [];
  corners.forEach(({ radius, outside, ...plain }, i) => {
    const shrink = Math.min(room[i], room.at(i - 1) as number);
    const bend = arcOf(plain, headings[i] - turns[i], turns[i], radius * shrink, cuts[i] * shrink);
    const inBend = outside ? { ...plain, [turns[i] > 0 ? 'left' : 'right']: outside } : plain;
    const last = points.at(-1);
    if (last && distance(last, bend[0]) < SHORTEST_STRAIGHT) {
      const share = points.length > 1 ? 0.5 : 0;
      bend[0] = { x: lerp(last.x, bend[0].x, share), y: lerp(last.y, bend[0].y, share) };
      points.pop();
    } else if (
      last &&
      (!closed || (radius > 0 && around(i - 1).radius > 0)) &&
      distance(last, bend[0]) > LONG_STRAIGHT / 2
    ) {
      // It takes three points to keep a straight straight.
      points.push({
        ...last,
        x: Math.round((last.x + bend[0].x) / 2),
        y: Math.round((last.y + bend[0].y) / 2),
      });
    }
    const straight = distance(plain, around(i + 1)) - cuts[i] - cuts[(i + 1) % corners.length];
    const after = straight < LONG_STRAIGHT ? inBend : plain;
    bend.forEach(({ x, y }, at) => {
      points.push({
        ...(at < bend.length - 1 ? inBend : after),
        x: Math.round(x),
        y: Math.round(y),
      });
    });
  });
  if (closed && distance(points[0], points[points.length - 1]) < SHORTEST_STRAIGHT) points.pop();
  return { points, closed };
}

/** `cut` is the units before the corner at which the arc leaves the straight. */
function arcOf(corner: Point, heading: number, turn: number, radius: number, cut: number): Point[] {
  if (cut < SHORTEST_STRAIGHT / 4) return [corner];
  const side = radius * Math.sign(turn);
  const centreX = corner.x - cut * cos(heading) - side * sin(heading);
  const centreY = corner.y - cut * sin(heading) + side * cos(heading);
  const steps = Math.ceil(Math.abs(turn) / POINT_TURN);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const facing = heading + (turn * step) / steps;
    return { x: centreX + side * sin(facing), y: centreY - side * cos(facing) };
  });
}
