import { InputError } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Point, Size } from '../sim/geometry.ts';
import { clamp } from '../sim/maths.ts';
import type { Track } from '../sim/track.ts';
import { tilesBetween, walkRound } from './lap-walk.ts';
import { BORDER, Paving } from './paving.ts';
import { gatesAndStart } from './road-gates.ts';
import { type Outline, outlineOf } from './stroke.ts';

export type Road = Pick<Track, 'walls' | 'checkpoints' | 'start'>;

const ROAD_WIDTH = { min: 40, max: 200 } as const;

/** Units that a road must get from where it begins, and no less than twice its width. */
const SHORTEST_ROAD = 200;
/** Units across the bay at each end of an out-and-back, at the least. */
const TURNING_BAY = 140;

/** The road that a drag of the pointer meant: a loop if it ends near its beginning. */
export function brushRoad(route: readonly Point[], width: number, size: Size): Road {
  const wide = clamp(width || 0, ROAD_WIDTH.min, ROAD_WIDTH.max);
  const paving = new Paving(wide, size);
  if (Math.min(paving.columns, paving.rows) < 2 * paving.half + 2) {
    throw new InputError('', `The ground is too small for a road ${wide} wide.`);
  }
  const inset = BORDER + wide / 2;
  const drag = route
    .filter(({ x, y }) => Number.isFinite(x + y))
    .map(({ x, y }) => ({
      x: clamp(x, inset, size.w - inset),
      y: clamp(y, inset, size.h - inset),
    }));
  if (drag.length === 0) throw tooShort(wide);
  return layRoad(outlineOf(drag, wide), paving);
}

/** Paves an outline, and walls in the rest. One that is no loop is driven out and back. */
export function layRoad({ corners, isLoop }: Outline, paving: Paving): Road {
  const { tile, half } = paving;
  const nodes = corners.map((corner) => paving.nodeAt(corner));
  const reach = nodes.reduce((most, node) => Math.max(most, tilesBetween(node, nodes[0])), 0);
  if (reach * tile < shortestRoad(2 * half * tile)) throw tooShort(2 * half * tile);
  const walk = walkRound(isLoop ? nodes : [...nodes, ...nodes.slice(1, -1).reverse()]);
  for (const step of walk) paving.pave(step);
  if (!isLoop) {
    const bay = Math.max(half + 1, Math.ceil(TURNING_BAY / 2 / tile));
    for (const end of [0, corners.length - 1]) paving.pave(paving.nodeAt(corners[end], bay), bay);
  }
  const road = { walls: paving.walls(), ...gatesAndStart(paving, walk, isLoop) };
  const gates = road.checkpoints.length;
  if (gates < 2 || gates > LIMITS.checkpoints || road.walls.length > LIMITS.walls) {
    throw new InputError('', 'That route is too tangled to make a track of. Draw a simpler one.');
  }
  return road;
}

function shortestRoad(width: number): number {
  return Math.max(SHORTEST_ROAD, 2 * width);
}

function tooShort(width: number): InputError {
  const advice = `Drag at least ${shortestRoad(width)} units, and end where you began for a loop.`;
  return new InputError('', `That route is too short for a road ${width} wide. ${advice}`);
}
