import type { Rect, Size } from '../../sim/geometry.ts';

/** Times the ground that rects may cover before painting them one by one is too slow. */
const MOST_LAYERS = 3;

/**
 * Rects that paint the same picture, where later ones lie on top. A heap becomes pieces that do not
 * overlap, each a part of one of its rects or of several alike. Turned rects cannot be cut so, and are left.
 */
export function flattened<R extends Rect>(
  rects: readonly R[],
  ground: Size,
  kindOf: (rect: R) => unknown = () => 0,
): readonly R[] {
  const area = rects.reduce((sum, { w, h }) => sum + w * h, 0);
  if (area <= MOST_LAYERS * ground.w * ground.h || rects.some(({ angle }) => angle)) return rects;
  const xs = stopsOf(rects.flatMap(({ x, w }) => [x, x + w]));
  const ys = stopsOf(rects.flatMap(({ y, h }) => [y, y + h]));
  const columnAt = new Map(xs.map((x, column) => [x, column]));
  const kinds = rects.map(kindOf);
  const spans = rects.map((rect, index) => ({
    top: rect.y,
    bottom: rect.y + rect.h,
    first: columnAt.get(rect.x) as number,
    end: columnAt.get(rect.x + rect.w) as number,
    model: kinds.indexOf(kinds[index]),
  }));
  const pieces: R[] = [];
  const models = new Int32Array(xs.length);
  /** The pieces that reach down to this strip, by their first column. */
  let above = new Map<number, { end: number; model: number; piece: R }>();
  for (let row = 0; row < ys.length - 1; row++) {
    paintStrip(spans, ys[row], models);
    const here: typeof above = new Map();
    for (let first = 0, end = 1; end < xs.length; end++) {
      const model = models[first];
      if (models[end] === model) continue;
      if (model >= 0) {
        let run = above.get(first);
        if (run?.end !== end || run.model !== model) {
          const piece = { ...rects[model], x: xs[first], y: ys[row], w: xs[end] - xs[first] };
          pieces.push(piece);
          run = { end, model, piece };
        }
        run.piece.h = ys[row + 1] - run.piece.y;
        here.set(first, run);
      }
      first = end;
    }
    above = here;
  }
  return pieces;
}

function stopsOf(edges: number[]): number[] {
  return [...new Set(edges)].sort((a, b) => a - b);
}

interface Span {
  top: number;
  bottom: number;
  /** Columns. */
  first: number;
  end: number;
  /** The first rect of its kind. */
  model: number;
}

/** Gives each column of the strip below `y` the model of its top rect, or −1. */
function paintStrip(spans: readonly Span[], y: number, models: Int32Array): void {
  models.fill(-1);
  // From the top down, round one stretch that is known to be painted: in a heap, nearly all.
  let [doneFirst, doneEnd] = [0, 0];
  for (let i = spans.length - 1; i >= 0; i--) {
    const { top, bottom, first, end, model } = spans[i];
    if (top > y || bottom <= y) continue;
    for (let column = first; column < end; column++) {
      if (column >= doneFirst && column < doneEnd) column = doneEnd - 1;
      else if (models[column] < 0) models[column] = model;
    }
    if (first <= doneEnd && end >= doneFirst) {
      doneFirst = Math.min(doneFirst, first);
      doneEnd = Math.max(doneEnd, end);
    } else if (end - first > doneEnd - doneFirst) [doneFirst, doneEnd] = [first, end];
  }
}
