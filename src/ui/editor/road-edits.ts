// Changes to a draft's roads. None alters its argument.

import { PLAIN_ROAD } from '../../formats/road-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import { distance, type Point } from '../../sim/geometry.ts';
import type { Road, RoadPoint } from '../../sim/road.ts';
import { type DraftState, wrapped } from './edits.ts';
import { type PointItem, pointOf, roadsOf } from './items.ts';
import { nearestRoad, planOf, stretchOf } from './road-plan.ts';

/** Units from a stage's end to a point that is added by key. */
const STEP_AHEAD = 150;

function withRoad(draft: Draft, index: number, fields: Partial<Road>): Draft {
  const roads = roadsOf(draft);
  return { ...draft, roads: roads.with(index, { ...roads[index], ...fields }) };
}

/** The road takes the place of all that marked out the course before. */
export function replaceCourse({ draft }: DraftState, road: Road): DraftState {
  const cleared = { start: undefined, checkpoints: [], walls: [] };
  return { draft: { ...draft, ...cleared, roads: [road] }, selection: [] };
}

/** The new point is like the one before it, and becomes the selection. */
function insertPoint(
  { draft }: DraftState,
  { road, index }: Pick<PointItem, 'road' | 'index'>,
  { x, y }: Point,
  width?: number,
): DraftState {
  const { points } = roadsOf(draft)[road];
  const like = points[Math.max(0, index - 1)];
  const point = { ...like, x: Math.round(x), y: Math.round(y), width: width ?? like.width };
  return {
    draft: withRoad(draft, road, { points: points.toSpliced(index, 0, point) }),
    selection: [{ list: 'points', road, index }],
  };
}

/**
 * Into the stretch that is under it, or the nearest stretch of a circuit. Otherwise it lengthens a
 * stage: at its start if that is selected, or else at its end. `width` is for a road's first point.
 */
export function addPoint(state: DraftState, place: Point, width: number): DraftState {
  const { draft, selection } = state;
  if (!roadsOf(draft).some(({ points }) => points.length > 0)) {
    const points = [{ ...PLAIN_ROAD, x: place.x, y: place.y, width }];
    return {
      draft: { ...draft, roads: [{ closed: false, points }] },
      selection: [{ list: 'points', road: 0, index: 0 }],
    };
  }
  const near = nearestRoad(draft, place);
  const chosen = selection.findLast((item) => item.list === 'points');
  const road = chosen?.road ?? roadsOf(draft).findIndex(({ points }) => points.length > 0);
  const { points, closed } = roadsOf(draft)[road];
  if (near && (near.isOnRoad || closed)) {
    const after = { road: near.road, index: near.index + 1 };
    return insertPoint(state, after, place, Math.round(2 * near.section.edges[0]));
  }
  const isAtStart = selection.length === 1 && chosen?.index === 0 && points.length > 1;
  return insertPoint(state, { road, index: isAtStart ? 0 : points.length }, place);
}

/** Half-way along its stretch, or straight on from the end of a stage. */
export function addPointAfter(state: DraftState, item: PointItem): DraftState {
  const { draft } = state;
  const stretch = stretchOf(draft, item.road, item.index);
  const from = pointOf(draft, item);
  const last = stretchOf(draft, item.road, item.index - 1).at(-1) ?? { alongX: 1, alongY: 0 };
  const ahead = { x: from.x + STEP_AHEAD * last.alongX, y: from.y + STEP_AHEAD * last.alongY };
  const [a, b] = [stretch[(stretch.length - 1) >> 1], stretch[stretch.length >> 1]];
  const place = a ? { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } : ahead;
  return insertPoint(state, { ...item, index: item.index + 1 }, place);
}

export function setClosed(state: DraftState, road: number, closed: boolean): DraftState {
  return { ...state, draft: withRoad(state.draft, road, { closed }) };
}

/** Makes a point of a circuit its first. A start that was placed by hand gives way. */
export function startFrom({ draft }: DraftState, { road, index }: PointItem): DraftState {
  const { points } = roadsOf(draft)[road];
  const turned = [...points.slice(index), ...points.slice(0, index)];
  return {
    draft: { ...withRoad(draft, road, { points: turned }), start: undefined },
    selection: [{ list: 'points', road, index: 0 }],
  };
}

/** The same at any place on a circuit. It gets a point, unless one is within the road's width. */
export function startNear(state: DraftState, place: Point): DraftState | undefined {
  const near = nearestRoad(state.draft, place);
  if (!near?.isOnRoad || near.road !== 0 || !roadsOf(state.draft)[0].closed) return undefined;
  const { points } = roadsOf(state.draft)[0];
  const index = [near.index, (near.index + 1) % points.length].find(
    (end) => distance(points[end], near.section) <= points[end].width / 2,
  );
  const item: PointItem = { list: 'points', road: 0, index: index ?? near.index + 1 };
  return startFrom(index === undefined ? insertPoint(state, item, near.section) : state, item);
}

/** The same ground, driven the other way. A circuit keeps its first point. */
export function reverseRoad({ draft }: DraftState, road: number): DraftState {
  const { points, closed } = roadsOf(draft)[road];
  // A stretch is held by the point that begins it, which is now the one at its other end.
  const flipped = points.map(({ x, y, width }, i): RoadPoint => {
    const before = points[(i + points.length - 1) % points.length];
    return { ...before, left: before.right, right: before.left, x, y, width };
  });
  const order = closed
    ? [...flipped.slice(0, 1), ...flipped.slice(1).reverse()]
    : flipped.reverse();
  const next = withRoad(draft, road, { points: order });
  if (road > 0) return { draft: next, selection: [] };
  const { start, checkpoints } = draft;
  return {
    draft: {
      ...next,
      start:
        start?.heading === undefined ? start : { ...start, heading: wrapped(start.heading + 180) },
      checkpoints: [...checkpoints.slice(0, -1).reverse(), ...checkpoints.slice(-1)],
    },
    selection: [],
  };
}

/** The automatic gates become the draft's own, in whole numbers. */
export function takeOverGates({ draft }: DraftState): DraftState {
  const checkpoints = planOf(draft).gates.map(({ x, y, w, h, angle = 0 }) => {
    const [left, top, across, down, degrees] = [x, y, w, h, angle].map((n) => Math.round(n) + 0);
    return { x: left, y: top, w: across, h: down, angle: degrees };
  });
  return { draft: { ...draft, checkpoints }, selection: [] };
}
