import * as v from 'valibot';
import { BODY_RADIUS, poseOf } from '../sim/car.ts';
import { centreOf, contains, overlaps, type Point, type Size } from '../sim/geometry.ts';
import { hashOf } from '../sim/hash.ts';
import { toDegrees } from '../sim/maths.ts';
import { settle } from '../sim/push-out.ts';
import type { Road } from '../sim/road.ts';
import { LANDSCAPES, type Start, SURFACES, type SurfaceKind, type Track } from '../sim/track.ts';
import { clearanceAt, indexWalls, type Walls } from '../sim/walls.ts';
import { START_NUDGE } from '../sim/world.ts';
import { Route } from '../track/route.ts';
import { InputError } from './input-error.ts';
import { laidFrom } from './laid-roads.ts';
import { LIMITS } from './limits.ts';
import { roadSchema, roadToJson } from './road-file.ts';
import {
  between,
  fields,
  finite,
  formatVersion,
  isObject,
  list,
  mustBe,
  name,
  oneOf,
  parse,
  positive,
  whole,
} from './schema.ts';

/** Format 2 adds roads, angles and larger grounds. A track that needs none is written as format 1. */
const FORMAT = 2;
const FORMAT_1_GROUND = 4096;
const STANDARD_GROUND: Size = { w: 700, h: 600 };
/** Units of ground beyond the barriers of a road that has no `size`. */
const GROUND_MARGIN = 40;

export const coordinate = between(-LIMITS.coordinate, LIMITS.coordinate);
const side = positive(LIMITS.coordinate);
const upright = { x: coordinate, y: coordinate, w: side, h: side };
const turnable = { ...upright, angle: v.optional(between(-360, 360)) };
const kind = oneOf(Object.keys(SURFACES) as SurfaceKind[]);
// A vanishingly thin ground would leave the grids laid over it without a cell.
const groundSide = v.pipe(positive(LIMITS.groundSide), v.minValue(1, mustBe('at least 1')));

const common = {
  format: formatVersion(FORMAT),
  name: v.optional(name, 'Untitled'),
  setting: v.optional(oneOf(LANDSCAPES), LANDSCAPES[0]),
  size: v.optional(fields({ w: groundSide, h: groundSide })),
  laps: v.optional(whole(1, LIMITS.laps), 3),
  start: v.optional(
    fields({ x: coordinate, y: coordinate, heading: v.optional(finite) }, 'ignored'),
  ),
};

// Format 1 lets a file have fields of its own, which may be called `angle` or `roads`.
const format1 = fields(
  {
    ...common,
    checkpoints: list(fields(upright, 'ignored'), LIMITS.checkpoints),
    walls: list(fields(upright, 'ignored'), LIMITS.walls),
    surfaces: v.optional(list(fields({ ...upright, kind }, 'ignored'), LIMITS.surfaces), []),
  },
  'ignored',
);

const format2 = fields(
  {
    ...common,
    roads: v.optional(list(roadSchema, LIMITS.roads), []),
    checkpoints: v.optional(list(fields(turnable, 'ignored'), LIMITS.checkpoints), []),
    walls: v.optional(list(fields(turnable, 'ignored'), LIMITS.walls), []),
    surfaces: v.optional(list(fields({ ...turnable, kind }, 'ignored'), LIMITS.surfaces), []),
  },
  'ignored',
);

type Layout = Pick<Track, 'size' | 'checkpoints' | 'walls'>;

/**
 * A track in the making: within every limit, but perhaps with too few gates or nowhere to start. Its
 * roads are not laid, unless it has a `layout`.
 */
export type Draft = Omit<Track, 'start'> & { start?: Point & { heading?: number } };

