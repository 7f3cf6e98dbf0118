import { InputError } from '../formats/input-error.ts';
import {
  type Draft,
  draftOf,
  parseDraft,
  settledStart,
  startAt,
  trackToJson,
  withRoadsLaid,
} from '../formats/track-file.ts';
import type { Course } from '../sim/course.ts';
import { centreOf, contains, distanceToRect, overlaps, type Point } from '../sim/geometry.ts';
import { clearanceAt, hasClearLine } from '../sim/walls.ts';
import { courseOf, hasRoadGates } from '../track/course.ts';
import { centreLineOf } from '../track/roads/curve.ts';
import { GRID_SIZE, startingGrid } from '../track/starting-grid.ts';
import { error, hasError, type Problem, shortlist, warning } from './problem.ts';
import { reachProblems } from './reach.ts';
import { Regions } from './regions.ts';
import { RoadBlocks } from './road-blocks.ts';
import { skippedRing, skippedRoad } from './skipped-road.ts';
import { findSlots } from './slots.ts';
import { areaOf, capitalised, gateSubject, squareRound, startSubject } from './subjects.ts';

export { hasError, type Problem } from './problem.ts';

/** Units round the start that are marked when a grid does not fit. */
const GRID_REACH = 60;
/** Units between the spots tried for a car, how far from the start they go, and the room at each. */
const SPOT_PITCH = 36;
const SPOT_REACH = 7 * SPOT_PITCH;
const SPOT_ROOM = 17;
/** Units either side of a line that the route's lattice is sure to follow. */
const SURE_MARGIN = 8;

/** What is wrong with a track, errors first. One with no error is one that `parseTrack` takes. */
export function findProblems(draft: Draft): Problem[] {
  const laid = validated(draft);
  if (Array.isArray(laid)) return laid;
  const { course, problems, home, isSurelyInReach } = inspect(laid);
  const { track, walls } = course;
  const ownWalls = draftOf(laid).walls;
  const line = laid.layout?.lines[0];
  // What a blocked road puts out of reach is no news.
  const isBlocked = problems.some(({ kind }) => kind.startsWith('road-'));
  if (!isBlocked && (!isSurelyInReach || ownWalls.length > 0)) {
    const regions = new Regions(walls.rects, laid.size);
    const slots = findSlots(walls, laid.walls.slice(ownWalls.length));
    problems.push(...reachProblems(laid, regions, home, slots));
    if (home && !line && !hasError(problems)) problems.push(...skippedRing(track, regions, home));
  }
  if (home && line && !hasError(problems)) problems.push(...skippedRoad(track, line, home));
  if (!hasError(problems)) problems.push(...gridProblems(course));
  return shortlist([...problems, ...strays(laid, 'walls'), ...strays(laid, 'surfaces')]);
}

/** Whether `findProblems` would list an error, without the work of the warnings. */
export function hasErrors(draft: Draft): boolean {
  const laid = validated(draft);
  if (Array.isArray(laid)) return true;
  const { course, problems, home, isSurelyInReach } = inspect(laid);
  if (hasError(problems) || isSurelyInReach) return hasError(problems);
  return hasError(reachProblems(laid, new Regions(course.walls.rects, laid.size), home, []));
}

/** The draft with its roads laid, or why they cannot be. */
function validated(draft: Draft): Draft | Problem[] {
  const parsed = unlessRefused(() => parseDraft(trackToJson(draft)));
  if (parsed instanceof InputError) return [error('invalid', parsed.message)];
  // Roads are laid once for each list of them, so the caller's list is worth keeping.
  const laid = unlessRefused(() =>
    withRoadsLaid({ ...parsed, roads: parsed.roads && draft.roads }),
  );
  if (laid instanceof InputError) {
    const message = `The roads are too tangled to lay: ${laid.reason}.`;
    return [error('road-tangled', message)];
  }
  return laid.layout?.lines.length === laid.roads?.length ? laid : shapelessRoads(laid);
}

function unlessRefused(make: () => Draft): Draft | InputError {
  try {
    return make();
  } catch (fault) {
    if (fault instanceof InputError) return fault;
    throw fault;
  }
}

function shapelessRoads({ roads = [] }: Draft): Problem[] {
  return roads.flatMap((road, index) => {
    if (centreLineOf(road)) return [];
    const name = roads.length > 1 ? `Road ${index + 1}` : 'The road';
    const message = `${name} needs at least ${road.closed ? 3 : 2} points in different places.`;
    const [first] = road.points;
    const mark = first && {
      area: squareRound(first, first.width / 2),
      point: { road: index, index: 0 },
    };
    return error('road-too-short', message, mark);
  });
}

interface Inspection {
  course: Course;
  /** The errors of the road, the start and the gates' order. */
  problems: Problem[];
  /** Where the car sets out, if it can. */
  home?: Point;
  /** The start and every gate are on a centre line that nothing obstructs. */
  isSurelyInReach: boolean;
}

