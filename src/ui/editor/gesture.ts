import type { Point } from '../../sim/geometry.ts';
import type { EditorState } from './editor-state.ts';
import type { DraftState } from './edits.ts';

/** Where a pointer went down, on the ground. `reach` is how many units it may miss by. */
export interface Press extends Point {
  reach: number;
  adds: boolean;
}

/** `move` is called only once the pointer has really moved, so a click never nudges anything. */
export interface Gesture {
  move(to: Point): void;
  end(hasMoved: boolean): void;
}

/** A gesture that shows its edit while it lasts, and makes it at the end. */
export function editing(
  editor: EditorState,
  edit: (state: DraftState, to: Point) => DraftState,
  onClick?: DraftState,
): Gesture {
  const { document } = editor;
  document.preview.value = onClick;
  return {
    move(to) {
      document.preview.value = edit(document.state.peek(), to);
    },
    end: () => editor.edit((state) => document.preview.peek() ?? state),
  };
}
