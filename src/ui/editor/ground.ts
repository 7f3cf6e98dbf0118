// The ground's size follows what is on it. Its corner is always at 0, 0, so the contents may move.

import { LIMITS } from '../../formats/limits.ts';
import type { Draft } from '../../formats/track-file.ts';
import { cornersOf, type Point, type Rect } from '../../sim/geometry.ts';
import { boundsOf, itemsOf, moveSelected, type Sheet } from './edits.ts';
import { sketchOf } from './road-plan.ts';

/** Units of ground left round the contents, at the least. */
const MARGIN = 30;
/** Units that the ground's edges move in, so that what was on the snapping grid stays on it. */
const STEP = 50;

type Range = [from: number, to: number];

function rangeOf(points: Point[], axis: keyof Point): Range {
  return points.reduce<Range>(
    ([from, to], point) => [Math.min(from, point[axis]), Math.max(to, point[axis])],
    [Infinity, -Infinity],
  );
}

function padded([from, to]: Range): Range {
  return [STEP * Math.floor((from - MARGIN) / STEP), STEP * Math.ceil((to + MARGIN) / STEP)];
}

function withGround(sheet: Sheet, [left, right]: Range, [top, bottom]: Range): Sheet {
  const shift = { x: -left, y: -top };
  const { x, y } = sheet.origin ?? { x: 0, y: 0 };
  const { draft } = moveSelected({ ...sheet, selection: itemsOf(sheet.draft) }, shift);
  const [w, h] = [right - left, bottom - top].map((side) => Math.min(side, LIMITS.groundSide));
  return {
    selection: sheet.selection,
    draft: { ...draft, size: { w, h } },
    origin: { x: x - left, y: y - top },
  };
}

function roadEdges(draft: Draft): Point[] {
  return sketchOf(draft).barriers.flat();
}

/** The ground, with each edge that a road crosses moved out, as far as the limit allows. */
export function growGround(
  sheet: Sheet,
  ground: Rect = { x: 0, y: 0, ...sheet.draft.size },
): Sheet {
  const edges = roadEdges(sheet.draft);
  const grown = (axis: keyof Point, side: number): Range => {
    const [from, to] = rangeOf(edges, axis);
    const [low, high] = padded([from, to]);
    const near = ground[axis];
    const end = Math.min(to > near + side ? high : near + side, near + LIMITS.groundSide);
    return [Math.max(from < near ? low : near, end - LIMITS.groundSide), end];
  };
  const [across, down] = [grown('x', ground.w), grown('y', ground.h)];
  const ownGround = { ...ground, x: ground.x - across[0], y: ground.y - down[0] };
  return { ...withGround(sheet, across, down), ownGround };
}

/** The least ground that holds the roads and everything else. */
export function fitGround(sheet: Sheet): Sheet {
  const { draft } = sheet;
  const corners = itemsOf(draft).flatMap((item) => cornersOf(boundsOf(draft, item)));
  const all = [...roadEdges(draft), ...corners];
  if (all.length === 0) return sheet;
  return withGround(sheet, padded(rangeOf(all, 'x')), padded(rangeOf(all, 'y')));
}
