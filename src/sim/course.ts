import { RectIndex } from './rect-index.ts';
import { Route } from './route.ts';
import type { Surface, Track } from './track.ts';
import { indexWalls, type Walls } from './walls.ts';

/** A track with the indexes that make it quick to drive on. */
export interface Course {
  readonly track: Track;
  readonly walls: Walls;
  readonly surfaces: RectIndex<Surface>;
  readonly route: Route;
}

const courses = new WeakMap<Track, Course>();

/** Built once for each track, which must not be edited afterwards. */
export function courseOf(track: Track): Course {
  let course = courses.get(track);
  if (!course) {
    const walls = indexWalls(track.walls, track.size);
    const surfaces = new RectIndex(track.surfaces, track.size);
    course = { track, walls, surfaces, route: new Route(walls, track.size, track.checkpoints) };
    courses.set(track, course);
  }
  return course;
}