function inspect(draft: Draft): Inspection {
  const lastGate = draft.checkpoints.at(-1);
  const place = draft.start ?? (lastGate && centreOf(lastGate));
  const heading = draft.start?.heading ?? (lastGate ? undefined : 0);
  const start = startAt(place ?? { x: 0, y: 0 }, heading, draft);
  const course = courseOf({ ...draft, start });
  const blocks = draft.layout && new RoadBlocks(draft, draft.layout.lines[0]);
  const problems = [...(blocks?.problems(course.walls) ?? []), ...gateOrderProblems(draft)];
  const isSurelyInReach = !!blocks?.isClear && hasRoadGates(draft) && !draft.given?.start;
  if (!place) return { course, problems, isSurelyInReach };
  const misplaced = placeProblem(draft, place);
  const home = misplaced ? undefined : settledStart(course.walls, start);
  if (!home) {
    const cramped = 'has no room for the car between the walls';
    problems.push(misplaced ?? startError(draft, place, 'start-no-room', cramped));
  }
  return { course, problems, home, isSurelyInReach };
}

function gateOrderProblems(draft: Draft): Problem[] {
  const gates = draft.checkpoints;
  if (gates.length < 2 && hasRoadGates(draft)) {
    const message = 'The road is too short for its width to have gates. Move its points apart.';
    return [error('road-too-short', message, gateSubject(draft, 0).mark)];
  }
  if (gates.length < 2) {
    const has = gates.length === 0 ? 'none' : 'one';
    return [error('too-few-gates', `A track needs at least 2 gates, and this has ${has}.`)];
  }
  return gates.flatMap((gate, index) => {
    const next = (index + 1) % gates.length;
    const saidAlready = gates.length === 2 && next === 0;
    if (saidAlready || !overlaps(gate, gates[next])) return [];
    const { name, mark } = gateSubject(draft, next);
    const before = gateSubject(draft, index).name;
    return error(
      'gates-overlap',
      `${capitalised(name)} overlaps ${before}, the one before it.`,
      mark,
    );
  });
}

function startError(draft: Draft, place: Point, kind: string, fault: string): Problem {
  const { name, mark } = startSubject(draft, place);
  return error(kind, `${capitalised(name)} ${fault}.`, mark);
}

function placeProblem(draft: Draft, place: Point): Problem | undefined {
  const { x, y } = place;
  if (x < 0 || y < 0 || x > draft.size.w || y > draft.size.h)
    return startError(draft, place, 'start-off-ground', 'is off the ground');
  const inWall = draft.walls.some((wall) => contains(wall, x, y));
  return inWall ? startError(draft, place, 'start-in-wall', 'is in a wall') : undefined;
}

function gridProblems(course: Course): Problem[] {
  if (isInTheOpen(course)) return [];
  const room = startingGrid(course).length;
  if (room >= GRID_SIZE) return [];
  const message = `The starting grid has room for only ${room} of ${GRID_SIZE} cars.`;
  const { mark } = startSubject(course.track, course.track.start, GRID_REACH);
  return [warning('no-room-for-grid', message, mark)];
}

/** Spares laying out a grid that is sure to fit, which can mean a route over a whole large ground. */
function isInTheOpen({ walls, track }: Course): boolean {
  const { start, checkpoints } = track;
  let spots = 0;
  for (let x = start.x - SPOT_REACH; x <= start.x + SPOT_REACH; x += SPOT_PITCH) {
    for (let y = start.y - SPOT_REACH; y <= start.y + SPOT_REACH; y += SPOT_PITCH) {
      const isRoomy = clearanceAt(walls, x, y, SPOT_ROOM) >= SPOT_ROOM;
      const isFree = isRoomy && distanceToRect(checkpoints[0], x, y) > SPOT_ROOM;
      if (isFree && hasClearLine(walls, start, { x, y }, SURE_MARGIN)) spots++;
    }
  }
  // Wherever a car stands, it takes no more than four spots from the rest.
  return spots >= 4 * GRID_SIZE;
}

/** Rects that touch the ground's edge from outside are a common way to draw a border, and pass. */
function strays(draft: Draft, list: 'walls' | 'surfaces'): Problem[] {
  const rim = list === 'walls' ? 1e-6 : 0;
  const ground = { x: -rim, y: -rim, w: draft.size.w + 2 * rim, h: draft.size.h + 2 * rim };
  return draftOf(draft)[list].flatMap((rect, index) => {
    if (overlaps(rect, ground)) return [];
    const name = `${list === 'walls' ? 'Wall' : 'Surface'} ${index + 1}`;
    const message = `${name} is off the ground, where it does nothing.`;
    return warning('off-ground', message, { area: areaOf(rect), item: { list, index } });
  });
}
