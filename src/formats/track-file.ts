import * as v from 'valibot';
import { BODY_RADIUS, poseOf } from '../sim/car.ts';
import { centreOf, contains, overlaps, type Point, type Size } from '../sim/geometry.ts';
import { hashOf } from '../sim/hash.ts';
import { toDegrees } from '../sim/maths.ts';
import { settle } from '../sim/push-out.ts';
import { LANDSCAPES, type Start, SURFACES, type SurfaceKind, type Track } from '../sim/track.ts';
import { clearanceAt, indexWalls, type Walls } from '../sim/walls.ts';
import { START_NUDGE } from '../sim/world.ts';
import { Route } from '../track/route.ts';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import {
  between,
  fields,
  finite,
  formatVersion,
  list,
  mustBe,
  name,
  oneOf,
  parse,
  positive,
  whole,
} from './schema.ts';

const FORMAT = 1;
const STANDARD_GROUND: Size = { w: 700, h: 600 };

export const coordinate = between(-LIMITS.coordinate, LIMITS.coordinate);
const side = positive(LIMITS.coordinate);
const rectFields = { x: coordinate, y: coordinate, w: side, h: side };
const rect = fields(rectFields, 'ignored');
const surface = fields(
  { ...rectFields, kind: oneOf(Object.keys(SURFACES) as SurfaceKind[]) },
  'ignored',
);
// A vanishingly thin ground would leave the grids laid over it without a cell.
const groundSide = v.pipe(positive(LIMITS.groundSide), v.minValue(1, mustBe('at least 1')));

const trackSchema = fields(
  {
    format: formatVersion(FORMAT),
    name: v.optional(name, 'Untitled'),
    setting: v.optional(oneOf(LANDSCAPES), LANDSCAPES[0]),
    size: v.optional(fields({ w: groundSide, h: groundSide }), STANDARD_GROUND),
    laps: v.optional(whole(1, LIMITS.laps), 3),
    start: v.optional(
      fields({ x: coordinate, y: coordinate, heading: v.optional(finite) }, 'ignored'),
    ),
    checkpoints: list(rect, LIMITS.checkpoints),
    walls: list(rect, LIMITS.walls),
    surfaces: v.optional(list(surface, LIMITS.surfaces), []),
  },
  'ignored',
);

type Layout = Pick<Track, 'size' | 'checkpoints' | 'walls'>;

/** A track in the making: within every limit, but perhaps with too few gates or nowhere to start. */
export type Draft = Omit<Track, 'start'> & { start?: Point & { heading?: number } };

/** Checks each field on its own, and fills in those that have plain defaults. */
export function parseDraft(data: unknown): Draft {
  const { format: _, ...draft } = parse(trackSchema, data);
  return draft;
}

/** Validates a track file's data, or a draft, and fills in what it leaves out. */
export function parseTrack(data: unknown): Track {
  const { start: given, ...rest } = parseDraft(data);
  checkCheckpoints(rest);
  const { x, y } = given ?? centreOf(rest.checkpoints[rest.checkpoints.length - 1]);
  const start = startAt({ x, y }, given?.heading, rest);
  const fault = startFault(rest, start);
  if (fault) {
    throw new InputError(
      'start',
      given ? fault : `not given, and the last checkpoint's centre ${fault}`,
    );
  }
  return { ...rest, start };
}

export function trackToJson(track: Draft): object {
  const { name, setting, size, laps, start, checkpoints, walls, surfaces } = track;
  return { format: FORMAT, name, setting, size, laps, start, checkpoints, walls, surfaces };
}

const contentHashes = new WeakMap<Track, string>();

/** Equal for tracks that drive alike, whatever their names, settings or order of walls. */
export function trackContentHash(track: Track): string {
  const { size, start, checkpoints, walls, surfaces } = track;
  const hash =
    contentHashes.get(track) ??
    hashOf({ size, start, checkpoints, surfaces, walls: walls.map(hashOf).sort() });
  contentHashes.set(track, hash);
  return hash;
}

/** Why a car cannot start there, if it cannot. */
export function startFault({ size, walls }: Layout, start: Start): string | undefined {
  const place = `(${start.x}, ${start.y})`;
  if (start.x < 0 || start.y < 0 || start.x > size.w || start.y > size.h) {
    return `${place} is outside the ${size.w}×${size.h} ground`;
  }
  const wall = walls.findIndex((each) => contains(each, start.x, start.y));
  if (wall >= 0) return `${place} is inside a wall, walls[${wall}]`;
  const fits = settledStart(indexWalls(walls, size), start);
  return fits ? undefined : `${place} has no room for the car between the walls`;
}

/** Where the car stands once it is clear of the walls; undefined if it has no room. */
export function settledStart(walls: Walls, start: Start): Point | undefined {
  // With room to turn round, there is no need to work out a missing heading.
  if (clearanceAt(walls, start.x, start.y, BODY_RADIUS) >= BODY_RADIUS) return start;
  const pose = poseOf(start);
  return settle(walls, pose, START_NUDGE) ? pose : undefined;
}

/**
 * With no heading given, it faces along the route to the first gate. That can take a search of the
 * whole ground, so it waits until the heading is read: listing or saving a track does not.
 */
export function startAt({ x, y }: Point, heading: number | undefined, layout: Layout): Start {
  if (heading !== undefined) return { x, y, heading };
  let found: number | undefined;
  return {
    x,
    y,
    get heading(): number {
      found ??= headingToFirstGate(layout, { x, y });
      return found;
    },
  };
}

function checkCheckpoints({ checkpoints }: Layout): void {
  if (checkpoints.length < 2) {
    throw new InputError(
      'checkpoints',
      `a track needs at least 2, and this has ${checkpoints.length}`,
    );
  }
  checkpoints.forEach((gate, index) => {
    const next = (index + 1) % checkpoints.length;
    if (overlaps(gate, checkpoints[next])) {
      throw new InputError(
        `checkpoints[${next}]`,
        `overlaps the one before it, checkpoints[${index}]`,
      );
    }
  });
}

function headingToFirstGate({ size, checkpoints, walls }: Layout, from: Point): number {
  return toDegrees(new Route(indexWalls(walls, size), size, checkpoints).headingTo(0, from));
}
