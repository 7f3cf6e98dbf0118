// A daily road's width, surfaces and sides, and its place on the ground. Frozen.

import type { Point, Size } from '../sim/geometry.ts';
import { TAU } from '../sim/maths.ts';
import { type Generator, pick, random } from '../sim/random.ts';
import type { Road, RoadPoint } from '../sim/road.ts';
import { centreLineOf } from '../track/roads/curve.ts';
import type { DayKind } from './daily-kinds.ts';
import { advance, drawFrom, type Piece, type Pose, shapeOf } from './daily-shape.ts';

/** Units: run-off, the land between two stretches' barriers, and the ground round the road's middle. */
const RUN_OFF = 26;
const VERGE = 30;
const MARGIN = 170;
/** Units: a bend with a smaller radius is slow, and has this much more road and a gravel trap. */
const SLOW_RADIUS = 125;
const WIDENING = 10;
/** The most that a bend turns from one point to the next, and the units of a straight that needs three. */
const POINT_TURN = TAU / 8;
const LONG_STRAIGHT = 110;
/** Ways of turning the road that are tried, for the one that best fills a wide picture. */
const HEADINGS = 12;
const PICTURE_RATIO = 1.5;

export function roadOf(generator: Generator, kind: DayKind): { road: Road; size: Size } {
  const width = 2 * Math.round(drawFrom(generator, kind.width) / 2);
  const side = pick(generator, kind.sides);
  const pieces = shapeOf(generator, kind, width + VERGE + (side === 'wall' ? 0 : 2 * RUN_OFF));
  const corners = Math.max(...pieces.map(({ corner }) => corner)) + 1;
  const patched = Math.ceil((kind.patch?.share ?? 0) * corners);
  const patchFrom = 1 + Math.floor(random(generator) * (corners - patched));
  const stretchOf = ({ length, turn, corner }: Piece): Omit<RoadPoint, keyof Point> => {
    const isPatched = corner >= patchFrom && corner < patchFrom + patched;
    const isSlow = length < SLOW_RADIUS * Math.abs(turn);
    const outside = isSlow && side === 'grass' && !kind.surface ? 'gravel' : side;
    return {
      width: width + (isSlow ? WIDENING : 0),
      surface: (isPatched ? kind.patch?.surface : undefined) ?? kind.surface ?? 'tarmac',
      left: turn > 0 ? outside : side,
      right: turn < 0 ? outside : side,
      runOff: RUN_OFF,
    };
  };
  const closed = kind.shape !== 'stage';
  const laidFrom = (heading: number): RoadPoint[] => {
    let from: Pose = { x: 0, y: 0, heading };
    return pieces.flatMap((piece, index) => {
      const steps =
        Math.ceil(Math.abs(piece.turn) / POINT_TURN) || (piece.length < LONG_STRAIGHT ? 1 : 2);
      const count = !closed && index === pieces.length - 1 ? steps + 1 : steps;
      const places = Array.from({ length: count }, (_, step) => advance(from, piece, step / steps));
      from = advance(from, piece);
      return places.map(({ x, y }) => ({
        x: Math.round(x),
        y: Math.round(y),
        ...stretchOf(piece),
      }));
    });
  };
  const first = Math.floor(random(generator) * HEADINGS);
  const points = Array.from({ length: HEADINGS / 2 }, (_, turn) =>
    laidFrom(((first + turn) * TAU) / HEADINGS),
  ).reduce((best, each) => (pictureWidth(each) < pictureWidth(best) ? each : best));
  return onGround({ points, closed });
}

function boundsOf(points: Point[]): Point & Size {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  return { x, y, w: Math.ceil(Math.max(...xs)) - x, h: Math.ceil(Math.max(...ys)) - y };
}

function pictureWidth(points: Point[]): number {
  const { w, h } = boundsOf(points);
  return Math.max(w, PICTURE_RATIO * h);
}

function onGround(road: Road): { road: Road; size: Size } {
  const { x, y, w, h } = boundsOf(centreLineOf(road)?.sections ?? road.points);
  const points = road.points.map((point) => ({
    ...point,
    x: point.x - x + MARGIN,
    y: point.y - y + MARGIN,
  }));
  return { road: { ...road, points }, size: { w: w + 2 * MARGIN, h: h + 2 * MARGIN } };
}
