import * as v from 'valibot';
import { ROAD_SIDES, ROAD_SURFACES, type Road, type RoadPoint } from '../sim/road.ts';
import { LIMITS } from './limits.ts';
import { between, fields, flag, list, oneOf, type Schema } from './schema.ts';

/** Units. */
export const ROAD_WIDTHS = { min: 30, max: 400 };
export const RUN_OFFS = { min: 10, max: 200 };

export const PLAIN_ROAD: Omit<RoadPoint, 'x' | 'y'> = {
  width: 80,
  surface: 'tarmac',
  left: 'wall',
  right: 'wall',
  runOff: 30,
};

const place = between(-LIMITS.groundSide, 2 * LIMITS.groundSide);

const pointSchema = fields(
  {
    x: place,
    y: place,
    width: v.optional(between(ROAD_WIDTHS.min, ROAD_WIDTHS.max), PLAIN_ROAD.width),
    surface: v.optional(oneOf(ROAD_SURFACES), PLAIN_ROAD.surface),
    left: v.optional(oneOf(ROAD_SIDES), PLAIN_ROAD.left),
    right: v.optional(oneOf(ROAD_SIDES), PLAIN_ROAD.right),
    runOff: v.optional(between(RUN_OFFS.min, RUN_OFFS.max), PLAIN_ROAD.runOff),
  },
  'ignored',
);

export const roadSchema: Schema<Road> = fields(
  { closed: v.optional(flag, false), points: list(pointSchema, LIMITS.roadPoints) },
  'ignored',
);

/** A stretch's plain values are left out, which keeps links short. */
export function roadToJson({ points, closed }: Road): object {
  return {
    closed,
    points: points.map((point) => {
      const { x, y, width } = point;
      const keys = ['surface', 'left', 'right', 'runOff'] as const;
      const special = keys.filter((key) => point[key] !== PLAIN_ROAD[key]);
      return { x, y, width, ...Object.fromEntries(special.map((key) => [key, point[key]])) };
    }),
  };
}
