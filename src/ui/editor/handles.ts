import { ROAD_WIDTHS } from '../../formats/road-file.ts';
import { centreOf, distance, type Point, type Rect, turned, unturned } from '../../sim/geometry.ts';
import { clamp, toDegrees, toRadians } from '../../sim/maths.ts';
import { beside } from '../../track/roads/curve.ts';
import { type DraftState, rectBetween, TURN_STEP, wrapped } from './edits.ts';
import { type PointItem, pointOf, rectOfItem } from './items.ts';
import { stretchOf } from './road-plan.ts';

type Snap = (point: Point) => Point;

/** A grip on the lone selected item. */
export interface Handle extends Point {
  /** Where the stalk of a handle that turns begins. */
  stalk?: Point;
  /** The item's fields once the handle has been dragged to a point. */
  drag(to: Point, snap: Snap): object;
}

/** CSS pixels to the handle that turns the start or a rect, and to a width handle at the least. */
const START_STALK = 46;
const RECT_STALK = 34;
const LEAST_HALF_WIDTH = 16;
/** Units between the widths that a handle gives. */
const WIDTH_STEP = 5;

export function handlesOf({ draft, selection }: DraftState, zoom: number): Handle[] {
  if (selection.length !== 1) return [];
  const [item] = selection;
  if (item.list === 'points') return widthHandles({ draft, selection }, item, zoom);
  const rect = rectOfItem(draft, item);
  const centre = centreOf(rect);
  if (item.list === 'start') {
    const angle = toRadians(draft.start?.heading ?? 0);
    const reach = START_STALK / zoom;
    const place = { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
    return [{ ...place, stalk: centre, drag: (to) => ({ heading: headingBetween(centre, to) }) }];
  }
  const sides = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
  const sizing = sides
    .filter((side) => side.x || side.y)
    .map(
      (side): Handle => ({
        ...turned(rect, {
          x: rect.x + ((side.x + 1) * rect.w) / 2,
          y: rect.y + ((side.y + 1) * rect.h) / 2,
        }),
        drag: (to, snap) => resized(rect, side, to, snap),
      }),
    );
  const turning: Handle = {
    ...turned(rect, { x: centre.x, y: rect.y - RECT_STALK / zoom }),
    stalk: turned(rect, { x: centre.x, y: rect.y }),
    drag: (to) => ({ angle: wrapped(headingBetween(centre, to) + 90) }),
  };
  return [...sizing, turning];
}

export function headingBetween(from: Point, to: Point): number {
  const degrees = toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
  return TURN_STEP * Math.round(degrees / TURN_STEP) + 0;
}

function widthHandles({ draft }: DraftState, item: PointItem, zoom: number): Handle[] {
  const point = pointOf(draft, item);
  const section =
    stretchOf(draft, item.road, item.index)[0] ??
    stretchOf(draft, item.road, item.index - 1).at(-1);
  if (!section || (point.width / 2) * zoom < LEAST_HALF_WIDTH) return [];
  const drag = (to: Point): object => {
    const width = WIDTH_STEP * Math.round((2 * distance(point, to)) / WIDTH_STEP);
    return { width: clamp(width, ROAD_WIDTHS.min, ROAD_WIDTHS.max) };
  };
  return [-1, 1].map((side) => ({ ...beside(section, (side * point.width) / 2), drag }));
}

/** `side` is −1, 0 or 1 along each of the rect's own axes. The opposite side stays where it is. */
function resized(rect: Rect, side: Point, to: Point, snap: Snap): Rect {
  const fixed = { x: rect.x + (side.x < 0 ? rect.w : 0), y: rect.y + (side.y < 0 ? rect.h : 0) };
  const local = unturned(rect, to);
  // The grid does not run along a turned rect, so its size is snapped instead of its edge.
  const size = snap({ x: local.x - fixed.x, y: local.y - fixed.y });
  const edge = rect.angle ? { x: fixed.x + size.x, y: fixed.y + size.y } : snap(to);
  const free = { x: side.x ? edge.x : rect.x + rect.w, y: side.y ? edge.y : rect.y + rect.h };
  const upright = rectBetween(fixed, free, 1);
  if (!rect.angle) return upright;
  const { x, y } = turned(rect, centreOf(upright));
  return tidied({ ...upright, x: x - upright.w / 2, y: y - upright.h / 2 });
}

/** To a tenth of a unit or a degree, which keeps links short. */
export function tidied(rect: Rect): Rect {
  const fields = Object.entries(rect).map(([key, value]) => [key, Math.round(10 * value) / 10 + 0]);
  return Object.fromEntries(fields);
}
