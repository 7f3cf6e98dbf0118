import type { Course } from '../sim/course.ts';
import { contains, distance, type Point, type Rect } from '../sim/geometry.ts';
import type { SurfaceKind } from '../sim/track.ts';
import { courseOf } from '../track/course.ts';
import { DistanceField } from '../track/distance-field.ts';
import { closenessAt, PLAIN, Terrain } from '../track/terrain.ts';

/** What a unit of each surface is worth in open road. Gravel is seldom worth going round. */
const SLOWNESS: Record<SurfaceKind, number> = { gravel: 1, ice: 1.3, grass: 2 };
/** Units by which a line may come nearer to a slow surface than to a wall. */
const VERGE = 10;
/** This many nodes from each end, a way round is within these units of the shortest way. */
const END_NODES = 15;
const END_REACH = 75;

const terrains = new WeakMap<Course, Terrain>();

/** The route to a gate, given as `shortest`, but round grass and ice where that is quicker. */
export function surfaceRoute(course: Course, gate: number, shortest: Point[]): Point[] {
  const { track } = course;
  const { lattice } = courseOf(track).route;
  if (shortest.every((point) => slownessAt(course, point) === 1)) return shortest;
  const [from] = shortest;
  const first = lattice.nodeAt(from.x, from.y);
  const field = new DistanceField(firmGroundOf(course), track.checkpoints[gate]);
  const way: Point[] = [];
  for (let node = first; node >= 0; node = field.next(node)) way.push(lattice.pointOf(node));
  // Leaving or reaching a gate another way can take a hairpin, which costs more than any surface.
  const keepsEnds = [END_NODES, -END_NODES].every(
    (i) => distance(way.at(i) ?? from, shortest.at(i) ?? from) < END_REACH,
  );
  return keepsEnds ? way : shortest;
}

function firmGroundOf(course: Course): Terrain {
  const { lattice } = courseOf(course.track).route;
  const weigh = (node: number): number => {
    const closeness = closenessAt(lattice, node);
    return Math.round(PLAIN * (slownessAt(course, lattice.pointOf(node)) + closeness * closeness));
  };
  const terrain = terrains.get(course) ?? new Terrain(lattice, weigh);
  terrains.set(course, terrain);
  return terrain;
}

/** The middles of the slow surfaces that a way keeps off, which its line must not be drawn back across. */
export function surfacesAvoided({ track }: Course, way: Point[]): Rect[] {
  return track.surfaces
    .filter((surface) => SLOWNESS[surface.kind] > 1)
    .map(({ x, y, w, h, angle }) => ({
      x: x + VERGE,
      y: y + VERGE,
      w: w - 2 * VERGE,
      h: h - 2 * VERGE,
      angle,
    }))
    .filter(
      (patch) => patch.w > 0 && patch.h > 0 && !way.some(({ x, y }) => contains(patch, x, y)),
    );
}

function slownessAt({ surfaces }: Course, { x, y }: Point): number {
  const surface = surfaces.lastAt(x, y);
  return surface ? SLOWNESS[surface.kind] : 1;
}
