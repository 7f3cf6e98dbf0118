import { InputError } from '../formats/input-error.ts';
import {
  type Draft,
  parseDraft,
  settledStart,
  startAt,
  trackToJson,
  withRoadsLaid,
} from '../formats/track-file.ts';
import { HALF_LENGTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import {
  centreOf,
  contains,
  distanceToRect,
  overlaps,
  type Point,
  type Rect,
} from '../sim/geometry.ts';
import { clearanceAt, hasClearLine } from '../sim/walls.ts';
import { courseOf } from '../track/course.ts';
import { GRID_SIZE, startingGrid } from '../track/starting-grid.ts';
import {
  error,
  gateMark,
  hasError,
  type Problem,
  shortlist,
  startMark,
  warning,
} from './problem.ts';
import { reachProblems } from './reach.ts';
import { findSlots } from './slots.ts';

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
  const parsed = validated(draft);
  if (parsed instanceof InputError) return [error('invalid', parsed.message)];
  const { course, problems, home } = inspect(parsed);
  problems.push(...reachProblems(parsed, course.walls, home, findSlots(course.walls)));
  if (!hasError(problems)) problems.push(...gridProblems(course));
  return shortlist([...problems, ...strays(parsed, 'walls'), ...strays(parsed, 'surfaces')]);
}

/** Whether `findProblems` would list an error, without the work of the warnings. */
export function hasErrors(draft: Draft): boolean {
  const parsed = validated(draft);
  if (parsed instanceof InputError) return true;
  const { course, problems, home } = inspect(parsed);
  return hasError(problems) || hasError(reachProblems(parsed, course.walls, home, []));
}

function validated(draft: Draft): Draft | InputError {
  try {
    return withRoadsLaid(parseDraft(trackToJson(draft)));
  } catch (fault) {
    if (fault instanceof InputError) return fault;
    throw fault;
  }
}

/** The errors of the start and of the gates' order. `home` is where the car sets out, if it can. */
function inspect(draft: Draft): { course: Course; problems: Problem[]; home?: Point } {
  const lastGate = draft.checkpoints.at(-1);
  const place = draft.start ?? (lastGate && centreOf(lastGate));
  const heading = draft.start?.heading ?? (lastGate ? undefined : 0);
  const start = startAt(place ?? { x: 0, y: 0 }, heading, draft);
  const course = courseOf({ ...draft, start });
  const problems = gateOrderProblems(draft.checkpoints);
  if (!place) return { course, problems };
  const misplaced = placeProblem(draft, place);
  const home = misplaced ? undefined : settledStart(course.walls, start);
  if (!home) {
    const message = `${startName(draft)} has no room for the car between the walls.`;
    problems.push(misplaced ?? error('start-no-room', message, startMark(place, HALF_LENGTH)));
  }
  return { course, problems, home };
}

function gateOrderProblems(gates: readonly Rect[]): Problem[] {
  if (gates.length < 2) {
    const has = gates.length === 0 ? 'none' : 'one';
    return [error('too-few-gates', `A track needs at least 2 gates, and this has ${has}.`)];
  }
  return gates.flatMap((gate, index) => {
    const next = (index + 1) % gates.length;
    const saidAlready = gates.length === 2 && next === 0;
    if (saidAlready || !overlaps(gate, gates[next])) return [];
    const message = `Gate ${next + 1} overlaps gate ${index + 1}, the one before it.`;
    return error('gates-overlap', message, gateMark(gates, next));
  });
}

function startName({ start }: Draft): string {
  return start ? 'The start' : 'The start, which is in the last gate until you place it,';
}

function placeProblem(draft: Draft, place: Point): Problem | undefined {
  const { x, y } = place;
  const mark = startMark(place, HALF_LENGTH);
  if (x < 0 || y < 0 || x > draft.size.w || y > draft.size.h) {
    return error('start-off-ground', `${startName(draft)} is off the ground.`, mark);
  }
  const inWall = draft.walls.some((wall) => contains(wall, x, y));
  return inWall ? error('start-in-wall', `${startName(draft)} is in a wall.`, mark) : undefined;
}

function gridProblems(course: Course): Problem[] {
  if (isInTheOpen(course)) return [];
  const room = startingGrid(course).length;
  if (room >= GRID_SIZE) return [];
  const message = `The starting grid has room for only ${room} of ${GRID_SIZE} cars.`;
  return [warning('no-room-for-grid', message, startMark(course.track.start, GRID_REACH))];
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
  return draft[list].flatMap(({ x, y, w, h }, index) => {
    const area = { x, y, w, h };
    if (overlaps(area, ground)) return [];
    const name = `${list === 'walls' ? 'Wall' : 'Surface'} ${index + 1}`;
    const message = `${name} is off the ground, where it does nothing.`;
    return warning('off-ground', message, { area, item: { list, index } });
  });
}
