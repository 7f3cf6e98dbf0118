import { distance, type Point, type Rect, rectAlong } from '../../sim/geometry.ts';
import type { EditorState, ToolName } from './editor-state.ts';
import { addRect, amend, type DraftState, rectBetween } from './edits.ts';
import { editing, type Gesture, type Press } from './gesture.ts';
import { headingBetween, tidied } from './handles.ts';
import { type List, START } from './items.ts';
import { startNear } from './road-edits.ts';
import { beginRoad } from './road-tool.ts';
import { beginSelecting } from './selecting.ts';
import { beginMovingPicture } from './tracing.tsx';

interface Tool {
  label: string;
  /** A tool with none is not among the buttons either. */
  key?: string;
  hint: string;
  /** In its place, on a track that has a road. */
  roadHint?: string;
  begin?(editor: EditorState, press: Press): Gesture | undefined;
}

/** Units: the thickness of what is drawn as a line, and of a slanted surface. */
const THICKNESS = 10;
const PATCH_THICKNESS = 60;

export function fieldsFor(editor: EditorState, list: List): object {
  return list === 'surfaces' ? { kind: editor.surfaceKind.peek() } : {};
}

function drawing(list: List): Tool['begin'] {
  return (editor, press) => {
    const from = editor.snap(press);
    const rectTo = (to: Point): Rect =>
      editor.drawsSlanted.peek() && distance(from, to) > 0
        ? tidied(rectAlong(from, to, list === 'surfaces' ? PATCH_THICKNESS : THICKNESS))
        : rectBetween(from, to, THICKNESS);
    return editing(editor, (state, to) =>
      addRect(state, list, { ...rectTo(editor.snap(to)), ...fieldsFor(editor, list) }),
    );
  };
}

/** A click on a circuit moves its start line there. Anything else places the car by hand. */
function beginStart(editor: EditorState, press: Press): Gesture {
  const place = editor.snap(press);
  const put = (state: DraftState, heading: number): DraftState => ({
    ...amend(state, START, { ...place, heading }),
    selection: [START],
  });
  const state = editor.document.state.peek();
  return editing(
    editor,
    (from, to) => put(from, headingBetween(place, to)),
    (state.draft.checkpoints.length === 0 && startNear(state, press)) ||
      put(state, state.draft.start?.heading ?? 0),
  );
}

export const TOOLS: Record<ToolName, Tool> = {
  select: {
    label: 'Select',
    key: 'V',
    hint: 'Click to select, drag to move, and pull a handle to resize or turn. Shift, or Several, adds to the selection.',
    begin: beginSelecting,
  },
  road: {
    label: 'Road',
    key: 'B',
    hint: 'Drag a loop, or click its points one by one. A drag replaces the walls and gates.',
    roadHint:
      'Drag a point, or click to add one. A drag that begins off the road draws a new one in its place.',
    begin: beginRoad,
  },
  wall: { label: 'Wall', key: 'W', hint: 'Drag out a wall.', begin: drawing('walls') },
  gate: {
    label: 'Gate',
    key: 'G',
    hint: 'Drag across the road, in driving order. A gate goes in after the selected one; the last is the finish.',
    roadHint:
      'Gates that you draw replace the road’s automatic ones. Drag across the road, in driving order.',
    begin: drawing('checkpoints'),
  },
  surface: {
    label: 'Surface',
    key: 'F',
    hint: 'Drag out a patch of gravel, grass or ice.',
    begin: drawing('surfaces'),
  },
  start: {
    label: 'Start',
    key: 'S',
    hint: 'Press where the car starts, and drag the way that it faces.',
    roadHint: 'Click a circuit to move its start line there, or drag to place the car by hand.',
    begin: beginStart,
  },
  pan: {
    label: 'Pan',
    key: 'H',
    hint: 'Drag to move the map. The wheel, the right button and two fingers work with any tool.',
  },
  picture: {
    label: 'Picture',
    hint: 'Drag the picture to move it, and pull its corner to scale it.',
    begin: beginMovingPicture,
  },
};
