// What the buttons and the keys both do.

import { centreOf } from '../../sim/geometry.ts';
import type { EditorState, ToolName } from './editor-state.ts';
import {
  addRect,
  amend,
  duplicateSelected,
  moveSelected,
  removeSelected,
  TURN_STEP,
  turnSelected,
} from './edits.ts';
import { isSame, itemsOf, type List, pointsOf, rectOfItem, START } from './items.ts';
import { addPoint, addPointAfter } from './road-edits.ts';
import { fieldsFor, TOOLS } from './tools.ts';

const ZOOM_STEP = 1.4;
/** Units a side of a rect that is added by key. */
const NEW_SIDE = 60;
/** Steps of the grid that an arrow moves by with Shift, and CSS pixels that it pans by. */
const STRIDE = 5;
const PAN_STEP = 40;
export const LIST_OF_TOOL: Partial<Record<ToolName, List>> = {
  wall: 'walls',
  gate: 'checkpoints',
  surface: 'surfaces',
};

type Plain =
  | 'undo'
  | 'redo'
  | 'remove'
  | 'duplicate'
  | 'selectAll'
  | 'addHere'
  | 'zoomIn'
  | 'zoomOut'
  | 'showAll';

interface Commands extends Record<Plain, () => void> {
  nudge(x: number, y: number): void;
  turn(way: number): void;
  selectNext(by: number): void;
}

export function commandsFor(editor: EditorState): Commands {
  const { document, viewport } = editor;
  const step = (): number => editor.grid.peek();
  const revealSelection = (): void => {
    const { draft, selection } = document.state.peek();
    if (selection.length === 1) viewport.reveal(centreOf(rectOfItem(draft, selection[0])));
  };
  return {
    undo: () => document.undo(),
    redo: () => document.redo(),
    remove: () => editor.edit(removeSelected),
    duplicate: () =>
      editor.edit((state) =>
        duplicateSelected(state, { x: 2 * Math.max(10, step()), y: 2 * Math.max(10, step()) }),
      ),
    /** With nothing selected, it moves the view. */
    nudge(x: number, y: number): void {
      if (document.state.peek().selection.length === 0)
        viewport.carry({ x: x * PAN_STEP, y: y * PAN_STEP }, { x: 0, y: 0 });
      else editor.edit((state) => moveSelected(state, { x: x * step(), y: y * step() }));
      revealSelection();
    },
    turn: (way: number) => editor.edit((state) => turnSelected(state, way * TURN_STEP)),
    selectAll: () => document.select(itemsOf(document.draft.peek())),
    selectNext(by: number): void {
      const { draft, selection } = document.state.peek();
      const items = itemsOf(draft);
      const at = items.findIndex((item) => selection[0] && isSame(item, selection[0]));
      document.select([items.at((Math.max(at, by < 0 ? 0 : -1) + by) % items.length) ?? []].flat());
      revealSelection();
    },
    /** With the tool in hand, in the middle of the view. A road goes on from its selected or last point. */
    addHere(): void {
      const place = editor.snap(viewport.lens.peek());
      const list = LIST_OF_TOOL[editor.tool.peek()];
      if (list)
        editor.edit((state) =>
          addRect(state, list, { ...place, w: NEW_SIDE, h: NEW_SIDE, ...fieldsFor(editor, list) }),
        );
      if (editor.tool.peek() === 'start')
        editor.edit((state) => ({ ...amend(state, START, place), selection: [START] }));
      if (editor.tool.peek() === 'road')
        editor.edit((state) => {
          const points = state.selection.filter((item) => item.list === 'points');
          const last = points.at(-1) ?? pointsOf(state.draft).at(-1);
          return last
            ? addPointAfter(state, last)
            : addPoint(state, place, editor.roadWidth.peek());
        });
      revealSelection();
    },
    zoomIn: () => viewport.zoomBy(ZOOM_STEP),
    zoomOut: () => viewport.zoomBy(1 / ZOOM_STEP),
    showAll: () => editor.showAll(),
  };
}

/** What a key does in the editor. Letters go by the character typed, as in any other editor. */
export function commandForKey(editor: EditorState, event: KeyboardEvent): (() => void) | undefined {
  const commands = commandsFor(editor);
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const stride = event.shiftKey ? STRIDE : 1;
  const withControl: Record<string, () => void> = {
    Z: event.shiftKey ? commands.redo : commands.undo,
    Y: commands.redo,
    D: commands.duplicate,
    A: commands.selectAll,
  };
  const plain: Record<string, () => void> = {
    Delete: commands.remove,
    Backspace: commands.remove,
    Escape: () => editor.document.select([]),
    Enter: commands.addHere,
    ArrowLeft: () => commands.nudge(-stride, 0),
    ArrowRight: () => commands.nudge(stride, 0),
    ArrowUp: () => commands.nudge(0, -stride),
    ArrowDown: () => commands.nudge(0, stride),
    R: () => commands.turn(event.shiftKey ? -1 : 1),
    N: () => commands.selectNext(event.shiftKey ? -1 : 1),
    '+': commands.zoomIn,
    '=': commands.zoomIn,
    '-': commands.zoomOut,
    '0': commands.showAll,
  };
  for (const [name, tool] of Object.entries(TOOLS)) {
    if (!tool.key) continue;
    plain[tool.key] = () => {
      editor.tool.value = name as ToolName;
    };
  }
  if (event.altKey) return undefined;
  return event.ctrlKey || event.metaKey ? withControl[key] : plain[key];
}
