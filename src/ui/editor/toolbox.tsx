import type { JSX } from 'preact';
import { SURFACES, type SurfaceKind } from '../../sim/track.ts';
import { Button, SignalSelect, setter } from '../kit/controls.tsx';
import { capitalised } from '../kit/format.ts';
import { commandsFor, LIST_OF_TOOL } from './commands.ts';
import type { EditorState, ToolName } from './editor-state.ts';
import { TOOLS } from './tools.ts';

const GRIDS = [1, 5, 10, 20, 50].map(
  (grid) => [grid > 1 ? `Snap ${grid}` : 'No snap', grid] as const,
);
const WIDTHS = [40, 60, 75, 90, 110, 140, 200].map((width) => [`${width} wide`, width] as const);
const KINDS = (Object.keys(SURFACES) as SurfaceKind[]).map(
  (kind) => [capitalised(kind), kind] as const,
);

/** The key that does the same as its button. */
export function KeyCap({ name }: { name: string }): JSX.Element {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a kbd takes no focus
  return <kbd aria-hidden="true">{name}</kbd>;
}

export function ToolButtons({ editor: { tool } }: { editor: EditorState }): JSX.Element {
  return (
    <div class="tools" role="group" aria-label="Tools">
      {Object.entries(TOOLS).map(
        ([name, { label, key }]) =>
          key && (
            <Button
              aria-pressed={tool.value === name}
              onClick={() => setter(tool)(name as ToolName)}
            >
              {label}
              <KeyCap name={key} />
            </Button>
          ),
      )}
    </div>
  );
}

/** Over the map: what the tool in hand does, and its options. */
export function ToolOptions({ editor }: { editor: EditorState }): JSX.Element {
  const { tool, selectsSeveral, drawsSlanted } = editor;
  const { hint, roadHint = hint } = TOOLS[tool.value];
  return (
    <div class="tool-options">
      {tool.value === 'select' && (
        <Button
          aria-pressed={selectsSeveral.value}
          onClick={() => setter(selectsSeveral)(!selectsSeveral.value)}
        >
          Several
        </Button>
      )}
      {tool.value === 'road' && (
        <SignalSelect label="Road width" options={WIDTHS} of={editor.roadWidth} />
      )}
      {tool.value === 'surface' && (
        <SignalSelect label="Surface to draw" options={KINDS} of={editor.surfaceKind} />
      )}
      {LIST_OF_TOOL[tool.value] && (
        <Button
          aria-pressed={drawsSlanted.value}
          onClick={() => setter(drawsSlanted)(!drawsSlanted.value)}
        >
          Slanted
        </Button>
      )}
      <p>{editor.document.draft.value.roads ? roadHint : hint}</p>
    </div>
  );
}

export function ViewButtons({ editor }: { editor: EditorState }): JSX.Element {
  const { zoomOut, zoomIn, showAll } = commandsFor(editor);
  return (
    <div class="view-buttons">
      <SignalSelect label="Snap to a grid" options={GRIDS} of={editor.grid} />
      <Button aria-label="Zoom out" onClick={zoomOut}>
        −
      </Button>
      <Button aria-label="Zoom in" onClick={zoomIn}>
        +
      </Button>
      <Button onClick={showAll}>Fit</Button>
    </div>
  );
}
