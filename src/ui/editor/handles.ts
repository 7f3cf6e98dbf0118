import type { Point, Rect } from '../../sim/geometry.ts';
import { toRadians } from '../../sim/maths.ts';
import { boundsOf, type Sheet } from './edits.ts';

/** A grip on the lone selected item. `side` is −1, 0 or 1 along each axis; the start's has none. */
export interface Handle extends Point {
  side?: Point;
}

/** CSS pixels from the start to the handle that turns it. */
const TURN_REACH = 46;

export function handlesOf({ draft, selection }: Sheet, zoom: number): Handle[] {
  if (selection.length !== 1) return [];
  if (selection[0].list === 'start' && draft.start) {
    const angle = toRadians(draft.start.heading ?? 0);
    const reach = TURN_REACH / zoom;
    return [
      { x: draft.start.x + reach * Math.cos(angle), y: draft.start.y + reach * Math.sin(angle) },
    ];
  }
  const { x, y, w, h } = boundsOf(draft, selection[0]);
  const sides = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ x: across, y: down })));
  return sides
    .filter((side) => side.x || side.y)
    .map((side) => ({ x: x + ((side.x + 1) * w) / 2, y: y + ((side.y + 1) * h) / 2, side }));
}

/** The corners of a rect after one of its handles has been dragged to a point. */
export function dragCorners(rect: Rect, side: Point, to: Point): [Point, Point] {
  return [
    { x: side.x < 0 ? to.x : rect.x, y: side.y < 0 ? to.y : rect.y },
    { x: side.x > 0 ? to.x : rect.x + rect.w, y: side.y > 0 ? to.y : rect.y + rect.h },
  ];
}
