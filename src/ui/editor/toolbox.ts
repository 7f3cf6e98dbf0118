import { SURFACES, type SurfaceKind } from '../../sim/track.ts';
import { button, h, select, toggleButton } from '../kit/dom.ts';
import { capitalised } from '../kit/format.ts';
import type { Scope } from '../kit/scope.ts';
import { commandsFor } from './commands.ts';
import type { EditorState, ToolName } from './editor-state.ts';
import { TOOLS } from './tools.ts';

const GRIDS = [1, 5, 10, 20, 50];
const ROAD_WIDTHS = [40, 60, 75, 90, 110, 140, 200];

export function toolButtons(editor: EditorState, scope: Scope): HTMLElement {
  const buttons = Object.entries(TOOLS).map(([name, { label, key }]) => {
    const choose = (): void => {
      editor.tool.value = name as ToolName;
    };
    const element = toggleButton(label, () => editor.tool.value === name, choose, scope);
    element.append(h('kbd', { 'aria-hidden': 'true' }, key));
    return element;
  });
  return h('div', { class: 'tools', role: 'group', 'aria-label': 'Tools' }, ...buttons);
}

/** Over the map: what the tool in hand does, and its options. */
export function toolOptions(editor: EditorState, scope: Scope): HTMLElement {
  const kinds = (Object.keys(SURFACES) as SurfaceKind[]).map(
    (kind) => [capitalised(kind), kind] as const,
  );
  const toggleSeveral = (): void => {
    editor.selectsSeveral.value = !editor.selectsSeveral.value;
  };
  const options: Partial<Record<ToolName, HTMLElement>> = {
    select: toggleButton('Several', () => editor.selectsSeveral.value, toggleSeveral, scope),
    road: select(
      'Road width',
      ROAD_WIDTHS.map((width) => [`${width} wide`, width]),
      editor.roadWidth,
      { scope },
    ),
    surface: select('Surface to draw', kinds, editor.surfaceKind, { scope }),
  };
  const hint = h('p');
  scope.effect(() => {
    hint.textContent = TOOLS[editor.tool.value].hint;
    for (const [name, element] of Object.entries(options))
      element.hidden = name !== editor.tool.value;
  });
  return h('div', { class: 'tool-options' }, ...Object.values(options), hint);
}

export function viewButtons(editor: EditorState, scope: Scope): HTMLElement {
  const commands = commandsFor(editor);
  const grids = GRIDS.map((grid) => [grid > 1 ? `Snap ${grid}` : 'No snap', grid] as const);
  return h(
    'div',
    { class: 'view-buttons' },
    select('Snap to a grid', grids, editor.grid, { scope }),
    button('−', commands.zoomOut, { 'aria-label': 'Zoom out' }),
    button('+', commands.zoomIn, { 'aria-label': 'Zoom in' }),
    button('Fit', commands.showAll),
  );
}

export function historyButtons({ document }: EditorState, scope: Scope): HTMLElement[] {
  const undo = button('Undo', () => document.undo(), { title: 'Ctrl+Z' });
  const redo = button('Redo', () => document.redo(), { title: 'Ctrl+Y' });
  scope.effect(() => {
    undo.disabled = document.past.value.length === 0;
    redo.disabled = document.future.value.length === 0;
  });
  return [undo, redo];
}
