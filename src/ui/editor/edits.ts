// Changes to a draft, as functions from one draft to the next. None alters its argument.

import type { Draft } from '../../formats/track-file.ts';
import { HALF_LENGTH } from '../../sim/car.ts';
import { centreOf, contains, type Point, type Rect } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';

/** From the top down: the order in which a click finds them. */
const LISTS = ['checkpoints', 'walls', 'surfaces'] as const;

export type List = (typeof LISTS)[number];

export type Item = { list: List; index: number } | { list: 'start'; index?: undefined };

/** A draft, and what is selected in it. */
export interface Sheet {
  draft: Draft;
  selection: readonly Item[];
}

export const START: Item = { list: 'start' };

export function isSame(a: Item, b: Item): boolean {
  return a.list === b.list && a.index === b.index;
}

export function itemsOf(draft: Draft): Item[] {
  const rects = LISTS.flatMap((list) => draft[list].map((_, index) => ({ list, index })));
  return draft.start ? [START, ...rects] : rects;
}

export function boundsOf(draft: Draft, item: Item): Rect {
  if (item.list !== 'start') return draft[item.list][item.index];
  const { x, y } = draft.start ?? { x: 0, y: 0 };
  return { x: x - HALF_LENGTH, y: y - HALF_LENGTH, w: 2 * HALF_LENGTH, h: 2 * HALF_LENGTH };
}

/** What is at a point; failing that, within `reach` of it, so that thin things can be picked. */
export function itemAt(draft: Draft, { x, y }: Point, reach: number): Item | undefined {
  const isNear = (item: Item): boolean => {
    const rect = boundsOf(draft, item);
    const [padX, padY] = [Math.max(0, reach - rect.w / 2), Math.max(0, reach - rect.h / 2)];
    return contains(
      { x: rect.x - padX, y: rect.y - padY, w: rect.w + 2 * padX, h: rect.h + 2 * padY },
      x,
      y,
    );
  };
  const near = itemsOf(draft).filter(isNear);
  return near.findLast((item) => item.list === near[0].list);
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

function shifted<P extends Point>(point: P, by: Point): P {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function moveSelected(sheet: Sheet, by: Point): Sheet {
  const draft = mapLists(sheet, (rects, chosen) =>
    rects.map((rect, i) => (chosen.has(i) ? shifted(rect, by) : rect)),
  );
  if (draft.start && sheet.selection.some((item) => item.list === 'start'))
    draft.start = shifted(draft.start, by);
  return { ...sheet, draft };
}

export function removeSelected(sheet: Sheet): Sheet {
  const draft = mapLists(sheet, (rects, chosen) => rects.filter((_, i) => !chosen.has(i)));
  if (sheet.selection.some((item) => item.list === 'start')) draft.start = undefined;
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
  return { draft, selection };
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
