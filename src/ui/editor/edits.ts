// Changes to a draft, as functions from one draft to the next. None alters its argument.

import type { Draft } from '../../formats/track-file.ts';
import { HALF_LENGTH } from '../../sim/car.ts';
import { centreOf, contains, distance, type Point, type Rect } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { Road, RoadPoint } from '../../sim/road.ts';

/** Degrees that a key or a handle turns by. */
export const TURN_STEP = 5;

/** From the top down: the order in which a click finds them. */
const LISTS = ['checkpoints', 'walls', 'surfaces'] as const;

export type List = (typeof LISTS)[number];

/** A road's point, which also stands for the stretch that it begins. */
export interface PointItem {
  list: 'points';
  road: number;
  index: number;
}

export type Item =
  | PointItem
  | { list: List; index: number; road?: undefined }
  | { list: 'start'; index?: undefined; road?: undefined };

/** A draft, and what is selected in it. */
export interface Sheet {
  draft: Draft;
  selection: readonly Item[];
  /** Where the first version's 0, 0 has moved to as the ground has grown. Left out, it stays put. */
  origin?: Point;
  /** The ground before the latest run of road edits, which it goes back to if the road allows. */
  ownGround?: Rect;
}

export const START: Item = { list: 'start' };

export function isSame(a: Item, b: Item): boolean {
  return a.list === b.list && a.index === b.index && a.road === b.road;
}

export function roadsOf(draft: Draft): Road[] {
  return draft.roads ?? [];
}

export function pointOf(draft: Draft, { road, index }: PointItem): RoadPoint {
  return roadsOf(draft)[road].points[index];
}

export function pointsOf(draft: Draft): PointItem[] {
  return roadsOf(draft).flatMap(({ points }, road) =>
    points.map((_, index): PointItem => ({ list: 'points', road, index })),
  );
}

export function itemsOf(draft: Draft): Item[] {
  const rects = LISTS.flatMap((list) => draft[list].map((_, index) => ({ list, index })));
  return [...(draft.start ? [START] : []), ...pointsOf(draft), ...rects];
}

export function boundsOf(draft: Draft, item: Item): Rect {
  if (item.list === 'points') {
    const { x, y } = pointOf(draft, item);
    return { x, y, w: 0, h: 0 };
  }
  if (item.list !== 'start') return draft[item.list][item.index];
  const { x, y } = draft.start ?? { x: 0, y: 0 };
  return { x: x - HALF_LENGTH, y: y - HALF_LENGTH, w: 2 * HALF_LENGTH, h: 2 * HALF_LENGTH };
}

/** The nearest point of a road, if one is within `reach`. */
export function pointAt(draft: Draft, place: Point, reach: number): PointItem | undefined {
  const gap = (item: PointItem): number => distance(pointOf(draft, item), place);
  return pointsOf(draft)
    .filter((item) => gap(item) <= reach)
    .sort((a, b) => gap(a) - gap(b))[0];
}

/** What is at a point; failing that, within `reach` of it, so that thin things can be picked. */
export function itemAt(draft: Draft, { x, y }: Point, reach: number): Item | undefined {
  const isNear = (item: Item): boolean => {
    const rect = boundsOf(draft, item);
    const [padX, padY] = [Math.max(0, reach - rect.w / 2), Math.max(0, reach - rect.h / 2)];
    return contains(
      { ...rect, x: rect.x - padX, y: rect.y - padY, w: rect.w + 2 * padX, h: rect.h + 2 * padY },
      x,
      y,
    );
  };
  const near = itemsOf(draft).filter(isNear);
  return pointAt(draft, { x, y }, reach) ?? near.findLast((item) => item.list === near[0].list);
}

/** Those whose centres are in the box, so that sweeping over a corner does not take a whole wall. */
export function itemsIn(draft: Draft, box: Rect): Item[] {
  return itemsOf(draft).filter((item) => {
    const { x, y } = centreOf(boundsOf(draft, item));
    return contains(box, x, y);
  });
}

function indicesOf({ selection }: Sheet, list: List): Set<number | undefined> {
  return new Set(selection.filter((item) => item.list === list).map((item) => item.index));
}

function mapLists(
  sheet: Sheet,
  change: (rects: Rect[], chosen: Set<number | undefined>, list: List) => Rect[],
): Draft {
  const lists = LISTS.map((list) => [
    list,
    change(sheet.draft[list], indicesOf(sheet, list), list),
  ]);
  return { ...sheet.draft, ...Object.fromEntries(lists) };
}

/** Changes or drops the selected points. With none, the roads stay the same array, and stay laid. */
function mapPoints(
  { draft, selection }: Sheet,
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
export function amendPoints(sheet: Sheet, fields: object): Sheet {
  return {
    selection: sheet.selection,
    draft: mapPoints(sheet, (point) => ({ ...point, ...fields })),
  };
}

/** From −180 up to 180. */
export function wrapped(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** Each rect turns about its own centre. */
export function turnSelected(sheet: Sheet, degrees: number): Sheet {
  const draft = mapLists(sheet, (rects, chosen) =>
    rects.map((rect, i) =>
      chosen.has(i) ? { ...rect, angle: wrapped((rect.angle ?? 0) + degrees) } : rect,
    ),
  );
  if (draft.start && sheet.selection.some((item) => item.list === 'start'))
    draft.start = { ...draft.start, heading: wrapped((draft.start.heading ?? 0) + degrees) };
  return { draft, selection: sheet.selection };
}

function shifted<P extends Point>(point: P, by: Point): P {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function moveSelected(sheet: Sheet, by: Point): Sheet {
  const draft = mapLists(sheet, (rects, chosen) =>
    rects.map((rect, i) => (chosen.has(i) ? shifted(rect, by) : rect)),
  );
  if (draft.start && sheet.selection.some((item) => item.list === 'start'))
    draft.start = shifted(draft.start, by);
  const { selection } = sheet;
  return { draft: mapPoints({ draft, selection }, (point) => shifted(point, by)), selection };
}

export function removeSelected(sheet: Sheet): Sheet {
  const draft = mapLists(sheet, (rects, chosen) => rects.filter((_, i) => !chosen.has(i)));
  if (sheet.selection.some((item) => item.list === 'start')) draft.start = undefined;
  if (sheet.selection.some((item) => item.list === 'points'))
    draft.roads = mapPoints(sheet, () => []).roads?.filter(({ points }) => points.length > 0);
  return { draft, selection: [] };
}

/** The copies follow the last of their originals, and become the selection. */
export function duplicateSelected(sheet: Sheet, by: Point): Sheet {
  const selection: Item[] = [];
  const draft = mapLists(sheet, (rects, chosen, list) => {
    const copies = rects.filter((_, i) => chosen.has(i)).map((rect) => shifted(rect, by));
    const at = rects.findLastIndex((_, i) => chosen.has(i)) + 1;
    selection.push(...copies.map((_, i) => ({ list, index: at + i })));
    return rects.toSpliced(at, 0, ...copies);
  });
  return selection.length > 0 ? { draft, selection } : sheet;
}

/** A gate goes in after the selected one, so that one can be added in mid-lap; anything else goes last. */
export function addRect({ draft, selection }: Sheet, list: List, rect: Rect): Sheet {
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
export function amend({ draft, selection }: Sheet, item: Item, fields: object): Sheet {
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

export function reorderGate({ draft }: Sheet, from: number, wanted: number): Sheet {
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
