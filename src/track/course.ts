import type { Course } from '../sim/course.ts';
import { RectIndex } from '../sim/rect-index.ts';
import type { Surface, Track } from '../sim/track.ts';
import { indexWalls, type Walls } from '../sim/walls.ts';
import { Route } from './route.ts';

class IndexedCourse implements Course {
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

const courses = new WeakMap<Track, IndexedCourse>();

/** Built once for each track, which must not be edited afterwards. */
export function courseOf(track: Track): IndexedCourse {
  const course = courses.get(track) ?? new IndexedCourse(track);
  courses.set(track, course);
  return course;
}
