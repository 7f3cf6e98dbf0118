import './editor.css';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOwnedByFocus } from '../../input/focus.ts';
import { Button } from '../kit/controls.tsx';
import { type Dialogs, NoticeList } from '../kit/dialogs.tsx';
import { followSize } from '../kit/follow-size.ts';
import { shareTrackCard } from '../sharing/track-card.tsx';
import type { Autosave } from './autosave.ts';
import { CheckPanel } from './check-panel.tsx';
import { commandForKey } from './commands.ts';
import type { EditorState } from './editor-state.ts';
import { SelectionFields, TrackFields } from './inspector.tsx';
import { paintMap } from './map-painter.ts';
import { listenToPointers } from './pointer-input.ts';
import { RoadFields } from './road-fields.tsx';
import { KeyCap, ToolButtons, ToolOptions, ViewButtons } from './toolbox.tsx';
import { PictureFields } from './tracing.tsx';

interface EditorProps {
  editor: EditorState;
  autosave: Autosave;
  dialogs: Dialogs;
  hasKeys(): boolean;
  drive(): void;
  showTracks(): void;
  leave(): void;
}

function MapCanvas({ editor }: { editor: EditorState }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    listenToPointers(canvas, editor);
    const stopSizing = followSize(canvas, (w, h, pixelRatio) => {
      const before = editor.viewport.size.peek();
      canvas.width = Math.round(w * pixelRatio);
      canvas.height = Math.round(h * pixelRatio);
      pen.scale(pixelRatio, pixelRatio);
      editor.viewport.size.value = { w, h };
      if (before.w !== w) editor.showAll();
    });
    const stopPainting = effect(() => paintMap(pen, editor));
    return () => {
      stopSizing();
      stopPainting();
    };
  }, []);
  return (
    <canvas
      ref={ref}
      role="img"
      aria-label="Map of the track being edited"
      data-tool={editor.tool.value}
    />
  );
}

function useKeys({ editor, hasKeys, drive }: EditorProps): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || !hasKeys() || isOwnedByFocus(event)) return;
      if (editor.dropGesture) {
        if (event.key === 'Escape') editor.dropGesture();
        return;
      }
      const isSwitch = event.code === 'KeyT' && !event.repeat && !event.ctrlKey && !event.metaKey;
      const command = isSwitch ? drive : commandForKey(editor, event);
      if (command) event.preventDefault();
      command?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

export function Editor(props: EditorProps): JSX.Element {
  const { editor, autosave, dialogs } = props;
  const { document } = editor;
  useKeys(props);
  useLayoutEffect(() => () => document.commitTyped(), []);
  return (
    <main id="editor">
      <header>
        <h1>Track editor</h1>
        <Button
          title="Ctrl+Z"
          disabled={document.past.value.length === 0}
          onClick={() => document.undo()}
        >
          Undo
        </Button>
        <Button
          title="Ctrl+Y"
          disabled={document.future.value.length === 0}
          onClick={() => document.redo()}
        >
          Redo
        </Button>
        <span class="saving" data-editor="saved">
          {autosave.status}
        </span>
        <span class="spacer" />
        <Button class="quiet" onClick={props.showTracks}>
          Tracks
        </Button>
        <Button class="quiet" onClick={() => dialogs.show(shareTrackCard(document.draft.peek()))}>
          Share
        </Button>
        <Button class="quiet" onClick={props.leave}>
          Leave
        </Button>
        <Button class="primary" onClick={props.drive}>
          Drive <KeyCap name="T" />
        </Button>
      </header>
      <ToolButtons editor={editor} />
      <ToolOptions editor={editor} />
      <div class="map">
        <MapCanvas editor={editor} />
        <ViewButtons editor={editor} />
        <NoticeList dialogs={dialogs} />
      </div>
      <div class="side">
        <CheckPanel editor={editor} />
        <SelectionFields editor={editor} />
        <RoadFields editor={editor} />
        <TrackFields editor={editor} />
        <PictureFields editor={editor} />
      </div>
    </main>
  );
}