/** Checks each field on its own, and fills in those that have plain defaults. */
export function parseDraft(data: unknown): Draft {
  if (!isObject(data) || data.format !== 2) {
    if (isObject(data) && data.roads && !data.checkpoints && (data.format ?? 1) === 1)
      throw new InputError('format', 'a track with roads needs "format": 2');
    const { format: _, size = STANDARD_GROUND, ...draft } = parse(format1, data);
    return { ...draft, size };
  }
  const { format: _, roads, size, ...draft } = parse(format2, data);
  // An upright rect and an empty list are as in format 1, so that such a track keeps its records.
  for (const rect of [...draft.checkpoints, ...draft.walls, ...draft.surfaces])
    if (!rect.angle) delete rect.angle;
  return { ...draft, size: size ?? groundFor(roads), ...(roads.length > 0 && { roads }) };
}

/** Validates a track file's data, and fills in what it leaves out. */
export function parseTrack(data: unknown): Track {
  const { start: given, ...rest } = withRoadsLaid(parseDraft(data));
  checkCheckpoints(rest);
  const { x, y } = given ?? centreOf(rest.checkpoints[rest.checkpoints.length - 1]);
  const start = startAt({ x, y }, given?.heading, rest);
  const fault = startFault(rest, start);
  if (fault) {
    throw new InputError(
      rest.layout && !rest.given?.start ? 'roads[0].points[0]' : 'start',
      given ? fault : `not given, and the last checkpoint's centre ${fault}`,
    );
  }
  return { ...rest, start };
}

/** The draft with the rects and the start that its roads give. Its own walls stay first in their list. */
export function withRoadsLaid(draft: Draft): Draft {
  const { roads, start, checkpoints, walls, surfaces } = draft;
  if (!roads || draft.layout) return draft;
  const laid = laidFrom(roads);
  if (!laid) return draft;
  return {
    ...draft,
    start: start ?? laid.start,
    checkpoints: checkpoints.length > 0 ? checkpoints : laid.checkpoints,
    walls: [...walls, ...laid.walls],
    surfaces: [...laid.surfaces, ...surfaces],
    layout: laid.layout,
    given: { start, checkpoints, walls, surfaces },
  };
}

/** The reverse: a track as its maker edits it. */
export function draftOf(track: Draft): Draft {
  const { layout: _, given, ...rest } = track;
  return given ? { ...rest, ...given } : track;
}

export function trackToJson(track: Draft): object {
  const { name, setting, size, laps, start, roads, checkpoints, walls, surfaces } = draftOf(track);
  const head = { name, setting, size, laps, start };
  const lists = { checkpoints, walls, surfaces };
  if (!roads?.length) {
    const isTurned = Object.values(lists).some((rects) => rects.some(({ angle }) => angle));
    const isLarge = Math.max(size.w, size.h) > FORMAT_1_GROUND;
    return { format: isTurned || isLarge ? 2 : 1, ...head, ...lists };
  }
  const used = Object.entries(lists).filter(([, rects]) => rects.length > 0);
  return { format: 2, ...head, roads: roads.map(roadToJson), ...Object.fromEntries(used) };
}

/** The standard ground, or as much more as the roads need. */
function groundFor(roads: Road[]): Size {
  let { w, h } = STANDARD_GROUND;
  for (const { x, y } of laidFrom(roads)?.layout.barriers.flat() ?? []) {
    w = Math.max(w, Math.ceil(x + GROUND_MARGIN));
    h = Math.max(h, Math.ceil(y + GROUND_MARGIN));
  }
  return { w: Math.min(w, LIMITS.groundSide), h: Math.min(h, LIMITS.groundSide) };
}

const contentHashes = new WeakMap<Track, string>();

/** Equal for tracks that drive alike, whatever their names, settings or order of walls. */
export function trackContentHash(track: Track): string {
  const { size, start, roads, checkpoints, walls, surfaces } = draftOf(track);
  const hash =
    contentHashes.get(track) ??
    hashOf({ size, start, roads, checkpoints, surfaces, walls: walls.map(hashOf).sort() });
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

function checkCheckpoints({ checkpoints, roads, layout }: Draft): void {
  if (roads && !layout)
    throw new InputError('roads[0].points', 'a road needs at least 2 apart, and a closed one 3');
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
