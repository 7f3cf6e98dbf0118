// The things in a draft that can be selected, and where they are.

import type { Draft } from '../../formats/track-file.ts';
import { HALF_LENGTH } from '../../sim/car.ts';
import { centreOf, contains, distance, type Point, type Rect } from '../../sim/geometry.ts';
import type { Road, RoadPoint } from '../../sim/road.ts';

/** From the top down: the order in which a click finds them. */
export const LISTS = ['checkpoints', 'walls', 'surfaces'] as const;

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

export function rectOfItem(draft: Draft, item: Item): Rect {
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
    const rect = rectOfItem(draft, item);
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
    const { x, y } = centreOf(rectOfItem(draft, item));
    return contains(box, x, y);
  });
}
