// What the buttons and the keys both do.

import type { EditorState, ToolName } from './editor-state.ts';
import {
  addRect,
  amend,
  duplicateSelected,
  isSame,
  itemsOf,
  type List,
  moveSelected,
  removeSelected,
  START,
} from './edits.ts';
import { fieldsFor, TOOLS } from './tools.ts';

const ZOOM_STEP = 1.4;
/** Units a side of a rect that is added by key. */
const NEW_SIDE = 60;
const LIST_OF_TOOL: Partial<Record<ToolName, List>> = {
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
  selectNext(by: number): void;
}

export function commandsFor(editor: EditorState): Commands {
  const { document, viewport } = editor;
  const step = (): number => editor.grid.peek();
  return {
    undo: () => document.undo(),
    redo: () => document.redo(),
    remove: () => editor.edit(removeSelected),
    duplicate: () =>
      editor.edit((sheet) =>
        duplicateSelected(sheet, { x: 2 * Math.max(10, step()), y: 2 * Math.max(10, step()) }),
      ),
    nudge: (x: number, y: number) =>
      editor.edit((sheet) => moveSelected(sheet, { x: x * step(), y: y * step() })),
    selectAll: () => document.select(itemsOf(document.draft.peek())),
    selectNext(by: number): void {
      const { draft, selection } = document.sheet.peek();
      const items = itemsOf(draft);
      const at = items.findIndex((item) => selection[0] && isSame(item, selection[0]));
      document.select([items.at((Math.max(at, by < 0 ? 0 : -1) + by) % items.length) ?? []].flat());
    },
    /** With the tool in hand, in the middle of the view. */
    addHere(): void {
      const place = editor.snap(viewport.lens.peek());
      const list = LIST_OF_TOOL[editor.tool.peek()];
      if (list)
        editor.edit((sheet) =>
          addRect(sheet, list, { ...place, w: NEW_SIDE, h: NEW_SIDE, ...fieldsFor(editor, list) }),
        );
      if (editor.tool.peek() === 'start')
        editor.edit((sheet) => ({ ...amend(sheet, START, place), selection: [START] }));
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
    ArrowLeft: () => commands.nudge(-1, 0),
    ArrowRight: () => commands.nudge(1, 0),
    ArrowUp: () => commands.nudge(0, -1),
    ArrowDown: () => commands.nudge(0, 1),
    N: () => commands.selectNext(event.shiftKey ? -1 : 1),
    '+': commands.zoomIn,
    '=': commands.zoomIn,
    '-': commands.zoomOut,
    '0': commands.showAll,
  };
  for (const [name, tool] of Object.entries(TOOLS)) {
    plain[tool.key] = () => {
      editor.tool.value = name as ToolName;
    };
  }
  if (event.altKey) return undefined;
  return event.ctrlKey || event.metaKey ? withControl[key] : plain[key];
}
