// The Select tool's gestures.

import { centreOf, contains, distance, type Point } from '../../sim/geometry.ts';
import type { EditorState } from './editor-state.ts';
import { amend, moveSelected, rectBetween } from './edits.ts';
import { editing, type Gesture, type Press } from './gesture.ts';
import { handlesOf } from './handles.ts';
import { type Item, isSame, itemAt, itemsIn, rectOfItem } from './items.ts';
import { nearestRoad } from './road-plan.ts';

export function beginSelecting(editor: EditorState, press: Press): Gesture {
  if (press.adds) return gather(editor, press);
  const item = itemAt(editor.document.draft.peek(), press, press.reach);
  return (
    dragHandle(editor, press) ?? (item ? dragItem(editor, press, item) : gather(editor, press))
  );
}

/** Undefined unless the press is on a handle. */
export function dragHandle(editor: EditorState, press: Press): Gesture | undefined {
  const state = editor.document.state.peek();
  const [handle] = handlesOf(state, editor.viewport.lens.peek().zoom).sort(
    (a, b) => distance(a, press) - distance(b, press),
  );
  if (!handle) return undefined;
  const [item] = state.selection;
  const bounds = rectOfItem(state.draft, item);
  // Inside a small item its handles are all within reach, and moving it must stay possible.
  const room = contains(bounds, press.x, press.y)
    ? Math.min(bounds.w / 4, bounds.h / 4)
    : distance(centreOf(bounds), press);
  if (distance(handle, press) > Math.min(press.reach, room)) return undefined;
  const snap = (point: Point): Point => editor.snap(point);
  return editing(editor, (from, to) => amend(from, item, handle.drag(to, snap)));
}

/** A drag moves it, with the rest of the selection if it is one of them. A click selects it alone. */
export function dragItem(editor: EditorState, press: Press, item: Item): Gesture {
  const { document } = editor;
  if (!document.state.peek().selection.some((each) => isSame(each, item))) document.select([item]);
  const move = editing(editor, (from, to) =>
    moveSelected(from, editor.snap({ x: to.x - press.x, y: to.y - press.y })),
  );
  return {
    move: move.move,
    end: (hasMoved) => (hasMoved ? move.end(true) : document.select([item])),
  };
}

/** A drag takes in a box. A click takes or drops one item, or the point that begins a stretch. */
function gather(editor: EditorState, press: Press): Gesture {
  const { draft, selection } = editor.document.state.peek();
  const kept = press.adds ? selection : [];
  const clicked = (): Item[] => {
    const item = itemAt(draft, press, press.reach);
    if (item) return [item];
    const near = nearestRoad(draft, press);
    const isHit = near && (near.isOnRoad || near.gap <= press.reach);
    return isHit ? [{ list: 'points', road: near.road, index: near.index }] : [];
  };
  return {
    move(to) {
      editor.box.value = rectBetween(press, to, 0);
    },
    end() {
      const box = editor.box.peek();
      const found = box ? itemsIn(draft, box) : clicked();
      const fresh = found.filter((item) => !kept.some((each) => isSame(each, item)));
      const stays = box ? kept : kept.filter((each) => !found.some((item) => isSame(each, item)));
      editor.document.select([...stays, ...fresh]);
    },
  };
}
