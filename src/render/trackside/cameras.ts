// Where the cameras of a replay can be. Fixed ones are placed from the way that a car is about to go.

import type { Paths } from '../../race/paths.ts';
import { HALF_LENGTH, type Pose } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import { clamp, lerp, wrapAngle } from '../../sim/maths.ts';
import { type Generator, random, randomBetween } from '../../sim/random.ts';
import type { Walls } from '../../sim/walls.ts';
import type { Eye } from './sightlines.ts';

const FIXED_KINDS = ['bend', 'straight', 'kerb', 'crane'] as const;
export const KINDS = [...FIXED_KINDS, 'helicopter', 'chase', 'lead', 'nose'] as const;

export type TracksideKind = (typeof KINDS)[number];

/** The others travel with the car. */
export function isFixed(kind: TracksideKind): boolean {
  return FIXED_KINDS.some((each) => each === kind);
}

export interface Camera {
  kind: TracksideKind;
  /** Where it is at a time of the drive, with its car at `pose`. */
  eyeAt(seconds: number, pose: Pose): Eye;
}

/** The shot that a camera is wanted for. */
export interface ShotRequest {
  paths: Paths;
  walls: Walls;
  car: number;
  /** Seconds into the drive. */
  start: number;
  generator: Generator;
}

const RIGHT_ANGLE = Math.PI / 2;
/** Units between looks for a wall. Every barrier is thicker. */
const WALL_STEP = 4;

export function shifted({ x, y }: Point, direction: number, units: number): Point {
  return { x: x + units * Math.cos(direction), y: y + units * Math.sin(direction) };
}

/** The way that a car is going, over so many seconds either side. At rest, that is its heading. */
export function travelAt(paths: Paths, car: number, seconds: number, span = 0.3): number {
  const from = paths.at(car, seconds - span);
  const to = shifted(paths.at(car, seconds + span), paths.at(car, seconds).heading, 20);
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** Units to the first wall in a direction, or `most`. */
function roomFrom(walls: Walls, from: Point, direction: number, most: number): number {
  for (let units = WALL_STEP; units < most; units += WALL_STEP)
    if (walls.under(shifted(from, direction, units))) return units;
  return most;
}

/** One of the many places that a camera of this kind could take. Few of them have a good view. */
export function placeCamera(kind: TracksideKind, request: ShotRequest): Camera {
  const { paths, walls, car, start, generator } = request;
  const between = (low: number, high: number): number => randomBetween(generator, low, high);
  // When the car comes by a fixed camera.
  const passing = Math.min(paths.seconds, start + between(0.7, 2.8));
  const spot = paths.at(car, passing);
  const travel = travelAt(paths, car, passing);
  const turn = wrapAngle(travelAt(paths, car, passing + 0.3) - travelAt(paths, car, passing - 0.3));
  const inside = turn < 0 ? -1 : 1;
  const side = random(generator) < 0.5 ? -1 : 1;
  const standing = (direction: number, units: number, height: number): Camera => {
    const eye = { ...shifted(spot, direction, units), height };
    return { kind, eyeAt: () => eye };
  };
  /** It swings round the car at a rate in rad/s, from a bearing off the way that the car is going. */
  const following = (
    bearing: number,
    rate: number,
    units: number,
    height: number,
    span: number,
  ): Camera => ({
    kind,
    eyeAt: (seconds, pose) => ({
      ...shifted(
        pose,
        travelAt(paths, car, seconds, span) + bearing + rate * (seconds - start),
        units,
      ),
      height,
    }),
  });

  switch (kind) {
    case 'bend': {
      const direction = travel - inside * RIGHT_ANGLE * between(0.6, 1);
      return standing(
        direction,
        roomFrom(walls, spot, direction, 120) + between(-6, 6),
        between(15, 38),
      );
    }
    case 'straight': {
      const direction = travelAt(paths, car, passing - 0.6) + between(-0.12, 0.12);
      return standing(
        direction,
        roomFrom(walls, spot, direction, 170) - between(0, 8),
        between(12, 26),
      );
    }
    case 'kerb': {
      const direction = travel + side * RIGHT_ANGLE;
      return standing(
        direction,
        clamp(roomFrom(walls, spot, direction, 50) - 9, 18, 40),
        between(6, 8),
      );
    }
    case 'crane': {
      const direction = travel + side * RIGHT_ANGLE * between(0.5, 1);
      const foot = shifted(spot, direction, roomFrom(walls, spot, direction, 90) + between(-4, 30));
      const [low, high] = [between(25, 50), between(70, 100)];
      const [from, to] = random(generator) < 0.6 ? [low, high] : [high, low];
      return {
        kind,
        eyeAt: (seconds) => ({
          ...foot,
          height: lerp(from, to, clamp((seconds - start) / 6, 0, 1)),
        }),
      };
    }
    case 'helicopter': {
      // It keeps to a bearing of its own, so that the car turns under it.
      const bearing = travel + side * between(1, 2.6);
      const [units, height] = [between(120, 170), between(65, 125)];
      return {
        kind,
        eyeAt: (seconds, pose) => ({
          ...shifted(pose, bearing - side * 0.12 * (seconds - start), units),
          height,
        }),
      };
    }
    case 'chase':
      return following(Math.PI + side * between(0.25, 0.5), -side * 0.06, 46, between(14, 18), 0.4);
    case 'lead':
      return following(side * between(0.15, 0.45), -side * 0.04, 58, between(14, 18), 0.5);
    case 'nose':
      return {
        kind,
        eyeAt: (_, pose) => ({ ...shifted(pose, pose.heading, HALF_LENGTH + 1), height: 6 }),
      };
  }
}

/** From above there is always a view. */
export const OVERHEAD: Camera = {
  kind: 'helicopter',
  eyeAt: (_, { x, y }) => ({ x, y: y + 45, height: 190 }),
};
