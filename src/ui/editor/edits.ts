// Changes to a draft, as functions from one draft to the next. None alters its argument.

import type { Draft } from '../../formats/track-file.ts';
import type { Point, Rect } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { RoadPoint } from '../../sim/road.ts';
import { type Item, LISTS, type List, roadsOf } from './items.ts';

/** Degrees that a key or a handle turns by. */
export const TURN_STEP = 5;

/** A draft, and what is selected in it. */
export interface DraftState {
  draft: Draft;
  selection: readonly Item[];
  /** Where the first version's 0, 0 has moved to as the ground has grown. Left out, it stays put. */
  origin?: Point;
  /** The ground before the latest run of road edits, which it goes back to if the road allows. */
  ownGround?: Rect;
}

function indicesOf({ selection }: DraftState, list: List): Set<number | undefined> {
  return new Set(selection.filter((item) => item.list === list).map((item) => item.index));
}

function mapLists(
  state: DraftState,
  change: (rects: Rect[], chosen: Set<number | undefined>, list: List) => Rect[],
): Draft {
  const lists = LISTS.map((list) => [
    list,
    change(state.draft[list], indicesOf(state, list), list),
  ]);
  return { ...state.draft, ...Object.fromEntries(lists) };
}

/** Changes or drops the selected points. With none, the roads stay the same array, and stay laid. */
function mapPoints(
  { draft, selection }: DraftState,
  change: (point: RoadPoint) => RoadPoint | [],
): Draft {
  const chosen = selection.filter((item) => item.list === 'points');
  if (chosen.length === 0) return draft;
  const roads = roadsOf(draft).map((road, number) => {
    const indices = new Set(
      chosen.filter((item) => item.road === number).map(({ index }) => index),
    );
    const points = road.points.flatMap((point, i) => (indices.has(i) ? change(point) : point));
    return { ...road, points };
  });
  return { ...draft, roads };
}

/** Sets some fields of every selected point. */
export function amendPoints(state: DraftState, fields: object): DraftState {
  return {
    selection: state.selection,
    draft: mapPoints(state, (point) => ({ ...point, ...fields })),
  };
}

/** From −180 up to 180. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** Each rect turns about its own centre. */
export function turnSelected(state: DraftState, degrees: number): DraftState {
  const draft = mapLists(state, (rects, chosen) =>
    rects.map((rect, i) =>
      chosen.has(i) ? { ...rect, angle: wrapped((rect.angle ?? 0) + degrees) } : rect,
    ),
  );
  if (draft.start && state.selection.some((item) => item.list === 'start'))
    draft.start = { ...draft.start, heading: wrapped((draft.start.heading ?? 0) + degrees) };
  return { draft, selection: state.selection };
}

function shifted<P extends Point>(point: P, by: Point): P {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function moveSelected(state: DraftState, by: Point): DraftState {
  const draft = mapLists(state, (rects, chosen) =>
    rects.map((rect, i) => (chosen.has(i) ? shifted(rect, by) : rect)),
  );
  if (draft.start && state.selection.some((item) => item.list === 'start'))
    draft.start = shifted(draft.start, by);
  const { selection } = state;
  return { draft: mapPoints({ draft, selection }, (point) => shifted(point, by)), selection };
}

export function removeSelected(state: DraftState): DraftState {
  const draft = mapLists(state, (rects, chosen) => rects.filter((_, i) => !chosen.has(i)));
  if (state.selection.some((item) => item.list === 'start')) draft.start = undefined;
  if (state.selection.some((item) => item.list === 'points'))
    draft.roads = mapPoints(state, () => []).roads?.filter(({ points }) => points.length > 0);
  return { draft, selection: [] };
}

/** The copies follow the last of their originals, and become the selection. */
export function duplicateSelected(state: DraftState, by: Point): DraftState {
  const selection: Item[] = [];
  const draft = mapLists(state, (rects, chosen, list) => {
    const copies = rects.filter((_, i) => chosen.has(i)).map((rect) => shifted(rect, by));
    const at = rects.findLastIndex((_, i) => chosen.has(i)) + 1;
    selection.push(...copies.map((_, i) => ({ list, index: at + i })));
    return rects.toSpliced(at, 0, ...copies);
  });
  return selection.length > 0 ? { draft, selection } : state;
}

/** A gate goes in after the selected one, so that one can be added in mid-lap; anything else goes last. */
export function addRect({ draft, selection }: DraftState, list: List, rect: Rect): DraftState {
  const after =
    list === 'checkpoints' ? selection.findLast((item) => item.list === list) : undefined;
  const index = after?.index === undefined ? draft[list].length : after.index + 1;
  const rects: Rect[] = draft[list];
  return {
    draft: { ...draft, [list]: rects.toSpliced(index, 0, rect) },
    selection: [{ list, index }],
  };
}

/** Sets some of one item's fields. */
export function amend({ draft, selection }: DraftState, item: Item, fields: object): DraftState {
  if (item.list === 'points')
    return { draft: amendPoints({ draft, selection: [item] }, fields).draft, selection };
  if (item.list === 'start')
    return { draft: { ...draft, start: { x: 0, y: 0, ...draft.start, ...fields } }, selection };
  const rects: Rect[] = draft[item.list];
  return {
    draft: { ...draft, [item.list]: rects.with(item.index, { ...rects[item.index], ...fields }) },
    selection,
  };
}

export function reorderGate({ draft }: DraftState, from: number, wanted: number): DraftState {
  const index = clamp(Math.round(wanted), 0, draft.checkpoints.length - 1);
  const checkpoints = draft.checkpoints
    .toSpliced(from, 1)
    .toSpliced(index, 0, draft.checkpoints[from]);
  return { draft: { ...draft, checkpoints }, selection: [{ list: 'checkpoints', index }] };
}

/** The rect between two corners, at least `least` each way. */
export function rectBetween(a: Point, b: Point, least: number): Rect {
  const span = (from: number, to: number): [number, number] =>
    Math.abs(to - from) >= least
      ? [Math.min(from, to), Math.abs(to - from)]
      : [Math.min(from, to), least];
  const [[x, w], [y, h]] = [span(a.x, b.x), span(a.y, b.y)];
  return { x, y, w, h };
}
