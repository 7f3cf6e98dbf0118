// The Road tool's gestures.

import { freehandRoad } from '../../authoring/freehand.ts';
import type { EditorState } from './editor-state.ts';
import { moveSelected } from './edits.ts';
import { editing, type Gesture, type Press } from './gesture.ts';
import { type PointItem, pointAt, roadsOf } from './items.ts';
import { addPoint, replaceCourse, setClosed } from './road-edits.ts';
import { nearestRoad } from './road-plan.ts';
import { dragHandle, dragItem } from './selecting.ts';

export function beginRoad(editor: EditorState, press: Press): Gesture {
  const { draft, selection } = editor.document.state.peek();
  const handle = selection[0]?.list === 'points' && dragHandle(editor, press);
  if (handle) return handle;
  const point = pointAt(draft, press, press.reach);
  if (point) return dragPoint(editor, press, point);
  return nearestRoad(draft, press)?.isOnRoad ? pullRoad(editor, press) : draw(editor, press);
}

/** A click on a stage's first point, straight after its last, closes it. */
function dragPoint(editor: EditorState, press: Press, item: PointItem): Gesture {
  const { draft, selection } = editor.document.state.peek();
  const last = roadsOf(draft)[item.road].points.length - 1;
  const isAtEnd =
    selection.length === 1 && selection[0].list === 'points' && selection[0].index === last;
  const drag = dragItem(editor, press, item);
  return {
    move: drag.move,
    end(hasMoved) {
      drag.end(hasMoved);
      if (!hasMoved && isAtEnd && item.index === 0 && last >= 2)
        editor.edit((state) => setClosed(state, item.road, true));
    },
  };
}

/** Puts a new point in the road, and drags it. */
function pullRoad(editor: EditorState, press: Press): Gesture {
  const added = addPoint(editor.document.state.peek(), press, editor.roadWidth.peek());
  return editing(
    editor,
    (_, to) => moveSelected(added, editor.snap({ x: to.x - press.x, y: to.y - press.y })),
    added,
  );
}

/** A click adds a point, and a drag draws a new road. */
function draw(editor: EditorState, press: Press): Gesture {
  const { route, notices } = editor;
  const width = editor.roadWidth.peek();
  route.value = [press];
  return {
    move(to) {
      route.value = [...route.peek(), to];
    },
    end(hasMoved) {
      if (!hasMoved) return editor.edit((state) => addPoint(state, editor.snap(press), width));
      const road = freehandRoad(route.peek(), width, 1 / editor.viewport.lens.peek().zoom);
      if (road) editor.edit((state) => replaceCourse(state, road));
      else
        notices.flash(`That is too short for a road ${width} wide. Drag further, or click points.`);
    },
  };
}
