import { brushRoad } from '../../authoring/road-brush.ts';
import { InputError } from '../../formats/input-error.ts';
import { centreOf, contains, distance, type Point } from '../../sim/geometry.ts';
import { toDegrees } from '../../sim/maths.ts';
import type { EditorState, ToolName } from './editor-state.ts';
import {
  addRect,
  amend,
  boundsOf,
  isSame,
  itemAt,
  itemsIn,
  type List,
  moveSelected,
  rectBetween,
  type Sheet,
  START,
} from './edits.ts';
import { dragCorners, type Handle, handlesOf } from './handles.ts';

/** Where a pointer went down, on the ground. `reach` is how many units it may miss by. */
interface Press extends Point {
  reach: number;
  adds: boolean;
}

/** `move` is called only once the pointer has really moved, so a click never nudges anything. */
export interface Gesture {
  move(to: Point): void;
  end(hasMoved: boolean): void;
}

interface Tool {
  label: string;
  key: string;
  hint: string;
  begin?(editor: EditorState, press: Press): Gesture;
}

/** Units: the thickness of what is drawn as a line, and degrees between the start's headings. */
const THICKNESS = 10;
const TURN_STEP = 5;

/** A gesture that shows its edit while it lasts, and makes it at the end. */
function editing(
  editor: EditorState,
  edit: (sheet: Sheet, to: Point) => Sheet,
  onClick?: Sheet,
): Gesture {
  const { document } = editor;
  document.preview.value = onClick;
  return {
    move(to) {
      document.preview.value = edit(document.sheet.peek(), to);
    },
    end: () => editor.edit((sheet) => document.preview.peek() ?? sheet),
  };
}

export function fieldsFor(editor: EditorState, list: List): object {
  return list === 'surfaces' ? { kind: editor.surfaceKind.peek() } : {};
}

function drawing(list: List): Tool['begin'] {
  return (editor, press) =>
    editing(editor, (sheet, to) =>
      addRect(sheet, list, {
        ...rectBetween(editor.snap(press), editor.snap(to), THICKNESS),
        ...fieldsFor(editor, list),
      }),
    );
}

function headingBetween(from: Point, to: Point): number {
  return (
    TURN_STEP * Math.round(toDegrees(Math.atan2(to.y - from.y, to.x - from.x)) / TURN_STEP) + 0
  );
}

function dragHandle(editor: EditorState, { side }: Handle): Gesture {
  return editing(editor, (sheet, to) => {
    const [item] = sheet.selection;
    const bounds = boundsOf(sheet.draft, item);
    const fields = side
      ? rectBetween(...dragCorners(bounds, side, editor.snap(to)), 1)
      : { heading: headingBetween(centreOf(bounds), to) };
    return amend(sheet, item, fields);
  });
}

/** A drag takes in a box, and a click takes or drops one item. */
function gather(editor: EditorState, press: Press): Gesture {
  const { draft, selection } = editor.document.sheet.peek();
  const kept = press.adds ? selection : [];
  return {
    move(to) {
      editor.box.value = rectBetween(press, to, 0);
    },
    end() {
      const box = editor.box.peek();
      const found = box ? itemsIn(draft, box) : [itemAt(draft, press, press.reach) ?? []].flat();
      const fresh = found.filter((item) => !kept.some((each) => isSame(each, item)));
      const stays = box ? kept : kept.filter((each) => !found.some((item) => isSame(each, item)));
      editor.document.select([...stays, ...fresh]);
    },
  };
}

function beginSelecting(editor: EditorState, press: Press): Gesture {
  if (press.adds) return gather(editor, press);
  const sheet = editor.document.sheet.peek();
  const [handle] = handlesOf(sheet, editor.viewport.lens.peek().zoom).sort(
    (a, b) => distance(a, press) - distance(b, press),
  );
  const bounds = sheet.selection[0] && boundsOf(sheet.draft, sheet.selection[0]);
  // Inside a small item its handles are all within reach, and moving it must stay possible.
  const reach =
    bounds && contains(bounds, press.x, press.y)
      ? Math.min(press.reach, bounds.w / 4, bounds.h / 4)
      : press.reach;
  if (handle && distance(handle, press) <= reach) return dragHandle(editor, handle);
  const item = itemAt(sheet.draft, press, press.reach);
  if (!item) return gather(editor, press);
  if (!sheet.selection.some((each) => isSame(each, item))) editor.document.select([item]);
  const move = editing(editor, (from, to) =>
    moveSelected(from, editor.snap({ x: to.x - press.x, y: to.y - press.y })),
  );
  return {
    move: move.move,
    end: (hasMoved) => (hasMoved ? move.end(true) : editor.document.select([item])),
  };
}

function beginRoad(editor: EditorState, press: Press): Gesture {
  editor.route.value = [press];
  return {
    move(to) {
      editor.route.value = [...editor.route.peek(), to];
    },
    end() {
      try {
        const road = brushRoad(
          editor.route.peek(),
          editor.roadWidth.peek(),
          editor.document.draft.peek().size,
        );
        editor.edit(({ draft }) => ({ draft: { ...draft, ...road }, selection: [] }));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        editor.notices.flash(error.message);
      }
    },
  };
}

function beginStart(editor: EditorState, press: Press): Gesture {
  const place = editor.snap(press);
  const put = (sheet: Sheet, heading: number): Sheet => ({
    ...amend(sheet, START, { ...place, heading }),
    selection: [START],
  });
  const sheet = editor.document.sheet.peek();
  return editing(
    editor,
    (from, to) => put(from, headingBetween(place, to)),
    put(sheet, sheet.draft.start?.heading ?? 0),
  );
}

export const TOOLS: Record<ToolName, Tool> = {
  select: {
    label: 'Select',
    key: 'V',
    hint: 'Click to select, drag to move, and pull a handle to resize. Shift, or Several, adds to the selection.',
    begin: beginSelecting,
  },
  road: {
    label: 'Road',
    key: 'B',
    hint: 'Drag a loop, and get walls round it and gates across it. It replaces the walls and gates.',
    begin: beginRoad,
  },
  wall: { label: 'Wall', key: 'W', hint: 'Drag out a wall.', begin: drawing('walls') },
  gate: {
    label: 'Gate',
    key: 'G',
    hint: 'Drag across the road, in driving order. A gate goes in after the selected one; the last is the finish.',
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
    begin: beginStart,
  },
  pan: {
    label: 'Pan',
    key: 'H',
    hint: 'Drag to move the map. The wheel, the right button and two fingers work with any tool.',
  },
};
