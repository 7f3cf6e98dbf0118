import { Route } from '../track/route.ts';
import { RectIndex } from './rect-index.ts';
import type { Surface, Track } from './track.ts';
import { indexWalls, type Walls } from './walls.ts';

/** A track with the indexes that make it quick to drive on. */
export class Course {
  readonly walls: Walls;
  readonly surfaces: RectIndex<Surface>;
  private knownRoute: Route | undefined;

  constructor(readonly track: Track) {
    this.walls = indexWalls(track.walls, track.size);
    this.surfaces = new RectIndex(track.surfaces, track.size);
  }

  /** Made on first use, since most drives never ask for it. */
  get route(): Route {
    this.knownRoute ??= new Route(this.walls, this.track.size, this.track.checkpoints);
    return this.knownRoute;
  }
}

const courses = new WeakMap<Track, Course>();

/** Built once for each track, which must not be edited afterwards. */
export function courseOf(track: Track): Course {
  const course = courses.get(track) ?? new Course(track);
  courses.set(track, course);
  return course;
}
