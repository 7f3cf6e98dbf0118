import { signal } from '@preact/signals-core';
import type { Problem } from '../../authoring/problems.ts';
import type { Point, Rect } from '../../sim/geometry.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { Notices } from '../kit/notices.tsx';
import type { Sheet } from './edits.ts';
import type { TrackDocument } from './track-document.ts';
import { Viewport } from './viewport.ts';
import { inEditorWords } from './wording.ts';

export type ToolName = 'select' | 'road' | 'wall' | 'gate' | 'surface' | 'start' | 'pan';

/** What the parts of the editor share: the draft, the view of it, and the tool in hand. */
export class EditorState {
  readonly viewport = new Viewport();
  readonly tool = signal<ToolName>('select');
  /** Units between the lines that points snap to. */
  readonly grid = signal(10);
  readonly roadWidth = signal(90);
  readonly surfaceKind = signal<SurfaceKind>('gravel');
  /** Does the work of Shift, for those who have no keyboard. */
  readonly selectsSeveral = signal(false);
  /** The route or the selection box being dragged out. */
  readonly route = signal<readonly Point[]>([]);
  readonly box = signal<Rect | undefined>();
  readonly problems = signal<readonly Problem[]>([]);
  /** The line of the lap that proves the track. */
  readonly provingLine = signal<readonly Point[]>([]);
  /** Set while a pointer is working a tool: it abandons that. */
  dropGesture: (() => void) | undefined;

  constructor(
    readonly notices: Notices,
    readonly document: TrackDocument,
  ) {}

  snap({ x, y }: Point): Point {
    const grid = this.grid.peek();
    return { x: Math.round(x / grid) * grid + 0, y: Math.round(y / grid) * grid + 0 };
  }

  /** Applies an edit, or says why not. */
  edit(change: (sheet: Sheet) => Sheet): void {
    const refusal = this.document.commit(change(this.document.sheet.peek()));
    if (refusal) this.notices.flash(`Not changed. ${inEditorWords(refusal)}`);
  }

  showAll(): void {
    this.viewport.fit({ x: 0, y: 0, ...this.document.draft.peek().size });
  }
}
