// The ground's size follows what is on it. Its corner is always at 0, 0, so the contents may move.

import { LIMITS } from '../../formats/limits.ts';
import type { Draft } from '../../formats/track-file.ts';
import { cornersOf, type Point, type Rect } from '../../sim/geometry.ts';
import { type DraftState, moveSelected } from './edits.ts';
import { itemsOf, rectOfItem } from './items.ts';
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

function withGround(state: DraftState, [left, right]: Range, [top, bottom]: Range): DraftState {
  const shift = { x: -left, y: -top };
  const { x, y } = state.origin ?? { x: 0, y: 0 };
  const { draft } = moveSelected({ ...state, selection: itemsOf(state.draft) }, shift);
  const [w, h] = [right - left, bottom - top].map((side) => Math.min(side, LIMITS.groundSide));
  return {
    selection: state.selection,
    draft: { ...draft, size: { w, h } },
    origin: { x: x - left, y: y - top },
  };
}

function roadEdges(draft: Draft): Point[] {
  return sketchOf(draft).barriers.flat();
}

/** The ground, with each edge that a road crosses moved out, as far as the limit allows. */
export function growGround(
  state: DraftState,
  ground: Rect = { x: 0, y: 0, ...state.draft.size },
): DraftState {
  const edges = roadEdges(state.draft);
  const grown = (axis: keyof Point, side: number): Range => {
    const [from, to] = rangeOf(edges, axis);
    const [low, high] = padded([from, to]);
    const near = ground[axis];
    const end = Math.min(to > near + side ? high : near + side, near + LIMITS.groundSide);
    return [Math.max(from < near ? low : near, end - LIMITS.groundSide), end];
  };
  const [across, down] = [grown('x', ground.w), grown('y', ground.h)];
  const ownGround = { ...ground, x: ground.x - across[0], y: ground.y - down[0] };
  return { ...withGround(state, across, down), ownGround };
}

/** The least ground that holds the roads and everything else. */
export function fitGround(state: DraftState): DraftState {
  const { draft } = state;
  const corners = itemsOf(draft).flatMap((item) => cornersOf(rectOfItem(draft, item)));
  const all = [...roadEdges(draft), ...corners];
  if (all.length === 0) return state;
  return withGround(state, padded(rangeOf(all, 'x')), padded(rangeOf(all, 'y')));
}
