import type { Course } from '../sim/course.ts';
import { RectIndex } from '../sim/rect-index.ts';
import type { Surface, Track } from '../sim/track.ts';
import { indexWalls, type Walls } from '../sim/walls.ts';
import { RoadRoute } from './road-route.ts';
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
    const { walls, track } = this;
    this.knownRoute ??=
      track.layout && hasRoadGates(track)
        ? new RoadRoute(walls, track, track.layout.lines[0])
        : new Route(walls, track.size, track.checkpoints);
    return this.knownRoute;
  }
}

const courses = new WeakMap<Track, IndexedCourse>();

/** Whether its gates are those that its road lays, and not its maker's. */
export function hasRoadGates({ given }: Pick<Track, 'given'>): boolean {
  return given?.checkpoints.length === 0;
}

/** The route of a track that is raced along its road, from the road's own start. */
export function roadRouteOf({ track }: Course): RoadRoute | undefined {
  if (!track.layout || track.given?.start) return undefined;
  const { route } = courseOf(track);
  return route instanceof RoadRoute ? route : undefined;
}

/** Built once for each track, which must not be edited afterwards. */
export function courseOf(track: Track): IndexedCourse {
  const course = courses.get(track) ?? new IndexedCourse(track);
  courses.set(track, course);
  return course;
}
