import { signal } from '@preact/signals-core';
import type { Problem } from '../../authoring/problems.ts';
import type { Point, Rect } from '../../sim/geometry.ts';
import type { SurfaceKind } from '../../sim/track.ts';
import type { Notices } from '../kit/notices.tsx';
import type { DraftState } from './edits.ts';
import { growGround } from './ground.ts';
import type { TrackDocument } from './track-document.ts';
import { Viewport } from './viewport.ts';
import { inEditorWords } from './wording.ts';

export type ToolName =
  'select' | 'road' | 'wall' | 'gate' | 'surface' | 'start' | 'pan' | 'picture';

/** A picture to trace, and where it lies on the ground. `fade` is 0 for solid, and 1 for unseen. */
export interface Picture extends Rect {
  image: CanvasImageSource;
  fade: number;
}

/** What the parts of the editor share: the draft, the view of it, and the tool in hand. */
export class EditorState {
  readonly viewport = new Viewport();
  readonly tool = signal<ToolName>('select');
  /** Units between the lines that points snap to. */
  readonly grid = signal(10);
  readonly roadWidth = signal(90);
  readonly surfaceKind = signal<SurfaceKind>('gravel');
  /** Whether a wall, gate or surface is drawn along the drag, and not as an upright box. */
  readonly drawsSlanted = signal(false);
  readonly picture = signal<Picture | undefined>();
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
  ) {
    let before = { x: 0, y: 0 };
    document.state.subscribe(({ origin = { x: 0, y: 0 } }) => {
      if (origin.x !== before.x || origin.y !== before.y)
        this.follow({ x: origin.x - before.x, y: origin.y - before.y });
      before = origin;
    });
  }

  snap({ x, y }: Point): Point {
    const grid = this.grid.peek();
    return { x: Math.round(x / grid) * grid + 0, y: Math.round(y / grid) * grid + 0 };
  }

  /** Applies an edit, or says why not. The ground grows to hold a road that is changed. */
  edit(change: (state: DraftState) => DraftState): void {
    const now = this.document.state.peek();
    const next = { origin: now.origin, ...change(now), ownGround: undefined };
    const isReshaped = next.draft.roads !== now.draft.roads && next.draft.size === now.draft.size;
    const refusal = this.document.commit(
      isReshaped && !this.document.refusalOf(next.draft) ? growGround(next, now.ownGround) : next,
    );
    if (refusal) this.notices.flash(`Not changed. ${inEditorWords(refusal)}`);
  }

  showAll(): void {
    this.viewport.fit({ x: 0, y: 0, ...this.document.draft.peek().size });
  }

  /** When everything moves on the ground, the view and the picture go too, so that nothing jumps. */
  private follow(by: Point): void {
    const [lens, picture] = [this.viewport.lens.peek(), this.picture.peek()];
    this.viewport.lens.value = { ...lens, x: lens.x + by.x, y: lens.y + by.y };
    this.picture.value = picture && { ...picture, x: picture.x + by.x, y: picture.y + by.y };
  }
}
